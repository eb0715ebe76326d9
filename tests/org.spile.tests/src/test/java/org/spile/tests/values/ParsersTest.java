package org.spile.tests.values;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.spile.api.SpileException;
import org.spile.api.data.Batch;
import org.spile.api.data.ByteBuilder;
import org.spile.api.data.Kind;
import org.spile.api.data.TabText;
import org.spile.api.data.Type;
import org.spile.api.data.Values;
import org.spile.tests.support.Db;
import org.spile.tests.support.OnDisk;

/** Seeded properties of the small parsers that no contract test reaches. */
class ParsersTest extends OnDisk {
    private static final List<String> PIECES = List.of(
            "a",
            "N",
            "n",
            " ",
            "\\",
            "\t",
            "\n",
            "\r",
            "\b",
            "\f",
            "\013",
            "\1",
            "ß",
            "𝄞",
            ".",
            "\"",
            "0123456789abcdef");
    private final Random random = new Random(10);

    @Test
    void copyGivesEveryTextAndNullAsPostgresHoldsIt() {
        Db db = source("postgres", "");
        db.execute("CREATE TABLE t (i INT, a VARCHAR(200), n NUMERIC(20, 2), b VARCHAR(200))");
        db.insert(
                "t",
                IntStream.range(0, 3000)
                        .mapToObj(i -> Arrays.asList(
                                i,
                                text(),
                                i % 7 == 0 ? null : BigDecimal.valueOf(random.nextLong() >> random.nextInt(64), 2),
                                text()))
                        .toList());
        project.load("Z", "t", "--format parquet");
        assertEquals(db.rows("SELECT i, a, n, b FROM t"), select("i, a, n, b", "Z"));
    }

    @Test
    void tabTextReadsWhatItWrites() {
        for (int i = 0; i < 3000; i++) {
            Batch row = Batch.of(List.of(Type.STRING, Type.STRING, Type.STRING));
            row.columns().forEach(column -> Values.add(column, text()));
            var line = new ByteBuilder();
            TabText.write(row, 0, 1, line);
            TabText.read(new String(line.data(), 0, line.size() - 1, UTF_8), row);
            assertEquals(row.row(0), row.row(1));
        }
    }

    @Test
    void aTypeReadsBackAndADamagedOneIsATypeOrAUsageError() {
        for (int i = 0; i < 3000; i++) {
            Type type = Type.of(
                    Kind.values()[random.nextInt(Kind.values().length)], random.nextInt(1, 39), random.nextInt(20));
            assertEquals(type, Type.parse(type.toString()));
            var damaged = new StringBuilder(type.toString());
            damaged.insert(
                    random.nextInt(damaged.length() + 1),
                    List.of("(", ")", ",", "99999999999", "-", "\0", " ").get(random.nextInt(7)));
            try {
                Type read = Type.parse(damaged.toString());
                assertEquals(read, Type.parse(read.toString()));
            } catch (SpileException e) {
                assertEquals(SpileException.Reason.USAGE, e.reason());
            }
        }
    }

    private String text() {
        return random.nextInt(9) == 0
                ? null
                : random.ints(random.nextInt(9), 0, PIECES.size())
                        .mapToObj(PIECES::get)
                        .collect(Collectors.joining());
    }
}
