package org.spile.api.data;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Optional;

/** A time as a decimal that spells YYYYMMDDHHMMSS, with fractions of a second as its decimals. */
public final class PackedTime {
    private static final int NANO_DIGITS = 9;

    private PackedTime() {}

    /** Empty if it is no time of the calendar. The hour 24 is the end of the day. */
    public static Optional<LocalDateTime> parse(BigDecimal packed) {
        try {
            BigDecimal whole = packed.setScale(0, RoundingMode.DOWN);
            long digits = whole.longValueExact();
            int time = (int) (digits % 1_000_000);
            var date = LocalDate.of(Math.toIntExact(digits / 10_000_000_000L), (int) (digits / 100_000_000 % 100), (int)
                    (digits / 1_000_000 % 100));
            LocalDateTime second = time == 240_000
                    ? date.plusDays(1).atStartOfDay()
                    : date.atTime(time / 10_000, time / 100 % 100, time % 100);
            return Optional.of(second.withNano(
                    packed.subtract(whole).movePointRight(NANO_DIGITS).intValue()));
        } catch (DateTimeException | ArithmeticException e) {
            return Optional.empty();
        }
    }
}
