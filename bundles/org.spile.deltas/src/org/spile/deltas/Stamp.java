package org.spile.deltas;

import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.spile.api.SpileException;
import org.spile.api.data.Column;
import org.spile.api.data.PackedTime;
import org.spile.api.data.Shape;
import org.spile.api.data.Type;
import org.spile.api.data.Values;
import org.spile.api.delta.Reading;
import org.spile.api.delta.Setting;
import org.spile.api.source.Catalog;
import org.spile.api.source.Condition;
import org.spile.api.source.Input;
import org.spile.api.source.Query;

/**
 * A field that says when a row was changed, in one of the forms that databases keep times in.
 *
 * @param time the TIMS field that belongs to a DATS
 * @param header the way to the row that has the field, if that is another table's
 */
record Stamp(Column column, Optional<Column> time, Optional<Input.Lookup> header) {
    /** Below any real stamp, and within every database's range. */
    static final LocalDateTime EARLIEST = LocalDateTime.of(1800, 1, 1, 0, 0);

    private static final int DATE_DIGITS = 8;
    private static final int STAMP_DIGITS = 14;
    private static final int MOST_RUBBISH = 100;
    private static final String MIDNIGHT = "000000";
    private static final DateTimeFormatter DIGITS = DateTimeFormatter.ofPattern("uuuuMMddHHmmss", Locale.ROOT);

    /** A TIMS field belongs to the field before it. A header's field is left out without a catalog. */
    static List<Stamp> parse(Setting setting, Optional<Catalog> catalog) {
        List<Stamp> stamps = new ArrayList<>();
        for (String name : setting.fields()) {
            boolean foreign = name.contains("-") && setting.object().find(name).isEmpty();
            if (foreign && catalog.isEmpty()) {
                continue;
            }
            Input field = foreign
                    ? Input.reference(name, setting.object(), catalog.get())
                    : new Input.Field(setting.object().column(name).name());
            Optional<Input.Lookup> header =
                    field instanceof Input.Lookup lookup ? Optional.of(lookup) : Optional.empty();
            Column column = header.map(
                            lookup -> catalog.get().describe(lookup.object()).column(lookup.field()))
                    .orElseGet(() -> setting.object().column(((Input.Field) field).name()));
            Optional<Stamp> date = stamps.stream()
                    .reduce((first, second) -> second)
                    .filter(last -> last.isDayOnly()
                            && last.time.isEmpty()
                            && last.table().equals(header.map(Input.Lookup::object)));
            if (date.isPresent()
                    && column.type().shape() == Shape.TEXT
                    && column.type().length() == MIDNIGHT.length()) {
                stamps.set(stamps.size() - 1, new Stamp(date.get().column, Optional.of(column), date.get().header));
            } else if (isStamp(column.type())) {
                stamps.add(new Stamp(column, Optional.empty(), header));
            } else {
                throw SpileException.invalid(
                        name + " is " + column.type()
                                + ", which is no date or timestamp. Choose a field that says when a row was changed; a time goes after its date, as in AEDAT,AEZET.");
            }
        }
        return stamps;
    }

    Input input() {
        return header.<Input>map(lookup -> lookup).orElse(new Input.Field(column.name()));
    }

    /** The lowest value of the field that a row stamped at this time or later can have. */
    String format(LocalDateTime moment) {
        LocalDateTime second = moment.withNano(0);
        return switch (column.type().shape()) {
            case DATE -> second.toLocalDate().toString();
            case TIMESTAMP -> Values.text(second);
            case INSTANT -> Values.text(second.atOffset(ZoneOffset.UTC));
            default ->
                isIsoText()
                        ? Values.text(second).replace('T', ' ')
                        : DIGITS.format(second).substring(0, isDayOnly() ? DATE_DIGITS : STAMP_DIGITS);
        };
    }

