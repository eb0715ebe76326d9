package org.spile.tests.values;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.spile.api.data.ByteBuilder;
import org.spile.api.data.BytesIndex;
import org.spile.api.data.BytesVector;
import org.spile.api.data.ColumnVector;
import org.spile.api.data.Decimals;
import org.spile.api.data.Kind;
import org.spile.api.data.Type;
import org.spile.api.data.Values;

/** The code that works on words agrees with the JDK's, which works on characters. */
class BytesTest {
    private final Random random = new Random(8);

    @Test
    void numbersAndTimesAreWrittenAndReadAsTheJdkDoes() {
        for (int i = 0; i < 20_000; i++) {
            int decimals = random.nextInt(12);
            roundTrip(
                    Type.decimal(31, decimals), BigDecimal.valueOf(random.nextLong() >> random.nextInt(64), decimals));
            LocalDate day = LocalDate.ofEpochDay(random.nextInt(-719_162, 2_932_897));
            roundTrip(Type.of(Kind.DATE), day);
            long unit = Decimals.powerOfTen(3 + random.nextInt(12));
            roundTrip(
                    Type.of(Kind.TIMESTAMP),
                    day.atTime(LocalTime.ofNanoOfDay(random.nextLong(86_400_000_000_000L) / unit * unit)));
        }
        roundTrip(Type.of(Kind.INT8), Long.MIN_VALUE);
    }

    @Test
    void aDamagedTimeIsJudgedAsTheJdkDoes() {
        for (int i = 0; i < 20_000; i++) {
            boolean timed = random.nextBoolean();
            byte[] text = "2024-02-29T23:59:59.1234567"
                    .substring(0, timed ? random.nextInt(16, 28) : 10)
                    .getBytes(UTF_8);
            text[random.nextInt(text.length)] = (byte) "0123456789:-. Tx/".charAt(random.nextInt(17));
            ColumnVector both = ColumnVector.of(Type.of(timed ? Kind.TIMESTAMP : Kind.DATE));
            Values.addText(both, text, 0, text.length);
            Values.addText(both, new String(text, UTF_8));
            assertEquals(Values.text(both, 1), Values.text(both, 0), new String(text, UTF_8));
        }
    }

    @Test
    void anIndexNumbersKeysLikeAMap() {
        var index = new BytesIndex();
        Map<String, Integer> known = new HashMap<>();
        var keys = new BytesVector(Type.STRING);
        int[] guesses = new int[500];
        int guessed = 0;
        for (int round = 0; round < 100; round++) {
            keys.clear();
            for (int row = 0; row < guesses.length; row++) {
                var key = new StringBuilder("\0".repeat(random.nextInt(26)));
                for (int change = 0; change < 2 && !key.isEmpty(); change++) {
                    key.setCharAt(random.nextInt(key.length()), "\0\17\20a".charAt(random.nextInt(4)));
                }
                keys.add(key.toString());
            }
            index.guess(keys, 0, keys.size(), guesses, 0);
            for (int row = 0; row < keys.size(); row++) {
                int expected = known.computeIfAbsent(keys.string(row), any -> known.size());
                assertEquals(expected, index.intern(keys.data(), keys.start(row), keys.length(row)));
                assertTrue(guesses[row] == expected || guesses[row] == -1);
                guessed += guesses[row] == expected ? 1 : 0;
            }
        }
        assertTrue(guessed > 20_000);
    }

    private static void roundTrip(Type type, Object value) {
        ColumnVector vector = ColumnVector.of(type);
        Values.add(vector, value);
        var text = new ByteBuilder();
        Values.appendText(vector, 0, text);
        assertEquals(Values.text(value), new String(text.data(), 0, text.size(), UTF_8));
        Values.addText(vector, Arrays.copyOf(text.data(), text.size()), 0, text.size());
        assertEquals(value, Values.get(vector, 1));
    }
}
