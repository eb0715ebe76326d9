package org.spile.api.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;
import java.util.regex.Pattern;
import org.eclipse.jdt.annotation.Nullable;

/** Single values as Java objects, and as the one text form that CSV, previews and messages share. */
public final class Values {
    private static final long MICROS = 1_000_000;
    private static final long DAY_BEFORE_YEAR_1 = -719_163;
    private static final long DAY_AFTER_YEAR_9999 = 2_932_897;
    private static final int DATE_LENGTH = "2024-01-31".length();
    private static final HexFormat HEX = HexFormat.of().withUpperCase();

    private static final Pattern CONTROL = Pattern.compile("\\p{Cntrl}");

    private Values() {}

    /** String, byte[], Boolean, Integer, Long, BigDecimal, Double, LocalDate, LocalDateTime or OffsetDateTime. */
    public static @Nullable Object get(ColumnVector vector, int row) {
        if (vector.isNull(row)) {
            return null;
        }
        if (vector instanceof BytesVector bytes) {
            int start = bytes.start(row);
            return bytes.type().shape() == Shape.TEXT
                    ? bytes.string(row)
                    : Arrays.copyOfRange(bytes.data(), start, start + bytes.length(row));
        }
        var longs = (LongVector) vector;
        long value = longs.get(row);
        return switch (vector.type().shape()) {
            case BOOLEAN -> Boolean.valueOf(value != 0);
            case INT -> Integer.valueOf((int) value);
            case DECIMAL -> longs.decimal(row);
            case DOUBLE -> Double.valueOf(Double.longBitsToDouble(value));
            case DATE -> LocalDate.ofEpochDay(value);
            case TIMESTAMP -> dateTime(value);
            case INSTANT -> dateTime(value).atOffset(ZoneOffset.UTC);
            default -> Long.valueOf(value);
        };
    }

    /** The inverse of {@link #get}. The value's class must suit the vector's shape. */
    public static void add(ColumnVector vector, @Nullable Object value) {
        if (value == null) {
            vector.addNull();
        } else if (vector instanceof BytesVector bytes) {
            byte[] content = value instanceof byte[] raw ? raw : ((String) value).getBytes(UTF_8);
            bytes.add(content, 0, content.length);
        } else {
            var longs = (LongVector) vector;
            switch (vector.type().shape()) {
                case BOOLEAN -> longs.add((Boolean) value ? 1 : 0);
                case DOUBLE -> longs.add(Double.doubleToLongBits(((Number) value).doubleValue()));
                case DATE -> addDate(longs, (LocalDate) value);
                case TIMESTAMP -> addTime(longs, ((LocalDateTime) value).toInstant(ZoneOffset.UTC), value);
                case INSTANT -> addTime(longs, ((OffsetDateTime) value).toInstant(), value);
                default ->
                    Decimals.add(longs, value instanceof BigDecimal exact ? exact : new BigDecimal(value.toString()));
            }
        }
    }

    public static @Nullable String text(ColumnVector vector, int row) {
        Object value = get(vector, row);
        return value == null ? null : text(value);
    }

    /** Appends {@link #text} in UTF-8, for the common types without making an object. The value is not NULL. */
    public static void appendText(ColumnVector vector, int row, ByteBuilder out) {
        Shape shape = vector.type().shape();
        if (vector instanceof LongVector numbers && shape.isExactNumber() && !numbers.isWide(row)) {
            Digits.appendDecimal(numbers.get(row), vector.type().decimals(), out);
        } else if (vector instanceof LongVector days && shape == Shape.DATE) {
            Digits.appendDate(LocalDate.ofEpochDay(days.get(row)), out);
        } else if (vector instanceof LongVector times && shape == Shape.TIMESTAMP && isInCalendar(times.get(row))) {
            Digits.appendTimestamp(dateTime(times.get(row)), out);
        } else {
            out.add(String.valueOf(text(vector, row)).getBytes(UTF_8));
        }
    }

    /** ISO dates, numbers without an exponent, bytes as upper-case hex. */
    public static String text(Object value) {
        if (value instanceof BigDecimal decimal) {
            return decimal.toPlainString();
        } else if (value instanceof Double number && Double.isFinite(number) && number != 0) {
            return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
        } else if (value instanceof LocalDateTime time) {
            return DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(time);
        } else if (value instanceof OffsetDateTime time) {
            return DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(time);
        }
        return value instanceof byte[] bytes ? HEX.formatHex(bytes) : value.toString();
    }

