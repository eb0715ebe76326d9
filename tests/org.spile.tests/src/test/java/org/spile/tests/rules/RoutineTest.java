package org.spile.tests.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.spile.api.Cancellation;
import org.spile.api.Registry;
import org.spile.tests.support.Db;
import org.spile.tests.support.Duck;
import org.spile.tests.support.Expect;
import org.spile.tests.support.OnDisk;
import org.spile.tests.support.SapSystem;

class RoutineTest extends OnDisk {
    private Db db;

    @BeforeEach
    void addItems() {
        db = source("h2", "--client 100");
        new SapSystem(db)
                .table(
                        "T",
                        "*MANDT CLNT 3, *ID INT4 10, BUKRS CHAR 4, TXT CHAR 8, BUDAT DATS 8, AMT CURR 13 2 T-WAERS, WAERS CUKY 5");
        db.execute("INSERT INTO TCURX VALUES ('JPY', 0)", """
                INSERT INTO T VALUES ('100', 1, '1000', 'first', '20240131', 10.05, 'JPY'),
                    ('100', 2, '2000', 'second', '20250231', 1, 'EUR'), ('100', 3, '3000', ' ', '00000000', 2.5, 'EUR')""");
    }

    @Test
    void itChangesValuesAndSkippedRowsAreCountedWhateverIsWrongWithThem() throws IOException {
        Path routine = routine(
                "\uFEFFif (record.text(\"BUKRS\").equals(\"2000\")) skip();\r\nreturn value.toUpperCase(Locale.ROOT);\r\n");
        project.create("Z", "T", "--header --set BUKRS.remove=true --rule TXT=routine:" + routine);
        Files.delete(routine);
        JsonObject request = project.json("run Z").getAsJsonArray().get(0).getAsJsonObject();
        assertEquals(List.of("1|FIRST", "3|"), select("ID, TXT", "Z"));
        assertEquals(
                List.of(3, 1, 2),
                Stream.of("rowsRead", "rowsSkipped", "rowsWritten")
                        .map(count -> request.get(count).getAsInt())
                        .toList());
        Expect.contains(project.ok("test Z"), "first -> FIRST", "routines skip 1");
        Path file = project.root.resolve("extractors/Z.xml");
        Expect.contains(Files.readString(file), "skip();\nreturn value");
        project.ok("set Z TXT.rule=direct");
        assertFalse(Files.readString(file).contains("skip"));
    }

    @Test
    void theValueIsWhatTheFieldWouldHaveGot() throws IOException {
        project.load(
                "Z",
                "T",
                "--header --rule AMT=routine:" + routine("return value.negate();") + " --rule BUDAT=routine:"
                        + routine(
                                "if (record.decimal(\"id\").intValue() == 2) return skip();\nreturn value == null ? LocalDate.EPOCH : value.plusDays(1);"));
        assertEquals(List.of("-1005.00000|2024-02-01", "-2.50000|1970-01-01"), select("AMT, BUDAT", "Z"));
        project.ok(
                "set Z BUDAT.stored=true BUDAT.code=%s",
                "return value.startsWith(\"2025\") ? null : record.date(\"BUDAT\");");
        project.ok("activate Z");
        project.ok("run Z");
        assertEquals(List.of("1|2024-01-31", "2|∅", "3|∅"), select("ID, BUDAT", "Z"));
    }

    @Test
    void aFieldWithoutASourceCanReadAnyFieldByAComputedName() throws IOException {
        project.load(
                "Z",
                "T",
                "--header --set BUDAT.remove=true --field BOTH --rule BOTH=routine:"
                        + routine(
                                "return List.of(\"BUKRS\", \"WAERS\").stream().map(record::text).reduce(\"\", String::concat);"));
        assertEquals(List.of("1000JPY", "2000EUR", "3000EUR"), select("\"BOTH\"", "Z"));
    }

