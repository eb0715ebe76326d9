package org.spile.api.delta;

import org.spile.api.data.Batch;

/** Sees a split's source batches, on that split's thread. */
public interface Gate {
    Gate OPEN = new Gate() {};

    /** Before the rules: leaves out rows, and says what has happened to the others. */
    default void inspect(Batch source, Changes changes) {}

    /** Sees the rules' result, with a row for each source row, and may leave out more. */
    default void sift(Batch result, Changes changes) {}

    /** Last: the rows that {@link Changes#leftOut} does not hold have been dealt with. */
    default void passed(Batch source, Changes changes) {}
}
