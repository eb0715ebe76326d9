package org.spile.api.rule;

import java.io.Serializable;
import java.util.List;
import org.spile.api.Context;
import org.spile.api.data.Batch;
import org.spile.api.data.Type;
import org.spile.api.delta.Changes;

/** A bound rule, as a plan carries it to each split. It holds no secret. */
public interface Recipe extends Serializable {
    /**
     * @param inputs the types of the binding's inputs
     * @param tables the rows of the binding's tables
     * @param changes of the current batch; a transform may add to the rows that are skipped
     */
    record Supplies(List<Type> inputs, List<Batch> tables, Changes changes, Context context) {}

    Transform open(Supplies supplies);
}
