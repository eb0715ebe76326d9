package org.spile.api;

import java.util.List;

/** Something that a bundle adds to Spile, declared in {@code META-INF/services}. It holds no state. */
public interface Contribution {
    /** The name in workspace files and on the command line. */
    String id();

    String label();

    default List<Option> options() {
        return List.of();
    }
}
