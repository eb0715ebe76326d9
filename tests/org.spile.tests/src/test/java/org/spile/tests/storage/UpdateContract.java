package org.spile.tests.storage;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.spile.tests.support.Expect;

/** Enable update, on every storage. */
abstract class UpdateContract extends StorageContract {
    @Test
    void eachKeyKeepsItsNewestRowAndFlaggedRowsGo() {
        source.execute(
                "DROP TABLE ITEMS",
                "CREATE TABLE ITEMS (ID VARCHAR(3) PRIMARY KEY, GRP VARCHAR(20), TXT VARCHAR(40), GLDELFLAG VARCHAR(1))",
                "INSERT INTO ITEMS VALUES ('a', 'A', 'one', NULL), ('A', 'A', 'two', ''), ('a ', 'B', 'three', NULL), ('k', 'C', 'kept', NULL), ('x', 'C', 'never', 'D')");
        load("--enable-update --keep-requests");
        source.execute(
                "DELETE FROM ITEMS",
                "INSERT INTO ITEMS VALUES ('a', 'B', 'changed', NULL), ('A', 'A', 'two', 'D'), ('n', 'C', 'new', NULL)");
        project.ok("run Z");
        List<String> current = List.of("a |B|three", "a|B|changed", "k|C|kept", "n|C|new");
        assertEquals(current, rows());

        project.ok("compact Z");
        assertEquals("No row is superseded.", project.ok("compact Z").strip());
        assertEquals(current, rows());
        assertEquals(
                4,
                project.json("browse Z")
                        .getAsJsonObject()
                        .getAsJsonArray("rows")
                        .size());
    }

    @Test
    void withoutKeptRequestsAFullLoadAlsoRemovesWhatTheSourceLost() {
        load("--enable-update");
        source.execute("DELETE FROM ITEMS WHERE ID = 4", "UPDATE ITEMS SET TXT = 'new' WHERE ID = 1");
        project.ok("run Z");
        assertEquals(sourceRows(), rows());
        project.ok("set Z enable-update=false");
        Expect.contains(project.fails(3, "activate Z"), "Enable update", "--recreate");
    }

    @Test
    void everyTypeComesBackAsItWent() {
        source.execute(
                "CREATE TABLE KINDS (ID INT PRIMARY KEY, TXT VARCHAR(30), N DECIMAL(25, 9), F DOUBLE, B BOOLEAN, D DATE, TS TIMESTAMP, L BIGINT)");
        source.insert(
                "KINDS",
                List.of(
                        List.of(
                                1,
                                "a\nb\rc\u0001d,\"e\\\t𝄞\\N",
                                new BigDecimal("-1234567890123456.000000025"),
                                0.25,
                                true,
                                LocalDate.of(1, 1, 1),
                                LocalDateTime.of(2011, 12, 30, 2, 30, 0, 1000),
                                7),
                        List.of(
                                2,
                                "",
                                BigDecimal.ZERO,
                                -1.5e10,
                                false,
                                LocalDate.of(1582, 10, 10),
                                LocalDateTime.of(9999, 12, 31, 23, 59, 59),
                                Long.MIN_VALUE),
                        Arrays.asList(3, null, null, null, null, null, null, null)));
        project.load("K", "KINDS", tableOptions());
        assertEquals(
                List.of(
                        "1|a\nb\rc\u0001d,\"e\\\t𝄞\\N|-1234567890123456.000000025|0001-01-01|2011-12-30 02:30:00|7",
                        "2||0.000000000|1582-10-10|9999-12-31 23:59:59|-9223372036854775808",
                        "3|∅|∅|∅|∅|∅"),
                select(
                        "ID, TXT, N, CAST(D AS " + textType() + "), SUBSTR(CAST(TS AS " + textType() + "), 1, 19), L",
                        "K"));
        JsonArray first = project.json("browse K")
                .getAsJsonObject()
                .getAsJsonArray("rows")
                .get(0)
                .getAsJsonArray();
        assertEquals(
                List.of("0.25", "true", "0001-01-01", "2011-12-30T02:30:00.000001"),
                first.asList().subList(3, 7).stream()
                        .map(JsonElement::getAsString)
                        .toList());
    }

    @Test
    void theBrowserPagesThroughEveryRowOnce() {
        load("");
        List<String> ids = new ArrayList<>();
        for (int offset : new int[] {0, 3}) {
            JsonObject page =
                    project.json("browse Z --rows 3 --offset " + offset).getAsJsonObject();
            assertEquals(offset == 0, page.get("more").getAsBoolean());
            page.getAsJsonArray("rows")
                    .forEach(row -> ids.add(row.getAsJsonArray().get(0).getAsString()));
        }
        assertEquals(List.of("1", "2", "3", "4"), ids.stream().sorted().toList());
    }

    String textType() {
        return "VARCHAR(40)";
    }
}
