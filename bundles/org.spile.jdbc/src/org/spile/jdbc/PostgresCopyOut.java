package org.spile.jdbc;

import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.sql.SQLException;
import java.sql.Types;
import java.util.List;
import org.eclipse.jdt.annotation.Nullable;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyOut;
import org.spile.api.data.Batch;
import org.spile.api.data.BatchReader;
import org.spile.api.data.BytesVector;
import org.spile.api.data.ColumnVector;
import org.spile.api.data.Decimals;
import org.spile.api.data.LongVector;
import org.spile.api.data.Shape;
import org.spile.api.data.Values;
import org.spile.api.source.Query;

/** Reads by COPY, at one array for a row where a result set makes one for every value. Texts and exact numbers only. */
final class PostgresCopyOut implements BatchReader {
    /** The letters that follow a backslash, and at the same places what they stand for. */
    private static final String ESCAPES = "bfnrtv";

    private static final String ESCAPED = "\b\f\n\r\t\013";

    private final Database database;
    private final String what;
    private final CopyOut copy;
    private final Batch batch;
    private final ColumnVector[] vectors;
    private final boolean[] trimmed;
    private final boolean[] nullIsEmpty;

    PostgresCopyOut(Database database, Query query, Sql select, List<Relation.Field> fields) throws SQLException {
        this.database = database;

        what = "read " + query.object();
        batch = Batch.of(fields.stream().map(field -> field.column().type()).toList());
        vectors = batch.columns().toArray(ColumnVector[]::new);
        trimmed = new boolean[vectors.length];
        nullIsEmpty = new boolean[vectors.length];
        for (int i = 0; i < vectors.length; i++) {
            trimmed[i] = fields.get(i).isTrimmed();
            nullIsEmpty[i] = fields.get(i).readsNullAsEmpty();
        }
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
        batch.clear();
        try {
            long bytes = 0;
            byte[] row;
            while (vectors[0].size() < Batch.ROWS
                    && bytes < Batch.BYTES
                    && copy.isActive()
                    && (row = copy.readFromCopy()) != null) {
                add(row);
                bytes += row.length;
            }
        } catch (SQLException e) {
            throw database.failure(what, e);
        }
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

    /** Tabs part the values, and a line feed ends the last. */
    private void add(byte[] row) {
        int last = row.length - 1;
        int start = 0;
        for (int column = 0; column < vectors.length; column++) {
            int end = start;
            boolean escaped = false;
            for (; end < last && row[end] != '\t'; end++) {
                escaped |= row[end] == '\\';
            }
            if (escaped) {
                addEscaped(column, row, start, end);
            } else {
                add(column, row, start, end - start);
            }
            start = end + 1;
        }
    }

    private void add(int column, byte[] row, int start, int length) {
        ColumnVector vector = vectors[column];
        if (vector instanceof BytesVector text) {
            Getters.addText(row, start, length, trimmed[column], text);
        } else if (!Decimals.addPlain((LongVector) vector, row, start, length)) {
            Values.addText(vector, new String(row, start, length, StandardCharsets.US_ASCII));
        }
    }

    /** Unescapes in place. */
    private void addEscaped(int column, byte[] row, int start, int end) {
        int to = start;
        if (row[start] != '\\' || row[start + 1] != 'N') {
            for (int from = start; from < end; from++) {
                int escape = row[from] == '\\' ? ESCAPES.indexOf(row[++from]) : -1;
                row[to++] = escape < 0 ? row[from] : (byte) ESCAPED.charAt(escape);
            }
        } else if (!nullIsEmpty[column]) {
            vectors[column].addNull();
            return;
        }
        add(column, row, start, to - start);
    }
}
