package org.spile.api.delta;

import java.util.List;
import java.util.Optional;
import org.spile.api.data.Fingerprints;
import org.spile.api.source.Query;

/** What one request reads, and where that leaves the delta. */
public interface Step extends AutoCloseable {
    /** The reading's own columns come first; any others are for the gate. */
    Query query();

    /** A new one for each split. */
    default Gate gate() {
        return Gate.OPEN;
    }

    /** The same for a first request on Spark. Without one, its splits run in this process. */
    default Optional<PortableGate> portableGate() {
        return Optional.empty();
    }

    /** Whether rows whose key is in the target already must be left out. */
    default boolean takesOnlyNewKeys() {
        return false;
    }

    /** Asked after the last row. It may throw, and then nothing is committed. */
    String state();

    default Optional<Fingerprints> memory() {
        return Optional.empty();
    }

    /** What the user should know about the request. */
    default List<String> notes() {
        return List.of();
    }

    @Override
    default void close() {}

    static Step reading(Query query, String state) {
        return new Step() {
            @Override
            public Query query() {
                return query;
            }

            @Override
            public Optional<PortableGate> portableGate() {
                return Optional.of(PortableGate.OPEN);
            }

            @Override
            public String state() {
                return state;
            }
        };
    }
}
