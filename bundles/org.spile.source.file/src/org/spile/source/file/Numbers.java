package org.spile.source.file;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Numbers as people write them: either decimal mark, groups of thousands, and a minus before, after or as brackets. */
final class Numbers {
    private static final Pattern SIGNED =
            Pattern.compile("([-−+]?)\\h*(\\d[\\d.,'’\\h]*?|[.,]\\d+)\\h*([-−]?)|\\((\\d[\\d.,'’\\h]*)\\)");
    private static final Pattern WITH_POINT = Pattern.compile("(\\d*|[1-9]\\d{0,2}([,'’\\h]\\d{3})+)(\\.\\d+)?");
    private static final Pattern WITH_COMMA = Pattern.compile("(\\d*|[1-9]\\d{0,2}([.'’\\h]\\d{3})+)(,\\d+)?");
    private static final int LONGEST = 100;

    private Numbers() {}

    /** The first reading takes a point for the decimal mark, the second a comma. Empty if it is no number. */
    static Optional<Readings<BigDecimal>> parse(String text) {
        Matcher parts = SIGNED.matcher(text);
        if (text.length() > LONGEST
                || !parts.matches()
                || parts.group(4) == null
                        && !parts.group(1).isEmpty()
                        && !parts.group(3).isEmpty()) {
            return Optional.empty();
        }
        String digits = parts.group(4) != null ? parts.group(4) : parts.group(2);
        boolean negative = parts.group(4) != null || !(parts.group(1) + parts.group(3)).matches("\\+?");
        return Readings.of(read(digits, WITH_POINT, '.', negative), read(digits, WITH_COMMA, ',', negative));
    }

    private static Optional<BigDecimal> read(String text, Pattern form, char mark, boolean negative) {
        if (!form.matcher(text).matches()) {
            return Optional.empty();
        }
        var plain = new StringBuilder(negative ? "-" : "");
        text.chars()
                .filter(character -> character == mark || character >= '0' && character <= '9')
                .forEach(character -> plain.append(character == mark ? '.' : (char) character));
        return Optional.of(new BigDecimal(plain.toString()));
    }
}
