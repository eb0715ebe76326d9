package org.spile.api.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Month;
import java.time.Year;

/** Decimal digits, eight to a {@linkplain Words word}: neighbours are split or merged all at once. */
final class Digits {
    private static final long ZEROS = Words.repeat('0');
    private static final long POINTS = Words.repeat('.');
    private static final int EIGHT_DIGITS = 100_000_000;

    private Digits() {}

    /** Of eight characters; -1 unless all are digits. */
    static int parse(long text) {
        long digits = text ^ ZEROS;
        long pairs = 10 * digits + (digits >>> Byte.SIZE) & 0x00FF00FF00FF00FFL;
        long fours = 100 * pairs + (pairs >>> Short.SIZE) & 0x0000FFFF0000FFFFL;
        return Words.below(digits, 10) == Words.repeat(0x80) ? (int) (10_000 * fours + (fours >>> Integer.SIZE)) : -1;
    }

    /**
     * Appends up to eight characters such as "12.50", without a loop. False, and nothing added, for others.
     *
     * @param word begins with them
     */
    static boolean addShortDecimal(LongVector out, long word, int length) {
        int padding = Byte.SIZE * (Long.BYTES - length);
        long text = word << padding | ZEROS & ~(-1L << padding);
        long point = Long.lowestOneBit(Words.firstEqual(text, POINTS));
        // The digits before the point move up into its place.
        long moved = point == 0 ? 0 : (point << 1) - 1;
        int unscaled = parse(text & ~moved | (text << Byte.SIZE | '0') & moved);
        if (unscaled < 0 || (byte) word == '.') {
            return false;
        }
        Decimals.add(out, unscaled, Long.numberOfLeadingZeros(point) / Byte.SIZE % Long.BYTES);
        return true;
    }

    /** Of the years 1 to 9999. */
    static void appendDate(LocalDate date, ByteBuilder out) {
        long text = split(10_000 * date.getYear() + 100 * date.getMonthValue() + date.getDayOfMonth()) | ZEROS;
        out.addPair(
                text & 0xFFFFFFFFL | (text >>> 32 & 0xFFFF) << 40 | 0x2D00002DL << 32,
                text >>> 48,
                "2024-01-31".length());
    }

    /** As ISO 8601 has it: with seconds, and a fraction without trailing zeros. */
    static void appendTimestamp(LocalDateTime time, ByteBuilder out) {
        appendDate(time.toLocalDate(), out);
        long text = split(1_000_000 * time.getHour() + 10_000 * time.getMinute() + 100 * time.getSecond()) | ZEROS;
        out.addByte('T');
        out.addLong(text & 0xFFFF
                | (text & 0xFFFF0000L) << Byte.SIZE
                | (text & 0xFFFF00000000L) << Short.SIZE
                | 0x3A00003A0000L);
        if (time.getNano() > 0) {
            long fraction = split(time.getNano() / 10);
            out.addByte('.');
            out.addWord(fraction | ZEROS, Long.BYTES - Long.numberOfLeadingZeros(fraction) / Byte.SIZE);
        }
    }

    /** The epoch day of YYYYMMDD; {@link Long#MIN_VALUE} if the calendar has none. */
    static long day(int digits) {
        int year = digits / 10_000;
        int month = digits / 100 % 100;
        int day = digits % 100;
        return year < 1
                        || month < 1
                        || month > 12
                        || day < 1
                        || day > Month.of(month).length(Year.isLeap(year))
                ? Long.MIN_VALUE
                : LocalDate.of(year, month, day).toEpochDay();
    }

    /** The epoch day of the ten characters YYYY-MM-DD; {@link Long#MIN_VALUE} for anything else. */
    static long isoDay(byte[] text, int from) {
        long start = Words.get(text, from);
        long digits =
                start & 0xFFFFFFFFL | start >>> Byte.SIZE & 0xFFFF00000000L | Words.get(text, from + 2) & 0xFFFFL << 48;
        return text[from + 4] == '-' && text[from + 7] == '-' ? day(parse(digits)) : Long.MIN_VALUE;
    }

    /** The microseconds since midnight of HH:MM:SS with up to six decimals; -1 for anything else. */
    static long isoTime(byte[] text, int from, int length) {
        long start = Words.get(text, from);
        int clock = parse(start & 0xFFFF
                | start >>> Byte.SIZE & 0xFFFF0000L
                | start >>> Short.SIZE & 0xFFFF00000000L
                | ZEROS << 48);
        int decimals = length - "00:00:00.".length();
        long kept = decimals < 1 || decimals > 6 || text[from + Long.BYTES] != '.' ? 0 : Words.mask(decimals);
        int fraction = kept == 0
                ? decimals == -1 ? 0 : -1
                : parse(Words.get(text, from + length - Long.BYTES) >>> Byte.SIZE * (Long.BYTES - decimals)
                        | ZEROS & ~kept);
        int hour = clock / 1_000_000;
        int minute = clock / 10_000 % 100;
        int second = clock / 100 % 100;
        boolean valid = clock >= 0
                && fraction >= 0
                && text[from + 2] == ':'
                && text[from + 5] == ':'
                && hour < 24
                && minute < 60
                && second < 60;
        return valid ? ((hour * 60L + minute) * 60 + second) * 1_000_000 + fraction / 100 : -1;
    }

    static void appendDecimal(long unscaled, int decimals, ByteBuilder out) {
        long size = Math.abs(unscaled);
        if (size < 0 || size >= (long) EIGHT_DIGITS * EIGHT_DIGITS || decimals >= Long.BYTES) {
            out.add(BigDecimal.valueOf(unscaled, decimals).toPlainString().getBytes(UTF_8));
            return;
        }
        if (unscaled < 0) {
            out.addByte('-');
        }
        boolean twoWords = size >= EIGHT_DIGITS;
        if (twoWords) {
            long leading = split(size / EIGHT_DIGITS);
            int zeros = Long.numberOfTrailingZeros(leading) / Byte.SIZE;
            out.addWord((leading | ZEROS) >>> Byte.SIZE * zeros, Long.BYTES - zeros);
        }
        long digits = split(twoWords ? size % EIGHT_DIGITS : size);
        int whole = Long.BYTES - decimals;
        int zeros = twoWords ? 0 : Long.numberOfTrailingZeros(digits | 1L << Byte.SIZE * (whole - 1)) / Byte.SIZE;
        out.addWord((digits | ZEROS) >>> Byte.SIZE * zeros, whole - zeros);
        if (decimals > 0) {
            out.addWord((digits | ZEROS) >>> Byte.SIZE * whole << Byte.SIZE | '.', 1 + decimals);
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
