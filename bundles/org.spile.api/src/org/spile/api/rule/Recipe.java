package org.spile.api.rule;

import java.io.Serializable;
import java.util.BitSet;
import java.util.List;
import org.spile.api.Context;
import org.spile.api.data.Batch;
import org.spile.api.data.Type;

/** A bound rule, as a plan carries it to each split. It holds no secret. */
public interface Recipe extends Serializable {
    /**
     * @param inputs the types of the binding's inputs
     * @param tables the rows of the binding's tables
     * @param skipped the rows of the current batch that are dropped; a transform may add to them
     */
    record Supplies(List<Type> inputs, List<Batch> tables, BitSet skipped, Context context) {}

    Transform open(Supplies supplies);
}
