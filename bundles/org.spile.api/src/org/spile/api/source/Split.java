package org.spile.api.source;

import java.io.Serializable;

/** A part of a query. Only the source that made it knows what is inside. */
public interface Split extends Serializable {
    Split WHOLE = new Whole();

    /** Whether it can be read only while the session that made it has not lost its connection. */
    default boolean sharesSnapshot() {
        return false;
    }

    /** All of a query, which every source can read. */
    record Whole() implements Split {}
}
