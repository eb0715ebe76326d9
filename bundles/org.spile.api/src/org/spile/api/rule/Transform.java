package org.spile.api.rule;

import java.util.ArrayList;
import java.util.List;
import org.spile.api.data.ColumnVector;
import org.spile.api.data.Conversion;
import org.spile.api.data.Type;

/** A rule at work in one split. It may reuse its result vector. */
public interface Transform {
    /** Appends one row's result. */
    interface RowStep {
        void add(List<ColumnVector> inputs, int row, ColumnVector out);
    }

    /** One value for each row; the runtime converts them to the field's type. */
    ColumnVector apply(List<ColumnVector> inputs);

    /** Where the first input is NULL or a misfit, so is the result. */
    static Transform byRow(Type result, RowStep step) {
        ColumnVector out = ColumnVector.of(result);
        return inputs -> {
            ColumnVector first = inputs.get(0);
            out.clear();
            for (int row = 0; row < first.size(); row++) {
                if (first.isNull(row)) {
                    out.addNullOf(first, row);
                } else {
                    step.add(inputs, row, out);
                }
            }
            return out;
        };
    }

    /** This transform, with one of its inputs computed first. */
    default Transform withInput(int position, Transform computed) {
        return inputs -> {
            List<ColumnVector> changed = new ArrayList<>(inputs);
            changed.set(position, computed.apply(inputs));
            return apply(changed);
        };
    }

    /** This transform, with one of its inputs converted first. */
    default Transform converting(int position, Recipe.Supplies supplies, Type to) {
        var conversion = new Conversion(supplies.inputs().get(position), to);
        return withInput(position, inputs -> conversion.apply(inputs.get(position)));
    }
}
