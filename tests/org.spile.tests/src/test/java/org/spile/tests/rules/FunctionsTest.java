package org.spile.tests.rules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.spile.tests.support.Db;
import org.spile.tests.support.Expect;
import org.spile.tests.support.OnDisk;
import org.spile.tests.support.SapSystem;

class FunctionsTest extends OnDisk {
    private Db db;
    private SapSystem sap;

    @BeforeEach
    void addSystem() {
        db = source("h2", "--client 100");
        sap = new SapSystem(db);
    }

    @Test
    void fiscalYearAndPeriodFollowEachCompanysVariant() {
        sap.table("T", "*MANDT CLNT 3, *BUKRS CHAR 4, *BUDAT CHAR 8")
                .table("T001", "*MANDT CLNT 3, *BUKRS CHAR 4, PERIV CHAR 2")
                .table("T009", "*MANDT CLNT 3, *PERIV CHAR 2, XKALE CHAR 1, XJABH CHAR 1")
                .table(
                        "T009B",
                        "*MANDT CLNT 3, *PERIV CHAR 2, *BDATJ NUMC 4, *BUMON NUMC 2, *BUTAG NUMC 2, POPER NUMC 3, RELJR CHAR 2");
        db.execute(
                "INSERT INTO T001 VALUES ('100', 'A', 'K4'), ('100', 'B', 'V3'), ('100', 'C', 'WK')",
                "INSERT INTO T009 VALUES ('100', 'K4', 'X', ' '), ('100', 'V3', ' ', ' '), ('100', 'WK', ' ', 'X'), ('200', 'V3', 'X', ' ')",
                """
                INSERT INTO T009B VALUES ('100', 'V3', '0000', '02', '28', '011', '-1'), ('100', 'V3', '0000', '03', '31', '012', '-1'), ('100', 'V3', '0000', '04', '30', '001', '0'),
                    ('100', 'WK', '2024', '12', '28', '012', '0'), ('100', 'WK', '2024', '12', '31', '001', '+1')""",
                """
                INSERT INTO T VALUES ('100', 'A', '20240210'), ('100', 'A', '00000000'), ('100', 'B', '20240210'), ('100', 'B', '20240229'), ('100', 'B', '20240401'),
                    ('100', 'C', '20241228'), ('100', 'C', '20241229')""");
        project.load(
                "Z",
                "T",
                "--header --field FY=BUDAT --field FP=BUDAT --rule FY=function:fiscal-year --rule FP=function:fiscal-period");
        assertEquals(
                List.of(
                        "A|00000000|∅|∅",
                        "A|20240210|2024|002",
                        "B|20240210|2023|011",
                        "B|20240229|2023|011",
                        "B|20240401|2024|001",
                        "C|20241228|2024|012",
                        "C|20241229|2025|001"),
                select("BUKRS, BUDAT, FY, FP", "Z"));
        db.execute("INSERT INTO T VALUES ('100', 'C', '20250101')");
        Expect.contains(project.fails(1, "run Z"), "BUDAT='20250101'", "'WK'", "T009B");
    }

    @Test
    void datesTimesAndPackedStampsBecomeTimestamps() {
        sap.table("T", "*ID INT4 10, D DATS 8, U TIMS 6, P DEC 21 7");
        db.execute(
                "INSERT INTO T VALUES (1, '20240131', '240000', 20241027023000.1234560), (2, '00000000', '120000', 0), (3, '20240331', '023059', 99991231235959)");
        project.load("Z", "T", "--header --rule D=function:timestamp:U --rule P=function:packed-timestamp");
        assertEquals(
                List.of(
                        "1|2024-02-01T00:00:00|2024-10-27T02:30:00.123456Z",
                        "2|∅|∅",
                        "3|2024-03-31T02:30:59|9999-12-31T23:59:59Z"),
                select("ID, D, P", "Z"));
        db.execute(
                "INSERT INTO T VALUES (4, '20240131', '126000', 20240230000000), (5, '20240231', '000000', 20240101000000.0000001)");
        Expect.contains(
                project.fails(3, "check Z --data"),
                "2 unfit values",
                "'126000' is not a time of day",
                "not a time of the calendar");
        db.execute("DELETE FROM T WHERE ID = 4", "UPDATE T SET D = '20240101' WHERE ID = 5");
        Expect.contains(project.fails(1, "run Z"), "finer than a microsecond");
        project.ok("set Z P.cut=true");
        Expect.contains(project.ok("test Z"), "-> 2024-01-01T00:00:00Z");
    }

    @Test
    void alphaMaskAndConstants() {
        sap.table("T", "*ID INT4 10, A CHAR 6");
        db.execute("INSERT INTO T VALUES (1, '0042'), (2, '0A𝄞2'), (3, ' '), (4, '7')");
        project.load(
                "Z",
                "T",
                "--header --field I=A --field O=A --field M=A --field C --field D --set D.type=DATE --rule I=function:alpha-in:8"
                        + " --rule O=function:alpha-out --rule M=function:mask:2 --rule C=function:constant:a:b --rule D=function:constant:2024-01-31");
        assertEquals(
                List.of("1|00000042|42|**42", "2|0A𝄞2|0A𝄞2|**𝄞2", "3|||", "4|00000007|7|*"),
                select("ID, I, O, M", "Z"));
        assertEquals(List.of("a:b|2024-01-31"), select("DISTINCT C, D", "Z"));
        Expect.contains(project.fails(3, "set Z A.rule=function:none"), "function:fiscal-year");
        Expect.contains(project.fails(3, "set Z ID.rule=function:constant:x"), "is no INT4");
    }

    /** Test case 2 of RFC 4231. */
    @Test
    void theHashIsAnHmacWhoseKeyIsStoredNowhere() throws IOException {
        sap.table("T", "*ID INT4 10, A CHAR 40");
        db.execute("INSERT INTO T VALUES (1, 'what do ya want for nothing?'), (2, ' ')");
        Expect.contains(
                project.fails(3, "extractor create Z --source SRC:T --storage OUT --rule A=function:hash"), "key-env");
        project.create("Z", "T", "--header --rule A=function:hash:HASH_KEY");
        Expect.contains(project.fails(1, "run Z"), "HASH_KEY");
        project.environment.put("HASH_KEY", "Jefe");
        project.ok("run Z");
        assertEquals(
                List.of("1|5bdcc146bf60754e6a042426089575c75a003f089d2739839dec58b964ec3843", "2|"),
                select("ID, A", "Z"));
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                assertFalse(new String(Files.readAllBytes(file), UTF_8).contains("Jefe"), file.toString());
            }
        }
    }
}
