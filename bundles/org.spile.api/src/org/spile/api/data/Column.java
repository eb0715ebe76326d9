package org.spile.api.data;

import java.io.Serializable;
import java.util.List;

/**
 * A field of a source object or a target.
 *
 * @param reference for an amount or quantity, where its currency or unit is: FIELD or TABLE-FIELD
 * @param conversion SAP's conversion routine between what users type and what is stored, such as ALPHA
 */
public record Column(
        String name,
        Type type,
        boolean key,
        String description,
        String dataElement,
        String reference,
        String conversion)
        implements Serializable {
    /** Follows the SID table's name in the reference of a cube's characteristic, whose value is NULL for an unknown SID. */
    public static final String BY_SID = "-SID";

    /** In one table or file. */
    public static final int MOST = 4000;

    public Column(String name, Type type, boolean key, String description, String dataElement, String reference) {
        this(name, type, key, description, dataElement, reference, "");
    }

    public static Column of(String name, Type type) {
        return new Column(name, type, false, "", "", "");
    }

    public Column as(Type other) {
        return new Column(name, other, key, description, dataElement, reference, conversion);
    }

    public static List<Type> types(List<Column> columns) {
        return columns.stream().map(Column::type).toList();
    }

    public static List<String> names(List<Column> columns) {
        return columns.stream().map(Column::name).toList();
    }
}
