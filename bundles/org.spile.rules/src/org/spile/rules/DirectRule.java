package org.spile.rules;

import java.util.List;
import org.spile.api.Options;
import org.spile.api.data.Column;
import org.spile.api.data.Type;
import org.spile.api.rule.Rule;
import org.spile.api.source.Catalog;
import org.spile.api.source.Input;
import org.spile.api.source.SourceObject;

/** Passes the value on. The runtime converts it to the target field's type, exactly or not at all. */
public final class DirectRule implements Rule {
    @Override
    public String id() {
        return DIRECT;
    }

    @Override
    public String label() {
        return "Direct";
    }

    @Override
    public Type resultType(Column column, Options options) {
        return column.type();
    }

    @Override
    public Binding bind(Column column, Options options, SourceObject object, Catalog catalog) {
        return new Binding(List.of(new Input.Field(column.name())), column.type());
    }

    @Override
    public Transform open(Options options, List<Type> inputs, Type result) {
        return vectors -> vectors.get(0);
    }
}
