package org.spile.source.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.util.Optional;
import java.util.Set;
import org.spile.api.Names;
import org.spile.api.data.ColumnVector;
import org.spile.api.data.Decimals;
import org.spile.api.data.Kind;
import org.spile.api.data.LongVector;
import org.spile.api.data.Shape;
import org.spile.api.data.Type;
import org.spile.api.data.Values;
import org.spile.source.file.Readings.Evidence;

/** Reads one column's cells as whatever type is wanted, by the column's conventions. It never guesses. */
record CellReader(int position, Evidence decimal, Evidence dates, boolean emptyMeansNull) {
    private static final Set<String> YES = Set.of("true", "yes", "y", "x", "1", "wahr", "ja");
    private static final Set<String> NO = Set.of("false", "no", "n", "0", "falsch", "nein");

    void read(Cells.Row row, ColumnVector out) {
        String cell = position < row.values().size() ? row.values().get(position) : null;
        String text = cell == null ? "" : cell.replace('\u00A0', ' ').strip();
        Type type = out.type();
        if (type.kind() == Kind.DATS && !text.isEmpty()) {
            readStoredDate(text, row, out);
        } else if (cell != null && type.shape() == Shape.TEXT) {
            readText(cell, row, out);
        } else if (text.isEmpty()) {
            out.addNull();
        } else {
            switch (type.shape()) {
                case INT, LONG, DECIMAL, DOUBLE -> readNumber(text, row, out);
                case DATE, TIMESTAMP -> readDate(text, row, out);
                case BOOLEAN -> readFlag(text, row, out);
                default ->
                    Values.parse(type.shape(), text)
                            .ifPresentOrElse(
                                    value -> Values.add(out, value),
                                    () -> refuse(text, row, out, "is no " + type + " value"));
            }
        }
    }

    private void readText(String cell, Cells.Row row, ColumnVector out) {
        int limit = out.type().length();
        if (limit > 0 && cell.codePointCount(0, cell.length()) > limit) {
            refuse(cell, row, out, "is longer than " + out.type());
        } else {
            Values.add(out, cell.isEmpty() && emptyMeansNull ? null : cell);
        }
    }

    private void readNumber(String text, Cells.Row row, ColumnVector out) {
        var numbers = (LongVector) out;
        boolean floating = out.type().shape() == Shape.DOUBLE;
        byte[] ascii = text.getBytes(UTF_8);
        if (!floating
                && (decimal == Evidence.FIRST || text.indexOf('.') < 0)
                && Decimals.addPlain(numbers, ascii, 0, ascii.length)) {
            return;
        }
        Optional<Readings<BigDecimal>> readings = Numbers.parse(text);
        // An exponent that stands for digits which are not there is a spreadsheet's rounding.
        Optional<Object> scientific = readings.isPresent() || text.length() > 40
                ? Optional.empty()
                : Values.parse(out.type().shape(), text.replace(',', '.'))
                        .filter(value -> floating || text.matches("(?i).*e.*") && ((BigDecimal) value).scale() >= 0);
        readings.flatMap(number -> number.by(decimal))
                .<Object>map(number -> number)
                .or(() -> scientific)
                .ifPresentOrElse(
                        value -> Values.add(out, value),
                        () -> refuse(
                                text,
                                row,
                                out,
                                readings.isPresent()
                                        ? "depends on whether the decimal mark is a point or a comma; set the source's option 'decimal' to say which"
                                        : text.matches("(?i).*\\de[-+]?\\d+")
                                                ? "has an exponent, which a spreadsheet writes for a number that it has rounded"
                                                : "is not a number"));
    }

    private void readDate(String text, Cells.Row row, ColumnVector out) {
        if (Dates.isNone(text)) {
            out.addNull();
            return;
        }
        date(text, row, out).ifPresent(time -> {
            if (out.type().shape() == Shape.TIMESTAMP) {
                Values.add(out, time);
            } else if (time.toLocalTime().equals(LocalTime.MIDNIGHT)) {
                Values.add(out, time.toLocalDate());
            } else {
                refuse(text, row, out, "has a time of day, which a DATE would lose");
            }
        });
    }

    private void readStoredDate(String text, Cells.Row row, ColumnVector out) {
        if (Dates.isNone(text) || text.matches("\\d{8}")) {
            Values.add(out, Dates.isNone(text) ? "00000000" : text);
        } else {
            date(text, row, out).ifPresent(time -> Values.add(out, DateTimeFormatter.BASIC_ISO_DATE.format(time)));
        }
    }

    /** Adds a misfit if it gives nothing. */
    private Optional<LocalDateTime> date(String text, Cells.Row row, ColumnVector out) {
        Optional<Readings<LocalDateTime>> readings = Dates.parse(text);
        Optional<LocalDateTime> date = readings.flatMap(both -> both.by(dates));
        if (date.isEmpty()) {
            refuse(
                    text,
                    row,
                    out,
                    readings.isPresent()
                            ? "depends on whether the day or the month comes first; set the source's option 'dates' to say which"
                            : "is not a date of the calendar with a four-digit year");
        }
        return date;
    }

    private void readFlag(String text, Cells.Row row, ColumnVector out) {
        if (YES.contains(Names.lower(text)) || NO.contains(Names.lower(text))) {
            Values.add(out, YES.contains(Names.lower(text)));
        } else {
            refuse(text, row, out, "is neither true nor false");
        }
    }

    private void refuse(String text, Cells.Row row, ColumnVector out, String reason) {
        out.addMisfit(text, "in line " + row.line() + ", column " + (position + 1) + ", " + reason);
    }
}
