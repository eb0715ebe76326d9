package org.spile.tests.bw;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.spile.tests.support.Duck;
import org.spile.tests.support.Expect;

class DsoTest extends InBw {
    private static final String FIELDS = "K CHAR 4, RECORDMODE CHAR 1, TXT CHAR 9, AMOUNT CURR 17 2 -CUR, CUR CUKY 5";

    private final Map<String, List<Object>> active = new TreeMap<>();
    private String activeTable = "/BIC/AZD00";
    private String logTable = "/BIC/B1";
    private int activations;

    @ParameterizedTest
    @CsvSource({"h2, false", "postgres, false", "mariadb, false", "postgres, true"})
    void randomActivationsEndWithTheTargetEqualToTheActiveTable(String kind, boolean advanced) {
        create(kind, advanced);
        var random = new Random(7);
        activate(randomChanges(random));
        project.load("Z", "ZD", "--header --enable-update");
        project.load("IMAGES", "dso/zd", "--header");
        project.load("LAST", "ZD", "--header --rule RECORDMODE=unique-recordmode");
        for (int round = 0; round < 5; round++) {
            for (int i = random.nextInt(4); i > 0; i--) {
                activate(randomChanges(random));
            }
            List.of("Z", "IMAGES", "LAST").forEach(name -> project.ok("run " + name));
            List<String> expected =
                    db.rows("SELECT `K`, `TXT`, CAST(`AMOUNT` * 100 AS INTEGER) FROM `" + activeTable + "`");
            String images = Duck.files(table("IMAGES"));
            assertEquals(expected, select("K, TXT, AMOUNT::INT", "Z"));
            assertEquals(
                    expected,
                    Duck.rows("SELECT K, TXT, SUM(AMOUNT::INT) S FROM " + images + " GROUP BY ALL HAVING S <> 0"));
            assertEquals(
                    expected,
                    Duck.rows("SELECT K, TXT, AMOUNT::INT FROM " + Duck.files(table("LAST"))
                            + " QUALIFY RANK() OVER (PARTITION BY K ORDER BY GLREQUEST DESC) = 1 AND GLDELFLAG = ''"));
        }
        List.of("Z", "IMAGES", "LAST").forEach(name -> project.ok("verify " + name));
        db.execute("UPDATE `" + activeTable + "` SET `AMOUNT` = -`AMOUNT`");
        Expect.contains(project.fails(1, "verify IMAGES"), "Changed: " + active.size());
        project.ok("verify IMAGES --repair");
        project.ok("verify IMAGES");
    }