    /** Of the table that has the field. A row whose time was never filled counts for its whole day. */
    Condition since(LocalDateTime moment) {
        Condition from = compare(column, Condition.Operator.GE, format(moment));
        return time.map(clock -> Condition.all(
                        from,
                        Condition.any(
                                compare(column, Condition.Operator.GT, format(moment)),
                                compare(clock, Condition.Operator.GE, clock(moment)),
                                compare(clock, Condition.Operator.GT, MIDNIGHT).negate())))
                .orElse(from);
    }

    /** Of the table that has the field. */
    Condition isEmpty() {
        return Condition.any(
                new Condition.IsNull(column.name()), compare(column, Condition.Operator.LT, format(EARLIEST)));
    }

    Optional<String> table() {
        return header.map(Input.Lookup::object);
    }

    /** The newest stamp that is not after the limit. Impossible dates are passed over. */
    Optional<LocalDateTime> newest(Reading reading, LocalDateTime limit) {
        Query rows = table().map(name -> Query.of(name, List.of())).orElse(reading.rows());
        Condition below = compare(column, Condition.Operator.LE, format(limit));
        for (int attempt = 0; attempt < MOST_RUBBISH; attempt++) {
            Optional<String> found = reading.source()
                    .highest(
                            rows.and(below).and(compare(column, Condition.Operator.GE, format(EARLIEST))),
                            column.name(),
                            0);
            Optional<LocalDateTime> parsed = found.flatMap(this::parse);
            if (found.isEmpty() || parsed.isPresent()) {
                return parsed.map(
                        day -> withTime(reading, rows.and(Condition.is(column.name(), found.get())), day, limit));
            }
            below = compare(column, Condition.Operator.LT, found.get());
        }
        return Optional.empty();
    }

    private LocalDateTime withTime(Reading reading, Query ofTheDay, LocalDateTime day, LocalDateTime limit) {
        String latest = day.toLocalDate().equals(limit.toLocalDate()) ? clock(limit) : "235959";
        return time.flatMap(clock -> reading.source()
                        .highest(ofTheDay.and(compare(clock, Condition.Operator.LE, latest)), clock.name(), 0))
                .filter(digits -> digits.matches("\\d{6}"))
                .flatMap(digits ->
                        PackedTime.parse(new BigDecimal(DIGITS.format(day).substring(0, DATE_DIGITS) + digits)))
                .orElse(day);
    }

    private Optional<LocalDateTime> parse(String text) {
        if (text.matches("\\d{8}|\\d{14}(\\.\\d+)?")) {
            return PackedTime.parse(new BigDecimal(text.length() == DATE_DIGITS ? text + MIDNIGHT : text));
        }
        return parseIso(text);
    }

    /** A date, or a date and time; in UTC if it says so. */
    static Optional<LocalDateTime> parseIso(String text) {
        return Values.parse(
                        Shape.TIMESTAMP,
                        text.length() == "2024-01-31".length() ? text + "T00:00" : StringUtils.stripEnd(text, "Z"))
                .map(LocalDateTime.class::cast);
    }

    private boolean isDayOnly() {
        return column.type().shape() == Shape.DATE
                || column.type().shape() == Shape.TEXT && column.type().length() == DATE_DIGITS;
    }

    /** How a timestamp that is finer than a microsecond is read. */
    private boolean isIsoText() {
        return column.type().shape() == Shape.TEXT
                && (column.type().length() == 0 || column.type().length() > STAMP_DIGITS);
    }

    private static boolean isStamp(Type type) {
        return switch (type.shape()) {
            case DATE, TIMESTAMP, INSTANT -> true;
            case TEXT -> Set.of(0, DATE_DIGITS, STAMP_DIGITS).contains(type.length());
            case DECIMAL -> type.integerDigits() == STAMP_DIGITS || type.integerDigits() == STAMP_DIGITS + 1;
            default -> false;
        };
    }

    private static String clock(LocalDateTime moment) {
        return DIGITS.format(moment).substring(DATE_DIGITS);
    }

    private static Condition compare(Column field, Condition.Operator operator, String value) {
        return new Condition.Compare(field.name(), operator, value);
    }
}
