package org.spile.source.file;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Numbers as people write them: either decimal mark, groups of thousands, and a minus before, after or as brackets. */
final class Numbers {
    private static final Pattern SIGNED =
            Pattern.compile("([-−+]?)\\h*(\\d[\\d.,'’\\h]*?|[.,]\\d+)\\h*([-−]?)|\\((\\d[\\d.,'’\\h]*)\\)");
    private static final Pattern WITH_POINT = form(",", "\\.");
    private static final Pattern WITH_COMMA = form(".", ",");
    private static final int LONGEST = 100;

    private Numbers() {}

    /** The first reading takes a point for the decimal mark, the second a comma. Empty if it is no number. */
    static Optional<Readings<BigDecimal>> parse(String text) {
        if (text.length() > LONGEST) {
            return Optional.empty();
        } else if (!text.isEmpty() && StringUtils.containsOnly(text, "0123456789")) {
            return Readings.same(Optional.of(new BigDecimal(text)));
        }
        Matcher parts = SIGNED.matcher(text);
        if (!parts.matches()) {
            return Optional.empty();
        }
        boolean bracketed = parts.group(4) != null;
        String digits = parts.group(bracketed ? 4 : 2);
        String signs = bracketed ? "-" : parts.group(1) + parts.group(3);
        boolean negative = !signs.isEmpty() && !signs.equals("+");
        return signs.length() > 1
                ? Optional.empty()
                : Readings.of(read(digits, WITH_POINT, '.', negative), read(digits, WITH_COMMA, ',', negative));
    }

    /** All groups of one number have the same separator, so the comma in "12 345,678" is a decimal mark. */
    private static Pattern form(String separator, String mark) {
        return Pattern.compile("(\\d*|[1-9]\\d{0,2}([" + separator + "'’\\h])\\d{3}(\\2\\d{3})*)(" + mark + "\\d+)?");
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
