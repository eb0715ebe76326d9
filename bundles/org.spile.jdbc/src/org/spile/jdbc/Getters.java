package org.spile.jdbc;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import org.eclipse.jdt.annotation.Nullable;
import org.spile.api.data.BytesVector;
import org.spile.api.data.ColumnVector;
import org.spile.api.data.Decimals;
import org.spile.api.data.LongVector;
import org.spile.api.data.Shape;
import org.spile.api.data.Type;
import org.spile.api.data.Values;

/** Chooses, once per column, how its values get from a result into a vector. */
final class Getters {
    /** Appends the current row's value. */
    interface Getter {
        void read(ResultSet rows, int column, ColumnVector out) throws SQLException;
    }

    private static final byte[] EMPTY = {};

    private Getters() {}

    /** @param hasRawText see {@link Dialect#hasRawText} */
    static Getter of(Relation.Field field, boolean hasRawText) {
        int jdbcType = field.jdbcType();
        boolean raw = hasRawText && (jdbcType == Types.VARCHAR || jdbcType == Types.CHAR || jdbcType == Types.NUMERIC);
        Shape shape = field.column().type().shape();
        return switch (shape) {
            case TEXT -> text(field, raw && jdbcType != Types.NUMERIC);
            case BINARY -> (rows, column, out) -> Values.add(out, rows.getBytes(column));
            case INT, LONG, DECIMAL ->
                raw ? Getters::rawDecimal : isInteger(field.stored()) ? Getters::integer : Getters::decimal;
            case DOUBLE -> Getters::floating;
            case BOOLEAN ->
                (rows, column, out) -> {
                    boolean value = rows.getBoolean(column);
                    Values.add(out, rows.wasNull() ? null : Boolean.valueOf(value));
                };
            case DATE -> time(LocalDate.class);
            case TIMESTAMP -> time(LocalDateTime.class);
            case INSTANT -> time(OffsetDateTime.class);
        };
    }

    private static Getter text(Relation.Field field, boolean raw) {
        boolean trim = field.isTrimmed();
        boolean nullIsEmpty = field.readsNullAsEmpty();
        if (raw) {
            return (rows, column, out) -> addText(rows.getBytes(column), trim, nullIsEmpty, (BytesVector) out);
        }
        return new Text(trim, nullIsEmpty);
    }

    /** Most columns are read by it, so a reader calls it directly. */
    record Text(boolean trim, boolean nullIsEmpty) implements Getter {
        @Override
        public void read(ResultSet rows, int column, ColumnVector out) throws SQLException {
            String text = rows.getString(column);
            if (text == null) {
                addText(null, trim, nullIsEmpty, (BytesVector) out);
            } else if (trim && text.length() == 1 && text.charAt(0) == ' ') {
                ((BytesVector) out).addSlice(0, 0);
            } else if (!text.isEmpty() && Character.isHighSurrogate(text.charAt(text.length() - 1))) {
                // What ABAP leaves when it cuts a text at the field's length. UTF-8 would get a question mark.
                out.addMisfit(text, "ends in half a Unicode character");
            } else {
                int kept = text.length();
                while (trim && kept > 0 && text.charAt(kept - 1) == ' ') {
                    kept--;
                }
                ((BytesVector) out).add(text, kept);
            }
        }
    }

    private static void addText(byte @Nullable [] text, boolean trim, boolean nullIsEmpty, BytesVector out) {
        if (text != null) {
            out.add(text, 0, trim ? trimmed(text, 0, text.length) : text.length);
        } else if (nullIsEmpty) {
            out.add(EMPTY, 0, 0);
        } else {
            out.addNull();
        }
    }

    /** The length without trailing blanks. */
    static int trimmed(byte[] text, int from, int length) {
        int kept = length;
        while (kept > 0 && text[from + kept - 1] == ' ') {
            kept--;
        }
        return kept;
    }

    private static boolean isInteger(Type stored) {
        return stored.shape() == Shape.INT || stored.shape() == Shape.LONG;
    }

    private static void integer(ResultSet rows, int column, ColumnVector out) throws SQLException {
        long value = rows.getLong(column);
        if (value == 0 && rows.wasNull()) {
            out.addNull();
        } else {
            Decimals.add((LongVector) out, value, 0);
        }
    }

    private static void rawDecimal(ResultSet rows, int column, ColumnVector out) throws SQLException {
        byte[] ascii = rows.getBytes(column);
        if (ascii == null || !Decimals.addPlain((LongVector) out, ascii, 0, ascii.length)) {
            decimal(rows, column, out);
        }
    }

    private static void decimal(ResultSet rows, int column, ColumnVector out) throws SQLException {
        try {
            Values.add(out, rows.getBigDecimal(column));
        } catch (SQLException notANumber) {
            out.addMisfit(rows.getString(column), "is not a number");
        }
    }

    private static void floating(ResultSet rows, int column, ColumnVector out) throws SQLException {
        double value = rows.getDouble(column);
        if (rows.wasNull()) {
            out.addNull();
        } else {
            ((LongVector) out).add(Double.doubleToLongBits(value));
        }
    }

    /** Through java.time, which no zone and no Julian calendar shifts. */
    private static Getter time(Class<?> javaType) {
        return (rows, column, out) -> {
            Object value;
            try {
                value = rows.getObject(column, javaType);
            } catch (SQLException | DateTimeException notADate) {
                value = null;
            }
            // MariaDB's driver gives null for 0000-00-00, and PostgreSQL's the year 999999999 for "infinity".
            boolean odd = !(value instanceof TemporalAccessor time) || Math.abs(time.get(ChronoField.YEAR)) > 10_000;
            String text = odd ? rows.getString(column) : null;
            if (text != null) {
                out.addMisfit(text, "is not a date of the calendar");
            } else {
                Values.add(out, value);
            }
        };
    }
}