    /** The inverse of {@link #text(Object)}; empty if the text is no value of the shape. */
    public static Optional<Object> parse(Shape shape, String text) {
        try {
            return Optional.of(
                    switch (shape) {
                        case TEXT -> text;
                        case BINARY -> HEX.parseHex(text);
                        case BOOLEAN -> Boolean.valueOf(matching(text, "(?i)true|false"));
                        case INT, LONG, DECIMAL -> new BigDecimal(text);
                        case DOUBLE -> Double.valueOf(matching(text, "-?Infinity|NaN|.*\\d"));
                        case DATE -> LocalDate.parse(text);
                        case TIMESTAMP -> LocalDateTime.parse(text.replace(' ', 'T'));
                        case INSTANT -> OffsetDateTime.parse(text.replace(' ', 'T'));
                    });
        } catch (IllegalArgumentException | DateTimeException e) {
            return Optional.empty();
        }
    }

    /** Appends what {@link #parse} gives, or a misfit. */
    public static void addText(ColumnVector vector, @Nullable String text) {
        if (text == null) {
            vector.addNull();
        } else {
            parse(vector.type().shape(), text)
                    .ifPresentOrElse(
                            value -> add(vector, value),
                            () -> vector.addMisfit(text, "is no " + vector.type() + " value"));
        }
    }

    /** The same from UTF-8, for the common types without making an object. */
    public static void addText(ColumnVector vector, byte[] text, int from, int length) {
        Shape shape = vector.type().shape();
        if (shape == Shape.TEXT) {
            ((BytesVector) vector).add(text, from, length);
        } else if (!(vector instanceof LongVector numbers
                && (shape.isExactNumber()
                        ? Decimals.addPlain(numbers, text, from, length)
                        : addIso(numbers, text, from, length)))) {
            addText(vector, new String(text, from, length, UTF_8));
        }
    }

    private static boolean addIso(LongVector out, byte[] text, int from, int length) {
        int time = from + DATE_LENGTH + 1;
        boolean timed =
                out.type().shape() == Shape.TIMESTAMP && length > DATE_LENGTH + Long.BYTES && text[time - 1] == 'T';
        long day = timed || out.type().shape() == Shape.DATE && length == DATE_LENGTH
                ? Digits.isoDay(text, from)
                : Long.MIN_VALUE;
        long micros = timed ? Digits.isoTime(text, time, from + length - time) : 0;
        if (day == Long.MIN_VALUE || micros < 0) {
            return false;
        }
        out.add(timed ? day * 86_400 * MICROS + micros : day);
        return true;
    }

    private static boolean isInCalendar(long micros) {
        long day = Math.floorDiv(micros, 86_400 * MICROS);
        return day > DAY_BEFORE_YEAR_1 && day < DAY_AFTER_YEAR_9999;
    }

    /** Orders two values of one shape. */
    @SuppressWarnings("unchecked")
    public static int compare(Object a, Object b) {
        if (a instanceof Number && !(a instanceof Double)) {
            return new BigDecimal(a.toString()).compareTo(new BigDecimal(b.toString()));
        }
        return ((Comparable<Object>) a).compareTo(b);
    }

    /** A value inside a message. */
    public static String quote(@Nullable String value) {
        return value == null ? "NULL" : "'" + oneLine(value) + "'";
    }

    /** A value in a table. Quotes tell apart what would look like nothing, or like NULL. */
    public static String show(@Nullable String value) {
        return value == null || value.isEmpty() || value.equals("NULL") || !value.equals(value.strip())
                ? quote(value)
                : oneLine(value);
    }

    private static String oneLine(String value) {
        String shown = value.length() > 120 ? value.substring(0, 120) + "…" : value;
        return CONTROL.matcher(shown)
                .replaceAll(control ->
                        "<0x" + HEX.toHexDigits((byte) control.group().charAt(0)) + ">");
    }

    /** Narrows the JDK's parsers, which take "no" for false and "1f" for a number. */
    private static String matching(String text, String regex) {
        if (!text.matches(regex)) {
            throw new IllegalArgumentException(text);
        }
        return text;
    }

    private static LocalDateTime dateTime(long micros) {
        return LocalDateTime.ofEpochSecond(
                Math.floorDiv(micros, MICROS), (int) Math.floorMod(micros, MICROS) * 1000, ZoneOffset.UTC);
    }

    private static void addDate(LongVector out, LocalDate date) {
        if (date.getYear() < 1 || date.getYear() > 9999) {
            out.addMisfit(date.toString(), "lies outside the years 1 to 9999");
        } else {
            out.add(date.toEpochDay());
        }
    }

    private static void addTime(LongVector out, Instant time, Object original) {
        // A day's margin lets the first and last moments of any zone through.
        long day = Math.floorDiv(time.getEpochSecond(), 86_400);
        if (day < DAY_BEFORE_YEAR_1 || day > DAY_AFTER_YEAR_9999) {
            out.addMisfit(text(original), "lies outside the years 1 to 9999");
        } else if (time.getNano() % 1000 != 0) {
            out.addMisfit(text(original), "is finer than a microsecond");
        } else {
            out.add(time.getEpochSecond() * MICROS + time.getNano() / 1000);
        }
    }
}
