package org.spile.api.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.time.LocalDate;

/** Decimal digits, eight to a {@linkplain Words word}: neighbours are split or merged all at once. */
final class Digits {
    private static final long ZEROS = Words.repeat('0');
    private static final int EIGHT_DIGITS = 100_000_000;

    private Digits() {}

    /** Of eight characters; -1 unless all are digits. */
    static int parse(long text) {
        long digits = text ^ ZEROS;
        long pairs = 10 * digits + (digits >>> Byte.SIZE) & 0x00FF00FF00FF00FFL;
        long fours = 100 * pairs + (pairs >>> Short.SIZE) & 0x0000FFFF0000FFFFL;
        return Words.below(digits, 10) == Words.repeat(0x80) ? (int) (10_000 * fours + (fours >>> Integer.SIZE)) : -1;
    }

    /** Of the years 1 to 9999. */
    static void appendDate(LocalDate date, ByteBuilder out) {
        long text = split(10_000 * date.getYear() + 100 * date.getMonthValue() + date.getDayOfMonth()) | ZEROS;
        out.addPair(
                text & 0xFFFFFFFFL | (text >>> 32 & 0xFFFF) << 40 | 0x2D00002DL << 32,
                text >>> 48,
                "2024-01-31".length());
    }

    static void appendDecimal(long unscaled, int decimals, ByteBuilder out) {
        long size = Math.abs(unscaled);
        long whole = decimals > Long.BYTES ? -1 : size / Decimals.powerOfTen(decimals);
        if (size < 0 || whole < 0 || whole >= (long) EIGHT_DIGITS * EIGHT_DIGITS) {
            out.add(BigDecimal.valueOf(unscaled, decimals).toPlainString().getBytes(UTF_8));
            return;
        }
        if (unscaled < 0) {
            out.addByte('-');
        }
        boolean twoWords = whole >= EIGHT_DIGITS;
        long leading = split(twoWords ? whole / EIGHT_DIGITS : whole);
        int zeros = Long.numberOfTrailingZeros(leading | Long.MIN_VALUE) / Byte.SIZE;
        out.addPair((leading | ZEROS) >>> Byte.SIZE * zeros, 0, Long.BYTES - zeros);
        if (twoWords) {
            out.addLong(split(whole % EIGHT_DIGITS) | ZEROS);
        }
        if (decimals > 0) {
            long fraction = split(size - whole * Decimals.powerOfTen(decimals)) | ZEROS;
            out.addByte('.');
            out.addPair(fraction >>> Byte.SIZE * (Long.BYTES - decimals), 0, decimals);
        }
    }

    /** A byte from 0 to 9 for each of eight digits. The factors divide by 100 and by 10. */
    private static long split(long number) {
        long fours = number / 10_000 | number % 10_000 << Integer.SIZE;
        long hundreds = fours * 10_486 >>> 20 & 0x0000007F0000007FL;
        long pairs = hundreds | fours - 100 * hundreds << Short.SIZE;
        long tens = pairs * 103 >>> 10 & 0x000F000F000F000FL;
        return tens | pairs - 10 * tens << Byte.SIZE;
    }
}
