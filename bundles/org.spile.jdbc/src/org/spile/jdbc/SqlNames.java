package org.spile.jdbc;

import java.sql.DatabaseMetaData;
import java.util.List;
import java.util.function.UnaryOperator;
import org.spile.api.Names;
import org.spile.api.data.Column;
import org.spile.api.storage.TableSpec;

/** A table's names in a database, in the letter case that lets users write them without quotes. */
final class SqlNames {
    private final Database database;
    private final PlainSchema schema;
    private final UnaryOperator<String> fold;
    private final TableSpec table;

    SqlNames(Database database, TableSpec table) {
        this.database = database;
        this.table = table;
        schema = PlainSchema.of(database);
        fold = database.attempt("connect", () -> {
            DatabaseMetaData metadata = database.connection().getMetaData();
            return metadata.storesLowerCaseIdentifiers()
                    ? Names::lower
                    : metadata.storesUpperCaseIdentifiers() ? Names::upper : UnaryOperator.identity();
        });
    }

    PlainSchema schema() {
        return schema;
    }

    String folded(String name) {
        return fold.apply(name);
    }

    String tableName() {
        return folded(table.name());
    }

    Sql table() {
        return table(table.name());
    }

    Sql table(String name) {
        return database.sql().table(schema.name(), folded(name));
    }

    Sql column(String name) {
        return database.sql().name(folded(name));
    }

    Sql columns(List<Column> columns) {
        Sql sql = database.sql();
        return sql.each(columns, ", ", column -> sql.add(column(column.name())));
    }

    boolean exists(String name) {
        return schema.namesStartingWith(folded(name)).contains(folded(name));
    }

    /** Short, since a name has at most 63 characters. */
    String stagingPrefix() {
        return folded("spile_stage_" + Names.digest(tableName()).substring(0, 16) + "_");
    }

    String stagingPrefix(long request) {
        return stagingPrefix() + request + "_";
    }
}
