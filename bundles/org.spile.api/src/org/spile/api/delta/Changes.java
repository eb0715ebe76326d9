package org.spile.api.delta;

import java.util.BitSet;
import org.spile.api.data.Kind;
import org.spile.api.data.LongVector;
import org.spile.api.data.Type;

/** What is known about the rows of the current batch besides their values. A row that is neither updated nor deleted is new. */
public final class Changes {
    /** By the delta, as if they had not been read. */
    public final BitSet leftOut = new BitSet();

    /** By a rule. */
    public final BitSet skipped = new BitSet();

    public final BitSet updated = new BitSet();

    /** Their fields outside the key mean nothing. */
    public final BitSet deleted = new BitSet();

    /** Those that cancel a deleted row's figures, and have all its fields. */
    public final BitSet reversed = new BitSet();

    /** The request has a later row of the same key. */
    public final BitSet superseded = new BitSet();

    /** When each change was made, in UTC; no values if nobody knows. */
    public final LongVector times = new LongVector(Type.of(Kind.TIMESTAMP));

    public boolean isDropped(int row) {
        return leftOut.get(row) || skipped.get(row);
    }

    public void clear() {
        leftOut.clear();
        skipped.clear();
        updated.clear();
        deleted.clear();
        reversed.clear();
        superseded.clear();
        times.clear();
    }
}
