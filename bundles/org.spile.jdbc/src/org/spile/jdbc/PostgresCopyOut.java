package org.spile.jdbc;

import java.math.BigDecimal;
import java.sql.SQLException;
import java.sql.Types;
import java.util.List;
import org.eclipse.jdt.annotation.Nullable;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyOut;
import org.spile.api.data.Batch;
import org.spile.api.data.BatchReader;
import org.spile.api.data.Shape;
import org.spile.api.data.Values;
import org.spile.api.source.Query;

/** Reads by COPY, at one array for a row where a result set makes one for every value. Texts and exact numbers only. */
final class PostgresCopyOut implements BatchReader {

    private final Database database;
    private final String what;
    private final CopyOut copy;
    private final CopyText rows;

    PostgresCopyOut(Database database, Query query, Sql select, List<Relation.Field> fields) throws SQLException {
        this.database = database;

        what = "read " + query.object();
        rows = new CopyText(fields);
        PGConnection connection = database.connection().unwrap(PGConnection.class);
        String sql = select.withLiterals(value -> literal(value, connection));
        database.whileRunning(connection::cancelQuery);
        copy = connection.getCopyAPI().copyOut("COPY (" + sql + ") TO STDOUT");
    }

    static boolean canRead(Database database, List<Relation.Field> fields) throws SQLException {
        return database.connection().isWrapperFor(PGConnection.class)
                && fields.stream()
                        .allMatch(field -> field.column().type().shape() == Shape.TEXT
                                ? field.jdbcType() == Types.VARCHAR || field.jdbcType() == Types.CHAR
                                : field.column().type().shape().isExactNumber()
                                        && field.stored().shape().isExactNumber());
    }

    @Override
    public @Nullable Batch next() {
        try {
            byte[] row;
            while (!rows.isFull() && copy.isActive() && (row = copy.readFromCopy()) != null) {
                rows.add(row);
            }
        } catch (SQLException e) {
            throw database.failure(what, e);
        }
        Batch batch = rows.take();
        return batch.size() == 0 ? null : batch;
    }

    @Override
    public void close() {
        if (copy.isActive()) {
            database.abort();
        }
    }

    /** COPY takes no parameters. A bare literal gets its column's type, which would misread hex and refuse a larger number. */
    private static String literal(Object value, PGConnection connection) throws SQLException {
        String quoted = "'" + connection.escapeLiteral(Values.text(value)) + "'";
        if (value instanceof byte[]) {
            return "decode(" + quoted + ", 'hex')";
        }
        return value instanceof BigDecimal ? quoted + "::numeric" : quoted;
    }
}
