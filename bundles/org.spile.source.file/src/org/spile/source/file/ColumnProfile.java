package org.spile.source.file;

import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.spile.api.data.Decimals;
import org.spile.api.data.Kind;
import org.spile.api.data.Type;
import org.spile.source.file.Readings.Evidence;

/** What one pass over a file has shown about a column: the conventions that it follows, and a type that holds it. */
final class ColumnProfile {
    private static final List<Integer> TEXT_LENGTHS = List.of(20, 40, 60, 100, 255);

    private Evidence decimal = Evidence.NONE;
    private Evidence dates = Evidence.NONE;
    private boolean filled;
    private boolean numbers = true;
    private boolean codes;
    private boolean days = true;
    private boolean times;
    private boolean flags = true;
    private int length;
    /** By convention. */
    private final int[] decimals = new int[2];

    private int integerDigits;

    void add(String cell, Cells.Content content) {
        length = Math.max(length, cell.length());
        String text = cell.replace('\u00A0', ' ').strip();
        if (text.isEmpty() || content == Cells.Content.ERROR) {
            return;
        }
        filled = true;
        flags &= text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false");
        // After a word such as "n/a", only what can still show a convention is worth parsing.
        if (numbers || mayShowConvention(text, ".,")) {
            content.number(text).ifPresentOrElse(number -> addNumber(text, number), () -> numbers = false);
        }
        if ((days || mayShowConvention(text, "/-")) && !Dates.isNone(text)) {
            Dates.parse(text).ifPresentOrElse(date -> addDate(text, date), () -> days = false);
        }
    }

    boolean isFilled() {
        return filled;
    }

    Evidence decimal() {
        return decimal;
    }

    Evidence dates() {
        return dates;
    }

    /** Of a column that is numbers throughout, and so can speak for the file. */
    Evidence decimalIfNumbers() {
        return numbers ? decimal : Evidence.NONE;
    }

    Evidence datesIfDates() {
        return days ? dates : Evidence.NONE;
    }

    /** With room for the next file's values. Digits with a zero in front are codes, and eight digits are not taken for a date. */
    Type type(Evidence convention) {
        int scale = convention == Evidence.FIRST
                ? decimals[0]
                : convention == Evidence.SECOND ? decimals[1] : Math.max(decimals[0], decimals[1]);
        int digits = integerDigits + scale + 4;
        if (filled && numbers && !codes && digits <= Type.MAX_DIGITS) {
            return scale == 0 && integerDigits <= Decimals.LONG_DIGITS
                    ? Type.of(integerDigits < 8 ? Kind.INT4 : Kind.INT8)
                    : Type.decimal(digits <= Decimals.LONG_DIGITS ? Decimals.LONG_DIGITS : Type.MAX_DIGITS, scale);
        } else if (filled && (flags || days && !numbers)) {
            return Type.of(flags ? Kind.BOOL : times ? Kind.TIMESTAMP : Kind.DATE);
        }
        return Type.text(TEXT_LENGTHS.stream()
                .filter(room -> filled && room >= 3 * length)
                .findFirst()
                .orElse(0));
    }

    private static boolean mayShowConvention(String text, String marks) {
        return !Character.isLetter(text.charAt(0)) && StringUtils.containsAny(text, marks);
    }

    private void addNumber(String text, Readings<BigDecimal> number) {
        decimal = decimal.and(number.evidence());
        codes |=
                text.length() > 1 && text.charAt(0) == '0' && Character.isDigit(text.charAt(1)) || text.startsWith("+");
        List<Optional<BigDecimal>> readings = List.of(number.first(), number.second());
        for (int i = 0; i < readings.size(); i++) {
            BigDecimal value = readings.get(i).orElse(BigDecimal.ZERO);
            decimals[i] = Math.max(decimals[i], value.scale());
            integerDigits = Math.max(integerDigits, value.precision() - value.scale());
        }
    }

    private void addDate(String text, Readings<LocalDateTime> date) {
        dates = dates.and(date.evidence());
        times |= text.indexOf(':') >= 0;
    }
}
