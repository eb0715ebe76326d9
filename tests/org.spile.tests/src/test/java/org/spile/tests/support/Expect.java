package org.spile.tests.support;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import java.util.concurrent.Callable;

/** Assertions that tests share. */
public final class Expect {
    private Expect() {}

    public static void contains(String text, String... parts) {
        for (String part : parts) {
            assertTrue(text.contains(part), () -> "No '" + part + "' in: " + text);
        }
    }

    public static void eventually(String what, Callable<Boolean> condition) throws Exception {
        Instant deadline = Instant.now().plusSeconds(60);
        while (!condition.call()) {
            assertTrue(Instant.now().isBefore(deadline), "Timed out waiting for " + what);
            Thread.sleep(25);
        }
    }

    /** Each row's values joined by "|", with NULL as "∅", sorted. Decimals are plain, the rest as the driver spells it. */
    public static List<String> rows(ResultSet result) throws SQLException {
        try (result) {
            List<String> rows = new ArrayList<>();
            while (result.next()) {
                var row = new StringJoiner("|");
                for (int i = 1; i <= result.getMetaData().getColumnCount(); i++) {
                    Object value = result.getObject(i) instanceof BigDecimal exact ? exact : result.getString(i);
                    row.add(
                            value == null
                                    ? "∅"
                                    : value instanceof BigDecimal number ? number.toPlainString() : value.toString());
                }
                rows.add(row.toString());
            }
            Collections.sort(rows);
            return rows;
        }
    }
}
