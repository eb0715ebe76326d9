package org.spile.jdbc;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.spile.api.data.Column;
import org.spile.api.data.ColumnVector;
import org.spile.api.data.LongVector;
import org.spile.api.data.MisfitException;
import org.spile.api.data.Shape;
import org.spile.api.data.Type;

final class MariaDbDialect extends Dialect implements TargetDialect {
    /** Longer texts are kept out of the row, whose size is limited. */
    private static final int LONGEST_INLINE = 768;

    @Override
    Map<String, String> connectionProperties(Database.Use use) {
        // By default the driver reads TINYINT(1) as true or false, and a year as a date.
        return Map.of(
                "tinyInt1isBit",
                "false",
                "yearIsDateType",
                "false",
                "allowLocalInfile",
                "false",
                "useBulkStmts",
                "true");
    }

    @Override
    public String sqlType(Column column) {
        Type type = column.type();
        if (type.shape() == Shape.TIMESTAMP) {
            return "DATETIME(6)";
        }
        return type.shape() == Shape.TEXT && type.length() > LONGEST_INLINE
                ? "LONGTEXT"
                : TargetDialect.standardType(type, "LONGTEXT");
    }

    @Override
    public String widening(String column, String type) {
        return "MODIFY " + column + " " + type;
    }

    /** The usual collations take "a", "A" and "a " for one key. */
    @Override
    public String tableSuffix() {
        return " ENGINE = InnoDB CHARACTER SET utf8mb4 COLLATE utf8mb4_nopad_bin";
    }

    /** The first makes a cut value an error. The second lets a table be as wide as SAP's, whose fields are mostly blank. */
    @Override
    public void prepareForWriting(Database database) throws SQLException {
        database.execute(database.sql().add("SET SESSION sql_mode = 'STRICT_ALL_TABLES', innodb_strict_mode = OFF"));
        database.connection().setTransactionIsolation(Connection.TRANSACTION_READ_COMMITTED);
    }

    @Override
    public void requireStorable(ColumnVector values, String field) {
        for (int row = 0; values.type().shape() == Shape.DOUBLE && row < values.size(); row++) {
            double value = Double.longBitsToDouble(((LongVector) values).get(row));
            if (!Double.isFinite(value)) {
                throw new MisfitException(
                        row,
                        field,
                        String.valueOf(value),
                        "is no number that MariaDB can store. Give the field a text type");
            }
        }
    }

    @Override
    public Optional<String> problemWith(Column column, boolean inPrimaryKey) {
        if (column.type().shape() == Shape.INSTANT) {
            return Optional.of("MariaDB has no type for the points in time of field " + column.name()
                    + ". Make it a TIMESTAMP, which then holds UTC.");
        }
        return inPrimaryKey && sqlType(column).equals("LONGTEXT")
                ? Optional.of(
                        "MariaDB cannot have a text of any length in a key. Make field " + column.name() + " a CHAR.")
                : Optional.empty();
    }

    /** With IN, it would scan the whole table. */
    @Override
    public Sql deleteMatching(Sql sql, Sql table, Sql staging, List<String> key) {
        return sql.add("DELETE ")
                .add(table)
                .add(" FROM ")
                .add(table)
                .add(" JOIN ")
                .add(staging)
                .add(" USING (")
                .each(key, ", ", sql::name)
                .add(") WHERE 1 = 1");
    }

    @Override
    String quote() {
        return "`";
    }

    @Override
    Optional<String> page(long offset, int rows) {
        return limitAndOffset(offset, rows);
    }

    @Override
    String exactly(String text) {
        return "CAST(" + text + " AS BINARY)";
    }

    @Override
    Optional<TriggerDialect> triggers() {
        return Optional.of(new MariaDbTriggers());
    }
}
