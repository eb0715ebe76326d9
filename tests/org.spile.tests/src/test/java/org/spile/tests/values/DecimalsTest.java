package org.spile.tests.values;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.spile.api.data.ByteBuilder;
import org.spile.api.data.Decimals;
import org.spile.api.data.Kind;
import org.spile.api.data.LongVector;
import org.spile.api.data.Type;
import org.spile.api.data.Values;

class DecimalsTest {
    @Test
    void aNumberIsKeptExactlyOrBecomesAMisfit() {
        var random = new Random(1);
        for (int i = 0; i < 50_000; i++) {
            int digits = 1 + random.nextInt(Type.MAX_DIGITS);
            Type type = List.of(
                            Type.of(Kind.INT4), Type.of(Kind.INT8), Type.decimal(digits, random.nextInt(digits + 1)))
                    .get(Math.min(2, random.nextInt(6)));
            BigDecimal value = BigDecimal.valueOf(random.nextLong() >> random.nextInt(64), random.nextInt(8));
            var vector = new LongVector(type);
            byte[] text = value.toPlainString().getBytes(UTF_8);
            if (i % 2 == 0 || !Decimals.addPlain(vector, text, 0, text.length)) {
                Decimals.add(vector, value.unscaledValue().longValue(), value.scale());
            }
            assertEquals(fits(value, type), !vector.isNull(0), value + " in " + type);
            if (!vector.isNull(0)) {
                var printed = new ByteBuilder();
                Values.appendText(vector, 0, printed);
                assertEquals(
                        value.setScale(type.decimals()).toPlainString(),
                        new String(printed.data(), 0, printed.size(), UTF_8));
            }
        }
    }

    @Test
    void aShortNumberAmidOtherBytesIsReadExactlyOrDeclined() {
        var random = new Random(2);
        String alphabet = "00112233445566778899...-/,:\u00ae";
        for (int i = 0; i < 50_000; i++) {
            byte[] buffer = new byte[20];
            for (int at = 0; at < buffer.length; at++) {
                buffer[at] = (byte) alphabet.charAt(random.nextInt(alphabet.length()));
            }
            int from = random.nextInt(10);
            String text = new String(buffer, from, 1 + random.nextInt(10), StandardCharsets.ISO_8859_1);
            var vector = new LongVector(Type.decimal(30, 10));
            assertEquals(text.matches("-?\\d+\\.?\\d*"), Decimals.addPlain(vector, buffer, from, text.length()), text);
            if (vector.size() > 0) {
                assertEquals(new BigDecimal(text).setScale(10), vector.decimal(0), text);
            }
        }
    }

    private static boolean fits(BigDecimal value, Type type) {
        try {
            BigDecimal scaled = value.setScale(type.decimals());
            return switch (type.shape()) {
                case INT -> scaled.intValueExact() == scaled.longValue();
                case LONG -> true;
                default -> scaled.precision() <= type.length();
            };
        } catch (ArithmeticException e) {
            return false;
        }
    }
}
