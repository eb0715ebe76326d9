package org.spile.api.source;

import java.util.List;
import java.util.Optional;
import org.spile.api.Names;
import org.spile.api.SpileException;
import org.spile.api.data.Column;
import org.spile.api.data.Kind;

/**
 * A table or view as a source describes it.
 *
 * @param replacement the view that SAP reads in place of this table, or empty
 * @param warnings what the user should know before trusting its rows
 * @param delta the delta type that it must have; empty if that is the user's choice
 */
public record SourceObject(
        String name,
        String description,
        List<Column> columns,
        String replacement,
        List<String> warnings,
        String delta) {
    public SourceObject(
            String name, String description, List<Column> columns, String replacement, List<String> warnings) {
        this(name, description, columns, replacement, warnings, "");
    }
    /** By its name, or else in any letter case. */
    public Optional<Column> find(String column) {
        return columns.stream()
                .filter(each -> each.name().equals(column))
                .findFirst()
                .or(() -> columns.stream()
                        .filter(each -> each.name().equalsIgnoreCase(column))
                        .findFirst());
    }

    public Column column(String column) {
        return find(column)
                .orElseThrow(() -> SpileException.invalid(
                        name + " has no field " + column + "." + Names.suggestion(column, Column.names(columns))));
    }

    public List<Column> key() {
        return columns.stream().filter(Column::key).toList();
    }

    public Optional<Column> clientField() {
        return columns.stream()
                .limit(1)
                .filter(column -> column.type().kind() == Kind.CLNT)
                .findFirst();
    }

    /** The key without the client, which the source supplies by itself. */
    public List<Column> businessKey() {
        return key().stream()
                .filter(column -> column.type().kind() != Kind.CLNT)
                .toList();
    }
}