    @Test
    void aMistakeIsNamedWithItsLine() throws IOException {
        String create = "extractor create Z --source SRC:T --storage OUT --rule TXT=routine:%s";
        Expect.contains(
                project.fails(3, create, routine("// record.text(\"NONE\")\nreturn valu;")), "TXT", "line 2", "valu");
        Expect.contains(
                project.fails(3, create, routine("int i = 1;\n\nreturn record.text(\"BUKR\");")),
                "line 3",
                "Did you mean BUKRS?");
        Expect.contains(project.fails(3, create, routine("return 1;")), "int to String");
        Expect.contains(project.fails(3, create, routine("value.trim();\nvalue.trim();\n")), "line 2", "must return");
        Expect.contains(
                project.fails(
                        2,
                        create,
                        Files.writeString(folder.resolve("latin"), "return \"ä\";", StandardCharsets.ISO_8859_1)),
                "UTF-8");
        Expect.contains(project.fails(2, create, folder.resolve("none")), "no such file");
    }

    @Test
    void anExceptionStopsTheRequestEvenWhereUnfitValuesMayBecomeNull() throws IOException {
        project.create(
                "Z",
                "T",
                "--set BUDAT.remove=true --set TXT.unfit=null --rule TXT=routine:"
                        + routine("String text = value;\nreturn text.substring(1);"));
        Expect.contains(project.fails(1, "run Z"), "line 2", "ID='3'", "StringIndexOutOfBoundsException");
        assertEquals(List.of(), Duck.dataFiles(table("Z")));
    }

    @Test
    void aResultIsNeverCut() throws IOException {
        project.create("Z", "T", "--set BUDAT.remove=true --rule TXT=routine:" + routine("return value + value;"));
        Expect.contains(project.fails(1, "run Z"), "ID='1'", "'firstfirst'", "CHAR(8)");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "while (true) { try { value.trim(); } catch (Throwable any) { } }",
                "Thread.sleep(Long.MAX_VALUE); return value;"
            })
    void cancelEndsARoutineThatNeverReturns(String endless) throws Exception {
        project.create("Z", "T", "--rule TXT=routine:" + routine(endless));
        var cancellation = new Cancellation();
        var run = CompletableFuture.supplyAsync(() -> project.run(Registry.onClassPath(), cancellation, "run Z"));
        Expect.eventually("the routine to start", RoutineTest::isRoutineRunning);
        cancellation.cancel();
        assertEquals(130, run.get().exitCode());
        Expect.eventually("the routine to end", () -> !isRoutineRunning());
    }

    @Test
    void skippingKeepsTheOtherRowsWholeAcrossBatches() throws IOException {
        db.execute(
                "DELETE FROM T",
                "INSERT INTO T SELECT '100', X, 'B' || MOD(X, 7), REPEAT('x', MOD(X, 9)), CASEWHEN(MOD(X, 5) = 0, '00000000', '20240131'), X, 'EUR' FROM SYSTEM_RANGE(1, 5000)");
        project.load(
                "Z",
                "T",
                "--format parquet --rule ID=routine:"
                        + routine("if (value % 11 < 3 || value > 1000 && value < 3500) skip();\nreturn value;"));
        assertEquals(
                db.rows(
                        "SELECT ID, BUKRS, TXT, CASEWHEN(BUDAT = '00000000', NULL, '2024-01-31') FROM T WHERE NOT (MOD(ID, 11) < 3 OR ID > 1000 AND ID < 3500)"),
                select("ID, BUKRS, TXT, BUDAT", "Z"));
    }

    private static boolean isRoutineRunning() {
        return Thread.getAllStackTraces().values().stream()
                .flatMap(Stream::of)
                .anyMatch(frame -> frame.getClassName().equals("UserRoutine"));
    }

    private Path routine(String code) throws IOException {
        return Files.writeString(Files.createTempFile(folder, "routine", ".java"), code);
    }
}
