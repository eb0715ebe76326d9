package org.spile.api.rule;

import java.util.List;
import java.util.Optional;
import org.spile.api.Contribution;
import org.spile.api.Options;
import org.spile.api.data.Column;
import org.spile.api.data.ColumnVector;
import org.spile.api.data.Type;
import org.spile.api.source.Catalog;
import org.spile.api.source.Input;
import org.spile.api.source.SourceObject;

/** Computes one target field, a batch at a time. It declares what it needs and never sees a connection. */
public interface Rule extends Contribution {
    /** The rule of a mapping that names none. */
    String DIRECT = "direct";

    /** What the planner is to supply, in the order in which the transform gets it. */
    record Binding(List<Input> inputs, Type result) {}

    /** The rule at work in one split. It may reuse its result vector. */
    interface Transform {
        /** One value per row; the runtime converts them to the field's type. */
        ColumnVector apply(List<ColumnVector> inputs);
    }

    /** The options with which a new mapping of this column gets this rule unasked; empty if it does not. */
    default Optional<Options> defaultFor(Column column) {
        return Optional.empty();
    }

    /** Known without a connection. Throws if the rule does not suit the column or the options. */
    Type resultType(Column column, Options options);

    /** Throws if something that the rule needs is not in the source. */
    Binding bind(Column column, Options options, SourceObject object, Catalog catalog);

    Transform open(Options options, List<Type> inputs, Type result);
}
