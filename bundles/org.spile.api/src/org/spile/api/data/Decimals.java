package org.spile.api.data;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.stream.LongStream;

/** Puts exact numbers into vectors. What would have to be rounded or cut becomes a misfit. */
public final class Decimals {
    /** Every number of this many digits fits a long. */
    public static final int LONG_DIGITS = 18;

    private static final long[] POWERS =
            LongStream.iterate(1, power -> 10 * power).limit(LONG_DIGITS + 1).toArray();

    private Decimals() {}

    public static long powerOfTen(int exponent) {
        return POWERS[exponent];
    }

    /** Appends {@code unscaled} / 10^{@code scale}. */
    public static void add(LongVector out, long unscaled, int scale) {
        int shift = out.type().decimals() - scale;
        int room = out.safeDigits - shift;
        if (shift >= 0 && room >= 0 && unscaled < POWERS[room] && unscaled > -POWERS[room]) {
            out.add(unscaled * POWERS[shift]);
        } else {
            add(out, BigDecimal.valueOf(unscaled, scale));
        }
    }

    public static void add(LongVector out, BigDecimal value) {
        Type type = out.type();
        // Judged before any scaling, which 1E+999999999 would never finish.
        if (value.signum() != 0 && (long) value.precision() - value.scale() > type.integerDigits()) {
            out.addMisfit(show(value), "is too large for " + type);
        } else if (value.scale() > type.decimals() && value.stripTrailingZeros().scale() > type.decimals()) {
            out.addMisfit(show(value), "has more decimals than " + type);
        } else {
            BigInteger unscaled = value.setScale(type.decimals()).unscaledValue();
            if (type.shape() != Shape.DECIMAL
                    && unscaled.bitLength() >= (type.shape() == Shape.INT ? Integer.SIZE : Long.SIZE)) {
                out.addMisfit(show(value), "is too large for " + type);
            } else {
                out.addUnscaled(unscaled);
            }
        }
    }

    /** Appends a short, plain number such as "-12.50" without making an object. False, and nothing added, for others. */
    public static boolean addPlain(LongVector out, byte[] ascii, int from, int length) {
        if (length == 0 || length > LONG_DIGITS) {
            return false;
        }
        if (length <= Long.BYTES
                && from + Long.BYTES <= ascii.length
                && Digits.addShortDecimal(out, Words.get(ascii, from), length)) {
            return true;
        }
        int end = from + length;
        int first = ascii[from] == '-' ? from + 1 : from;
        int point = -1;
        long unscaled = 0;
        for (int i = first; i < end; i++) {
            int digit = ascii[i] - '0';
            if (digit >= 0 && digit <= 9) {
                unscaled = 10 * unscaled + digit;
            } else if (ascii[i] == '.' && point < 0 && i > first) {
                point = i;
            } else {
                return false;
            }
        }
        if (first == end) {
            return false;
        }
        add(out, first == from ? unscaled : -unscaled, point < 0 ? 0 : end - point - 1);
        return true;
    }

    private static String show(BigDecimal value) {
        return Math.abs((long) value.scale()) < 20_000 ? value.toPlainString() : value.toString();
    }
}
