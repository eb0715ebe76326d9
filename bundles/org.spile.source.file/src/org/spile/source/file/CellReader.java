package org.spile.source.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.spile.api.Names;
import org.spile.api.Option;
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
    private static final int LONGEST_SCIENTIFIC = 40;
    private static final Pattern EXPONENT = Pattern.compile("(?i).*\\de[-+]?\\d+");
    private static final Set<String> YES = Set.of("true", "yes", "y", "x", "1", "wahr", "ja");
    private static final Set<String> NO = Set.of("false", "no", "n", "0", "falsch", "nein");

    void read(Cells.Row row, ColumnVector out) {
        String cell = position < row.values().size() ? row.values().get(position) : null;
        String text = cell == null ? "" : cell.replace('\u00A0', ' ').strip();
        Type type = out.type();
        if (row.content(position) == Cells.Content.ERROR) {
            refuse(text, row, out, "is a spreadsheet's error");
        } else if (type.kind() == Kind.DATS && !text.isEmpty()) {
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
        byte[] ascii = text.getBytes(UTF_8);
        if (out.type().shape() != Shape.DOUBLE
                && (decimal == Evidence.FIRST || text.indexOf('.') < 0)
                && Decimals.addPlain((LongVector) out, ascii, 0, ascii.length)) {
            return;
        }
        Optional<Readings<BigDecimal>> readings = row.content(position).number(text);
        if (readings.isEmpty()) {
            readScientific(text, row, out);
            return;
        }
        readings.get()
                .by(decimal)
                .ifPresentOrElse(
                        number -> Values.add(out, number),
                        () -> refuse(
                                text,
                                row,
                                out,
                                unsettled(decimal, FileSource.DECIMAL, "the decimal mark is a point or a comma")));
    }

    /** An exponent that stands for digits which are not there is a spreadsheet's rounding. */
    private void readScientific(String text, Cells.Row row, ColumnVector out) {
        boolean fitting = text.length() <= LONGEST_SCIENTIFIC;
        boolean exponent = fitting && EXPONENT.matcher(text).matches();
        Optional<Object> number = fitting ? Values.parse(out.type().shape(), text.replace(',', '.')) : Optional.empty();
        number.filter(value -> !(value instanceof BigDecimal exact) || exponent && exact.scale() >= 0)
                .ifPresentOrElse(
                        value -> Values.add(out, value),
                        () -> refuse(
                                text,
                                row,
                                out,
                                exponent
                                        ? "has an exponent, which a spreadsheet writes for a number that it has rounded"
                                        : "is not a number"));
    }

    private void readDate(String text, Cells.Row row, ColumnVector out) {
        if (Dates.isNone(text)) {
            out.addNull();
        } else if (out.type().shape() == Shape.TIMESTAMP) {
            time(text, row, out).ifPresent(time -> Values.add(out, time));
        } else {
            day(text, row, out).ifPresent(day -> Values.add(out, day));
        }
    }

    private void readStoredDate(String text, Cells.Row row, ColumnVector out) {
        if (Dates.isNone(text) || text.matches("\\d{8}")) {
            Values.add(out, Dates.isNone(text) ? "00000000" : text);
        } else {
            day(text, row, out).ifPresent(day -> Values.add(out, DateTimeFormatter.BASIC_ISO_DATE.format(day)));
        }
    }

    /** Adds a misfit if it gives nothing. */
    private Optional<LocalDate> day(String text, Cells.Row row, ColumnVector out) {
        Optional<LocalDateTime> time = time(text, row, out);
        if (time.isPresent() && !time.get().toLocalTime().equals(LocalTime.MIDNIGHT)) {
            refuse(text, row, out, "has a time of day, which a " + out.type().kind() + " would lose");
            return Optional.empty();
        }
        return time.map(LocalDateTime::toLocalDate);
    }

    /** Adds a misfit if it gives nothing. */
    private Optional<LocalDateTime> time(String text, Cells.Row row, ColumnVector out) {
        Optional<Readings<LocalDateTime>> readings = Dates.parse(text);
        Optional<LocalDateTime> time = readings.flatMap(both -> both.by(dates));
        if (time.isEmpty()) {
            refuse(
                    text,
                    row,
                    out,
                    readings.isPresent()
                            ? unsettled(dates, FileSource.DATES, "the day or the month comes first")
                            : "is not a date of the calendar with a four-digit year");
        }
        return time;
    }

    private static String unsettled(Evidence convention, Option option, String question) {
        return convention == Evidence.FIRST || convention == Evidence.SECOND
                ? "contradicts the source's option '" + option.key() + "'; correct either"
                : "depends on whether " + question + "; set the source's option '" + option.key() + "' to say which";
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
