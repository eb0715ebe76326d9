package org.spile.engine;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;

/** Counts, sizes and times as both front ends show them. */
public final class Amounts {
    private Amounts() {}

    public static String number(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    /** "950", "12.3 k", "2.0 M". */
    public static String brief(long number) {
        return number < 1000 ? String.valueOf(number) : scaled(number, List.of("k", "M", "bn"));
    }

    public static String bytes(long bytes) {
        return bytes < 1000 ? bytes + " B" : scaled(bytes, List.of("kB", "MB", "GB", "TB"));
    }

    public static String rate(long rows, Duration time) {
        return brief(1000 * rows / Math.max(1, time.toMillis())) + "/s";
    }

    public static String duration(Duration time) {
        return time.toSeconds() < 60
                ? String.format(Locale.ROOT, "%.1f s", time.toMillis() / 1000.0)
                : String.format(
                        Locale.ROOT, "%d:%02d:%02d", time.toHours(), time.toMinutesPart(), time.toSecondsPart());
    }

    /** On this machine's clock. */
    public static String time(Instant time) {
        return DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT)
                .format(time.atZone(ZoneId.systemDefault()));
    }

    private static String scaled(long number, List<String> units) {
        int unit = Math.min((int) Math.log10(number) / 3, units.size());
        return String.format(Locale.ROOT, "%.1f %s", number / Math.pow(1000, unit), units.get(unit - 1));
    }
}
