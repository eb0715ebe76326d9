package org.spile.tests.deltas;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.spile.tests.support.Db;
import org.spile.tests.support.Expect;
import org.spile.tests.support.OnDisk;
import org.spile.tests.support.SapSystem;

/** Deltas by date, timestamp, value and distinct value, into a table that shows every delivery. */
class WatermarkTest extends OnDisk {
    private Db source;

    @ParameterizedTest
    @CsvSource({"postgres, timestamp:AT", "postgres, value:ID", "mariadb, timestamp:AT", "h2, value:ID"})
    void aLateCommitArrivesOnce(String kind, String delta) throws SQLException {
        load(kind, delta, "(40, '2024-05-01 08:59:00', 'old')");
        try (Connection slow = source.connect();
                Statement statement = slow.createStatement()) {
            slow.setAutoCommit(false);
            statement.execute("INSERT INTO T VALUES (41, '2024-05-01 09:00:00', 'a')");
            source.execute("INSERT INTO T VALUES (42, '2024-05-01 09:00:05', 'b')");
            project.ok("run Z");
            slow.commit();
        }
        project.ok("run Z");
        project.ok("run Z");
        assertEquals(List.of("40", "41", "42"), select("ID", "Z"));
    }

    @Test
    void aFutureValueAndARepeatedHourHideNothing() {
        load("h2", "timestamp:AT", "(1, '2023-10-29 02:40:00.123456', 'summer'), (2, '9999-12-31 00:00:00', 'future')");
        Expect.contains(project.ok("delta show Z"), "02:40:00.123456");
        source.execute("INSERT INTO T VALUES (3, '2023-10-29 02:10:00', 'winter')");
        Expect.contains(project.ok("delta pending Z"), "1 row");
        project.ok("run Z");
        assertEquals(List.of("1", "2", "3"), select("ID", "Z"));
    }

    @Test
    void aRowThatChangesBackArrivesEachTime() {
        load("h2", "timestamp:AT", "(1, '2024-01-01 00:00:00', 'a')");
        for (String text : List.of("b", "a")) {
            source.execute("UPDATE T SET TXT = '" + text + "'");
            project.ok("run Z");
            project.ok("run Z");
        }
        assertEquals(List.of("a", "a", "b"), select("TXT", "Z"));
        Expect.contains(project.ok("verify Z"), "1 current row");
    }

    @ParameterizedTest
    @ValueSource(strings = {"h2", "postgres"})
    void sapDatesOfTodayArriveOnceAndEmptyOnesByTheSecondField(String kind) {
        String today = LocalDate.now().format(DateTimeFormatter.BASIC_ISO_DATE);
        source = Db.of(kind, folder);
        new SapSystem(source).table("ZT", "*MANDT CLNT 3, *K CHAR 4, AEDAT DATS 8, ERDAT DATS 8");
        source.addTo(project, "source add SRC", "--client 100");
        source.insert("ZT", List.of(List.of("100", "K1", today, "20200101")));
        project.load("Z", "ZT", "--header --delta date:AEDAT,ERDAT");
        project.load("ONE", "ZT", "--header --delta date:AEDAT");
        source.insert(
                "ZT",
                List.of(
                        List.of("100", "K2", today, "20200101"),
                        List.of("100", "K3", "00000000", today),
                        List.of("200", "K4", today, today)));
        project.ok("run Z");
        project.ok("run Z");
        assertEquals(List.of("K1", "K2", "K3"), select("K", "Z"));
        Expect.contains(project.ok("run ONE"), "1 row without a value in AEDAT cannot be tracked");
    }

