package org.spile.api.data;

import java.io.Serializable;
import java.util.List;

/**
 * A field of a source object or a target.
 *
 * @param reference for an amount or quantity, where its currency or unit is: FIELD or TABLE-FIELD
 */
public record Column(String name, Type type, boolean key, String description, String dataElement, String reference)
        implements Serializable {
    public static Column of(String name, Type type) {
        return new Column(name, type, false, "", "", "");
    }

    public Column as(Type other) {
        return new Column(name, other, key, description, dataElement, reference);
    }

    public static List<Type> types(List<Column> columns) {
        return columns.stream().map(Column::type).toList();
    }

    public static List<String> names(List<Column> columns) {
        return columns.stream().map(Column::name).toList();
    }
}
