package org.spile.source.file;

import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.Month;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.spile.api.Names;

/** Dates, with or without a time, as people write them. A year needs its four digits. */
final class Dates {
    private static final Pattern WITH_TIME =
            Pattern.compile("(.*?)(?:[ T,]+(\\d{1,2}):(\\d\\d)(?::(\\d\\d)(?:[.,](\\d{1,9}))?)?\\h?([AaPp][Mm])?)?");
    private static final Pattern YEAR_FIRST =
            Pattern.compile("(\\d{4})(?:[-/.](\\d{1,2})[-/.](\\d{1,2})|(\\d\\d)(\\d\\d))");
    private static final Pattern YEAR_LAST = Pattern.compile("(\\d{1,2})([-/.]) ?(\\d{1,2})\\2 ?(\\d{4})");
    private static final Pattern NAMED_MONTH =
            Pattern.compile("(?:(\\d{1,2})\\.?[- ](\\p{L}{3,9})\\.?|(\\p{L}{3,9})\\.? (\\d{1,2})),?[- ](\\d{4})");
    private static final Pattern NONE = Pattern.compile("00000000|00[-/.]00[-/.]0000|0000-00-00");
    private static final int LONGEST = 48;

    private Dates() {}

    /** SAP's way to write that there is no date. */
    static boolean isNone(String text) {
        return NONE.matcher(text).matches();
    }

    /** The first reading takes the day first, the second the month. Empty if it is no date. */
    static Optional<Readings<LocalDateTime>> parse(String text) {
        Matcher parts = WITH_TIME.matcher(text);
        if (text.length() > LONGEST || text.length() < "20240131".length() || !parts.matches()) {
            return Optional.empty();
        }
        Matcher date = YEAR_FIRST.matcher(parts.group(1));
        if (date.matches()) {
            int group = date.group(2) != null ? 2 : 4;
            return Readings.same(at(date.group(1), Integer.parseInt(date.group(group)), date.group(group + 1), parts));
        }
        if (date.usePattern(NAMED_MONTH).matches()) {
            boolean dayFirst = date.group(1) != null;
            return Readings.same(
                    at(date.group(5), month(date.group(dayFirst ? 2 : 3)), date.group(dayFirst ? 1 : 4), parts));
        }
        if (!date.usePattern(YEAR_LAST).matches()) {
            return Optional.empty();
        }
        Optional<LocalDateTime> dayFirst = at(date.group(4), Integer.parseInt(date.group(3)), date.group(1), parts);
        // Nobody who writes dots puts the month first.
        return date.group(2).equals(".")
                ? Readings.same(dayFirst)
                : Readings.of(dayFirst, at(date.group(4), Integer.parseInt(date.group(1)), date.group(3), parts));
    }

    private static int month(String name) {
        return Stream.of(Month.values())
                .filter(month -> month.name().startsWith(Names.upper(name)))
                .mapToInt(Month::getValue)
                .findFirst()
                .orElse(0);
    }

    private static Optional<LocalDateTime> at(String year, int month, String day, Matcher time) {
        IntUnaryOperator part = group -> Integer.parseInt(Objects.toString(time.group(group), "0"));
        int hour = time.group(6) == null
                ? part.applyAsInt(2)
                : part.applyAsInt(2) % 12 + (time.group(6).equalsIgnoreCase("PM") ? 12 : 0);
        int nanos = Integer.parseInt((Objects.toString(time.group(5), "") + "000000000").substring(0, 9));
        try {
            return Optional.of(LocalDateTime.of(
                    Integer.parseInt(year),
                    month,
                    Integer.parseInt(day),
                    hour,
                    part.applyAsInt(3),
                    part.applyAsInt(4),
                    nanos));
        } catch (DateTimeException impossible) {
            return Optional.empty();
        }
    }
}
