package org.spile.jdbc;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.spile.api.Context;
import org.spile.api.Endpoint;
import org.spile.api.data.Column;
import org.spile.api.source.SourceObject;
import org.spile.api.storage.Layout;
import org.spile.api.storage.TableSpec;

/** One connection's view of a target table: its names, its books and its DDL. */
record SqlTable(Database database, TableSpec spec, SqlNames names, SqlBooks books) implements AutoCloseable {
    static SqlTable open(Endpoint endpoint, TableSpec spec, Context context, Consumer<String> step) {
        Database database = Database.open(endpoint, context, Database.Use.WRITE, step);
        try {
            step.accept("Find the schema");
            var names = new SqlNames(database, spec);
            return new SqlTable(database, spec, names, new SqlBooks(database, names));
        } catch (RuntimeException e) {
            database.close();
            throw e;
        }
    }

    SqlMemories memories() {
        return new SqlMemories(database, names);
    }

    Layout layout() {
        return Layout.of(spec, List.of(), Map.of());
    }

    boolean exists() {
        return names.exists(spec.name());
    }

    Sql create() {
        Sql sql = database.sql()
                .add("CREATE TABLE ")
                .add(names.table())
                .add(" (\n  ")
                .add(columnDefinitions());
        if (spec.isUpdating()) {
            sql.add(",\n  PRIMARY KEY (").add(names.columns(spec.key())).add(")");
        }
        return sql.add("\n)" + database.targetDialect().tableSuffix());
    }

    Sql createStaging(String name) {
        TargetDialect dialect = database.targetDialect();
        return database.sql()
                .add(dialect.createStaging())
                .add(names.table(name))
                .add(" (")
                .add(columnDefinitions())
                .add(")" + dialect.tableSuffix());
    }

    Sql drop(String name) {
        return database.sql().add("DROP TABLE IF EXISTS ").add(names.table(name));
    }

    /** By the columns that are really there: not every database can alter in a transaction, so a crash may have come between two. */
    List<Sql> alterations(Layout earlier) {
        TargetDialect dialect = database.targetDialect();
        SourceObject present = names.schema().relation(names.tableName()).object();
        List<Sql> steps = new ArrayList<>();
        for (Column column : spec.columns()) {
            Sql alter = database.sql().add("ALTER TABLE ").add(names.table()).add(" ");
            String type = dialect.sqlType(column);
            if (present.find(column.name()).isEmpty()) {
                steps.add(alter.add("ADD COLUMN ")
                        .add(names.column(column.name()))
                        .add(" " + type));
            } else if (earlier.typeOf(column.name())
                    .filter(old -> dialect.sqlType(Column.of("", old)).equals(type))
                    .isEmpty()) {
                steps.add(alter.add(dialect.widening(names.column(column.name()).toString(), type)));
            }
        }
        return steps;
    }

    void commit() throws SQLException {
        database.connection().commit();
    }

    @Override
    public void close() {
        database.close();
    }

    private Sql columnDefinitions() {
        Sql sql = database.sql();
        return sql.each(
                spec.columns(),
                ",\n  ",
                column -> sql.add(names.column(column.name()))
                        .add(" " + database.targetDialect().sqlType(column)));
    }
}
