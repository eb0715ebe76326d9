package org.spile.api.source;

import java.io.Serializable;

/** A part of a query. Only the source that made it knows what is inside. */
public interface Split extends Serializable {
    Split WHOLE = new Whole();

    /** All of a query, which every source can read. */
    record Whole() implements Split {}
}