    @Test
    void itemsFollowTheirHeadersDateAndTimeAndPackedStampsKeepTheirDigits() {
        source = Db.of("postgres", folder);
        var sap = new SapSystem(source);
        sap.table("BKPF", "*MANDT CLNT 3, *BELNR CHAR 10, CPUDT DATS 8, CPUTM TIMS 6");
        sap.table("BSEG", "*MANDT CLNT 3, *BELNR CHAR 10, *BUZEI NUMC 3, STAMP DEC 21 7");
        source.addTo(project, "source add SRC", "--client 100");
        source.execute(
                "INSERT INTO `BKPF` VALUES ('100', 'A', '20240101', '120000'), ('100', 'B', '20240301', '120000')",
                "INSERT INTO `BSEG` VALUES ('100', 'A', '001', 0), ('100', 'B', '001', 20240301120000.1234567)");
        project.load("Z", "BSEG", "--header --delta timestamp:BKPF-CPUDT,BKPF-CPUTM");
        project.load("P", "BSEG", "--header --delta timestamp:STAMP");
        Expect.contains(project.ok("delta show P"), "12:00:00.1234567");
        source.execute(
                "INSERT INTO `BKPF` VALUES ('100', 'C', '20240301', '113000')",
                "INSERT INTO `BSEG` VALUES ('100', 'C', '001', 20240301113000), ('100', 'A', '002', 0)");
        project.ok("run Z");
        project.ok("run P");
        assertEquals(List.of("A|001", "B|001", "C|001"), select("BELNR, BUZEI", "Z"));
        assertEquals(select("BELNR, BUZEI", "Z"), select("BELNR, BUZEI", "P"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"h2", "mariadb"})
    void lateRowsOfASeenValueAreNoticedByItsCount(String kind) {
        load(kind, "distinct:TXT", "(1, NULL, 'run 1'), (2, NULL, NULL)");
        source.execute("INSERT INTO T VALUES (3, NULL, 'run 2'), (4, NULL, 'run 1'), (5, NULL, NULL)");
        Expect.contains(project.ok("run Z"), "'run 1'");
        Expect.contains(project.ok("run Z"), "No changes");
        assertEquals(List.of("1", "2", "3", "4", "5"), select("ID", "Z"));
    }

    @Test
    void thePointerCanBeInitialisedSetAndReset() {
        create("h2", "timestamp:AT", "(1, '2024-01-01 00:00:00', 'a'), (2, '2024-02-01 00:00:00', 'b')");
        project.ok("run Z --init-only");
        project.ok("run Z");
        assertEquals(List.of(), select("ID", "Z"));
        Expect.contains(project.fails(1, "run Z --init-only"), "pointer already");
        Expect.contains(project.fails(1, "delta set Z yesterday"), "is no pointer");
        project.ok("delta set Z 2024-01-15");
        project.ok("run Z");
        assertEquals(List.of("2"), select("ID", "Z"));
        project.ok("delta reset Z");
        Expect.contains(project.ok("delta pending Z"), "loads everything", "2 rows");
        project.ok("run Z");
        project.ok("run Z --replace");
        assertEquals(List.of("1", "2"), select("ID", "Z"));
    }

    @Test
    void aRequestThatIsTakenBackComesAgain() {
        load("h2", "value:ID", "(1, NULL, 'a')");
        source.execute("INSERT INTO T VALUES (2, NULL, 'b')");
        project.ok("run Z");
        project.ok("take-back Z 2");
        project.ok("run Z");
        assertEquals(List.of("1", "2"), select("ID", "Z"));
    }

    @Test
    void aSourceThatWentBackwardsStopsTheRun() {
        load(
                "h2",
                "timestamp:AT",
                "(1, '2024-01-01 00:00:00', 'a'), (2, '2024-02-01 00:00:00', 'b'), (3, '2024-02-01 00:00:01', 'c')");
        source.execute("DELETE FROM T WHERE ID > 1");
        Expect.contains(project.fails(1, "run Z"), "gone backwards", "--replace");
    }

    @ParameterizedTest
    @ValueSource(strings = {"timestamp:AT", "value:ID", "distinct:TXT", "trigger"})
    void aGeneratedSetHandsOverWithNoReload(String delta) {
        create(
                "h2",
                delta + " --select ID",
                IntStream.rangeClosed(1, 30)
                        .mapToObj(id -> "(" + 2 * id + ", '2024-01-01 00:00:00', 'a')")
                        .collect(Collectors.joining(", ")));
        project.ok("variant generate Z --field ID --prefix P --mode count --limit 3");
        Expect.contains(project.fails(3, "delta hand-over Z"), "Run Z first");
        project.ok("run Z");
        source.execute("INSERT INTO T VALUES (3, '2024-01-01 00:00:00', 'a'), (99, '2024-01-02 00:00:00', 'b')");
        project.ok("delta hand-over Z");
        Expect.contains(project.ok("run Z"), "DELTA", "Took over from 3 variants");
        Expect.contains(project.ok("run Z"), "No changes");
        assertEquals(source.rows("SELECT ID FROM T"), select("ID", "Z"));
        project.ok("run Z --replace");
        assertEquals(source.rows("SELECT ID FROM T"), select("ID", "Z"));
    }

    @Test
    void verifyFindsAHardDeleteAndTheRowMayComeBack() {
        load("h2", "value:ID", "(1, NULL, 'a'), (2, NULL, 'b')");
        source.execute("DELETE FROM T WHERE ID = 1");
        Expect.contains(project.fails(1, "verify Z"), "Extra in the target: 1 key");
        project.ok("verify Z --repair --delete");
        assertEquals(List.of("2"), select("ID", "Z"));
        source.execute("INSERT INTO T VALUES (1, NULL, 'a')");
        project.ok("run Z");
        assertEquals(List.of("1", "2"), select("ID", "Z"));
    }

    @Test
    void aDeltaThatDoesNotSuitIsRefused() {
        create("h2", "full", "(1, NULL, 'a')");
        source.execute("CREATE VIEW V AS SELECT * FROM T");
        Map.of(
                        "T --delta date",
                        "needs the field",
                        "T --delta date:NOPE",
                        "NOPE",
                        "T --delta value:AT",
                        "needs a number",
                        "T --delta weekly",
                        "weekly",
                        "V --delta value:ID",
                        "needs a key",
                        "T --delta trigger:ID",
                        "takes no field",
                        "T --rule TXT=delete-flag",
                        "does not work with")
                .forEach((given, message) -> Expect.contains(
                        project.run("extractor create X --storage OUT --source SRC:" + given)
                                .err(),
                        message));
        Expect.contains(project.fails(3, "run Z --init-only"), "no pointer");
    }

    private void load(String kind, String delta, String rows) {
        create(kind, delta, rows);
        project.ok("run Z");
    }

    private void create(String kind, String delta, String rows) {
        source = source(kind, "");
        source.execute(
                "CREATE TABLE T (`ID` INT PRIMARY KEY, `AT` "
                        + (kind.equals("mariadb") ? "DATETIME(6)" : "TIMESTAMP(6)") + ", `TXT` VARCHAR(20))",
                "INSERT INTO T VALUES " + rows);
        project.create("Z", "T", "--header --delta " + delta);
    }
}