    @Test
    void onlyTheTickedImagesOfFinishedActivationsArriveInTheirOrder() throws IOException {
        create("h2", false);
        project.load("Z", "ZD", "--header --set before-images=false");
        activate(Map.of("A", 1));
        activate(Map.of("A", 2));
        activate(Map.of("A", 3));
        db.execute("UPDATE RSODSACTREQ SET STATUS = '1' WHERE ACTREQUEST = 'ODSR_7'");
        project.ok("run Z");
        assertEquals(
                List.of("A,N,t1", "A,\"\",t2"),
                csv("Z").lines()
                        .skip(1)
                        .map(line -> line.replaceFirst("(,t\\d).*", "$1"))
                        .toList());
        Expect.contains(project.fails(1, "run Z --replace"), "is being activated");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "DELETE FROM `/BIC/B1` WHERE REQUEST <> 'ODSR_6'",
                "DELETE FROM RSODSACTREQ WHERE ACTREQUEST = 'ODSR_8'"
            })
    void aPurgeOrRollbackThatLeavesAGapAsksForAReload(String harm) {
        create("h2", false);
        activate(Map.of("A", 1));
        activate(Map.of("B", 1));
        project.load("Z", "ZD", "--header --enable-update");
        db.execute("DELETE FROM RSODSACTREQ WHERE ACTREQUEST = 'ODSR_9'", "DELETE FROM `/BIC/B1`");
        project.ok("run Z");
        activate(Map.of("C", 1));
        activate(Map.of("D", 1));
        db.execute(harm);
        Expect.contains(project.fails(1, "run Z"), "has a gap", "--replace");
        project.ok("run Z --replace");
        assertEquals(List.of("A", "B", "C", "D"), select("K", "Z"));
    }

    @Test
    void variantsAreGeneratedAndTheDeltaTypeIsNotTheUsers() {
        create("h2", false);
        activate(Map.of("A", 1, "B", 2, "C", 3));
        Expect.contains(
                project.fails(3, "extractor create X --source SRC:ZD --storage OUT --delta full"), "'changelog'");
        Expect.contains(
                project.fails(
                        3, "extractor create X --source SRC:TCURX --storage OUT --rule CURRKEY=unique-recordmode"),
                "does not work with");
        project.create("Z", "ZD", "--header --enable-update --select K");
        Expect.contains(project.ok("test Z"), "t3");
        project.ok("variant generate Z --field K --prefix P --mode count --limit 2");
        project.ok("run Z");
        activate(Map.of("A", 0, "C", 4));
        project.ok("delta hand-over Z");
        project.ok("run Z");
        assertEquals(List.of("B|t2", "C|t4"), select("K, TXT", "Z"));
        db.execute("ALTER TABLE RSODSACTREQ DROP COLUMN ACTREQUEST");
        Expect.contains(project.fails(1, "run Z"), "RSODSACTREQ has no field ACTREQUEST");
    }

    @Test
    void aDsoWithNoChangeLogGoesByItsRequestsOrLoadsInFull() {
        connect("postgres");
        put("RSOADSO", "ADSONM OBJVERS ACTIVATE_DATA CUBEDELTAONLY", "ZIN,A,,", "ZCU,A,X,X");
        put(
                "RSPMREQUEST",
                "REQUEST_TSN DATATARGET STORAGE REQUEST_STATUS REQUEST_IS_IN_PROCESS",
                "1,ZIN,AQ,GG,N",
                "2,ZIN,AQ,GG,Y",
                "1,ZCU,AQ,GR,N");
        for (String table : List.of("/BIC/AZIN1", "/BIC/AZCU1")) {
            sap.table(table, "*REQTSN NUMC 23, *RECORD INT4 10, K CHAR 4");
            db.insert(table, List.of(List.of("1", 1, "A"), List.of("2", 1, "B")));
        }
        sap.table("/BIC/AZCU2", "*K CHAR 4");
        db.insert("/BIC/AZCU2", List.of(List.of("A")));
        project.load("Z", "ZIN", "--header");
        project.load("BOTH", "ZCU", "--header");
        assertEquals(List.of("A"), select("K", "Z"));
        assertEquals(List.of("A", "A"), select("K", "BOTH"));
        db.execute("UPDATE `RSPMREQUEST` SET `REQUEST_IS_IN_PROCESS` = 'N'");
        project.ok("run Z");
        project.ok("verify Z");
        assertEquals(List.of("A", "B"), select("K", "Z"));
        db.execute("DELETE FROM `/BIC/AZIN1` WHERE `K` = 'A'");
        Expect.contains(project.fails(1, "run Z"), "deleted", "--replace");
    }

    private void create(String kind, boolean advanced) {
        connect(kind);
        if (advanced) {
            activeTable = "/BIC/AZD2";
            logTable = "/BIC/AZD3";
            put("RSOADSO", "ADSONM OBJVERS ACTIVATE_DATA", "ZD,A,X");
        } else {
            addDso("ZD", " ", logTable);
        }
        sap.table(activeTable, "*" + FIELDS)
                .table(
                        logTable,
                        (advanced ? "*REQTSN NUMC 23" : "*REQUEST CHAR 30") + ", *DATAPAKID NUMC 6, *RECORD INT4 10, "
                                + FIELDS);
    }

    private static Map<String, Integer> randomChanges(Random random) {
        Map<String, Integer> changes = new TreeMap<>(Map.of("Z", 1 + random.nextInt(9)));
        random.ints(5, 0, 8).forEach(key -> changes.put("K" + key, random.nextInt(4)));
        return changes;
    }

    /** As BW does it. An amount of 0 deletes; the others are yen. A standard DSO's request names fall, so that they give no order. */
    private void activate(Map<String, Integer> changes) {
        boolean advanced = logTable.endsWith("3");
        String id = advanced ? "202401010000000000000" + (10 + ++activations) : "ODSR_" + (10 - ++activations);
        List<List<Object>> images = new ArrayList<>();
        new TreeMap<>(changes).forEach((key, amount) -> {
            List<Object> old = active.remove(key);
            if (old != null) {
                images.add(
                        List.of(key, amount == 0 ? "R" : "X", old.get(2), ((BigDecimal) old.get(3)).negate(), "JPY"));
            }
            if (amount != 0) {
                active.put(key, List.of(key, " ", "t" + amount, BigDecimal.valueOf(amount, 2), "JPY"));
                images.add(List.of(key, old == null ? "N" : " ", "t" + amount, BigDecimal.valueOf(amount, 2), "JPY"));
            }
        });
        db.insert(
                logTable,
                IntStream.range(0, images.size())
                        .map(i -> images.size() - 1 - i)
                        .mapToObj(i -> Stream.concat(Stream.of(id, "00000" + i / 3, i % 3), images.get(i).stream())
                                .toList())
                        .toList());
        db.execute("DELETE FROM `" + activeTable + "`");
        db.insert(activeTable, List.copyOf(active.values()));
        if (advanced) {
            put(
                    "RSPMREQUEST",
                    "REQUEST_TSN DATATARGET STORAGE REQUEST_STATUS REQUEST_IS_IN_PROCESS",
                    id + ",ZD,AT,GG,N");
        } else {
            String rest = "," + id + ",A,0," + (20240101000000L + activations);
            noteActivations("ZD,DTPR_A" + rest, "ZD,DTPR_B" + rest);
        }
    }
}
