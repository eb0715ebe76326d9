package org.spile.api;

import java.util.List;
import java.util.function.Consumer;

/** A contribution that reaches a system by URL: a source or a storage. */
public interface Connector extends Contribution {
    boolean accepts(Endpoint endpoint);

    List<String> exampleUrls();

    /** Those of its options that it cannot do without. */
    default List<Option> requiredOptions() {
        return List.of();
    }

    /** Tries all that a run needs, announcing each step before it starts; throws at the first that fails. */
    void test(Endpoint endpoint, Context context, Consumer<String> step);
}
