package org.spile.tests.variants;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.spile.api.Cancellation;
import org.spile.api.data.BatchReader;
import org.spile.api.source.Input;
import org.spile.api.source.Query;
import org.spile.api.source.SourceSession;
import org.spile.cli.Main;
import org.spile.engine.Engine;
import org.spile.engine.Monitor;
import org.spile.engine.edit.Variants;
import org.spile.engine.generate.Generate;
import org.spile.tests.support.Db;
import org.spile.tests.support.Duck;
import org.spile.tests.support.Expect;
import org.spile.tests.support.OnDisk;
import org.spile.tests.support.SapSystem;

class GeneratorTest extends OnDisk {
    private static final List<String> TEXTS = List.of(
            "", " x", "0", "10", "9", "A", "a", "Ab", "aB", "b", "B ", "Ä", "z", "Z", "_", "-1", "é", "O'Neil", "100%");

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "h2;INT",
                "h2;VARCHAR(9)",
                "h2;VARCHAR_IGNORECASE(9)",
                "postgres;NUMERIC(9,2)",
                "postgres;VARCHAR(9)",
                "postgres;VARCHAR(9) COLLATE blind",
                "mariadb;VARCHAR(9)"
            })
    void randomSkewedRowsAreCoveredOnceByTheBestSplit(String kind, String type) {
        Db db = source(kind, "");
        if (kind.equals("postgres")) {
            db.execute("CREATE COLLATION blind (provider = icu, locale = 'und-u-ks-level2', deterministic = false)");
        }
        db.execute("CREATE TABLE `T` (`ID` INT PRIMARY KEY, `F` " + type + ")");
        project.create("Z", "T", "--header --select F");
        var random = new Random(type.hashCode());
        IntFunction<Object> value = number ->
                type.startsWith("VARCHAR") ? TEXTS.get(number % TEXTS.size()) : Integer.valueOf(7 * number - 40);
        Engine engine = project.engine();
        for (int round = 0; round < 12; round++) {
            int distinct = 1 + random.nextInt(18);
            int nulls = random.nextInt(3) * random.nextInt(40);
            db.execute("DELETE FROM `T`");
            db.insert(
                    "T",
                    IntStream.range(0, 150)
                            .mapToObj(id -> Arrays.asList(
                                    id,
                                    id < nulls
                                            ? null
                                            : value.apply((int) (distinct * Math.pow(random.nextDouble(), 3)))))
                            .toList());
            List<Long> groups = groupsInOrder(db);
            int count = 1 + random.nextInt(8);
            long limit = 1 + random.nextInt(70);
            List<Generate.Slice> even = plan(engine, Generate.Mode.COUNT, count);
            List<Generate.Slice> limited = plan(engine, Generate.Mode.ROWS, limit);
            assertBest(groups, count, rowsOf(engine, even));
            assertEquals(greedy(groups, limit), rowsOf(engine, limited), groups + " by " + limit);
            db.insert(
                    "T",
                    IntStream.range(-3, 22)
                            .mapToObj(late -> Arrays.asList(
                                    1000 + late, late == -3 ? null : value.apply(late < 0 ? 1000 - late : late)))
                            .toList());
            for (List<Generate.Slice> slices : List.of(even, limited)) {
                assertEquals(
                        db.rows("SELECT `ID` FROM `T`"),
                        ids(engine, slices).stream()
                                .flatMap(List::stream)
                                .sorted()
                                .toList());
            }
        }
        project.ok("variant generate Z --field F --prefix P --mode count --limit 5");
        project.ok("run Z");
        project.ok("run Z");
        assertEquals(db.rows("SELECT `ID` FROM `T`"), select("ID", "Z"));
    }

    @Test
    void sapsBlanksAndUnpaddedValuesHaveOneHomeAndTypedValuesArePadded() throws IOException {
        Db db = source("h2", "--client 100");
        new SapSystem(db)
                .table("T", "*MANDT CLNT 3, *ID INT4 10, KUNNR CHAR 10, BUDAT DATS 8")
                .domain("KUNNR", "ALPHA", " ", "");
        db.execute("""
                INSERT INTO T VALUES ('100', 1, NULL, NULL), ('100', 2, ' ', ' '), ('100', 3, '', '00000000'), ('100', 4, '0000004711', '20240101'),
                    ('100', 5, '12', '20250231'), ('100', 6, 'ABC', 'rubbish'), ('200', 7, 'X', '20240101')""");
        project.create("Z", "T", "--header --select KUNNR --select BUDAT --set BUDAT.type=CHAR(8)");
        for (String field : List.of("KUNNR", "BUDAT")) {
            assertEquals(
                    List.of(3, 1, 1, 1),
                    project
                            .json("variant generate Z --field " + field + " --prefix P --mode rows --limit 1")
                            .getAsJsonArray()
                            .asList()
                            .stream()
                            .map(slice -> slice.getAsJsonObject().get("rows").getAsInt())
                            .toList());
            project.ok("run Z --replace");
            assertEquals(List.of("1", "2", "3", "4", "5", "6"), select("ID", "Z"));
        }
        Path tooLong = Files.writeString(folder.resolve("long"), "4711\n".repeat(20_001));
        Expect.contains(project.fails(3, "variant create Z TYPED --values KUNNR=" + tooLong), "limit of 20,000 values");
        project.ok(
                "variant create Z TYPED --values KUNNR=%s",
                Files.writeString(folder.resolve("list"), "\uFEFF4711\u00A0\r\n\r\nABC\r\n"));
        assertEquals(
                2,
                project.json("test Z TYPED")
                        .getAsJsonObject()
                        .getAsJsonArray("rows")
                        .size());
    }

    @Test
    void sizesFollowTheLengthsOfTheRows() throws IOException {
        source("h2", "")
                .execute(
                        "CREATE TABLE T (ID INT PRIMARY KEY, TXT VARCHAR(5000)) AS SELECT X, REPEAT('ä', CASEWHEN(X > 4000, 1500, 10)) FROM SYSTEM_RANGE(1, 5000)");
        project.create("Z", "T", "--select ID");
        project.ok("variant generate Z --field ID --prefix P --mode size --limit 1");
        project.ok("run Z");
        List<Path> files = Duck.dataFiles(table("Z"));
        assertEquals(4, files.size());
        for (Path file : files) {
            assertTrue(Files.size(file) <= 1_000_000, file + " has " + Files.size(file));
        }
    }

    @Test
    void generatingAgainReplacesTheSetAndNeverDoubles() {
        source("h2", "").execute("CREATE TABLE T (ID INT PRIMARY KEY) AS SELECT X FROM SYSTEM_RANGE(1, 60)");
        project.ok("extractor create Z --source SRC:T --storage OUT --header");
        String generate = "variant generate Z --field ID --mode count ";
        Expect.contains(project.fails(3, generate + "--prefix A --limit 6"), "no selection field");
        project.ok("set Z ID.selection=true");
        Expect.contains(project.fails(3, generate + "--prefix A --limit 6"), "not active");
        project.ok("activate Z");
        project.ok(generate + "--prefix A --limit 6");
        project.ok("run Z");
        Expect.contains(project.run(generate + "--prefix B --limit 4").err(), "--replace");
        assertFalse(project.ok("list").contains("A_001"));
        Expect.contains(project.fails(1, "run Z"), "--replace");
        assertEquals(60, select("ID", "Z").size());
        project.ok("run Z --replace");
        assertEquals(List.of("60|60|4"), select("count(*), count(DISTINCT ID), count(DISTINCT GLREQUEST)", "Z"));
        project.ok("delete Z/B_002");
        Expect.contains(project.run("run Z").err(), "no longer cover every row");
    }

    @Test
    void boundsThatAreOutOfOrderAreCaughtBeforeTheyDouble() throws IOException {
        source("h2", "").execute("CREATE TABLE T (F VARCHAR(1)) AS VALUES 'a', 'b', 'c'");
        project.create("Z", "T", "--header --select F");
        project.ok("variant generate Z --field F --prefix P --mode count --limit 3");
        for (int number = 1; number <= 3; number++) {
            Path file = project.root.resolve("variants/Z/P_00" + number + ".xml");
            Files.writeString(file, Files.readString(file).replace("low=\"b\"", "low=\"d\""));
        }
        Expect.contains(project.fails(1, "run Z"), "twice");
        assertEquals(List.of("a", "b", "c"), select("F", "Z"));
    }

    @Test
    void millionsOfValuesFitASmallHeap() throws Exception {
        source("postgres", "").execute("CREATE VIEW t AS SELECT generate_series(1, 2000000) AS f");
        project.create("Z", "t", "--select f");
        assertEquals(
                0,
                project.start(
                                List.of("-Xmx40m"),
                                Main.class,
                                "variant generate Z --field f --prefix P --mode count --limit 4")
                        .waitFor(),
                project.processLog());
        Expect.contains(project.processLog(), "from 1500001");
    }

    private static void assertBest(List<Long> groups, int count, List<Long> slices) {
        assertEquals(Math.min(count, groups.size()), slices.size());
        assertEquals(smallestLargest(groups, slices.size()), Collections.max(slices), groups + " in " + count);
        assertTrue(Collections.min(slices) > 0);
    }

    /** As the database finds them, which must be as the generator has counted them. */
    private static List<Long> rowsOf(Engine engine, List<Generate.Slice> slices) {
        List<Long> found =
                ids(engine, slices).stream().map(ids -> (long) ids.size()).toList();
        assertEquals(found, slices.stream().map(Generate.Slice::rows).toList());
        return found;
    }

    private static List<Generate.Slice> plan(Engine engine, Generate.Mode mode, long limit) {
        return new Generate(engine)
                .plan(new Generate.Order("Z", "F", "P", "", 0, mode, limit, false), Monitor.SILENT, new Cancellation());
    }

    private static List<List<String>> ids(Engine engine, List<Generate.Slice> slices) {
        try (SourceSession session = engine.openSource("SRC", new Cancellation())) {
            return slices.stream()
                    .map(slice -> {
                        try (BatchReader reader = session.read(Query.of("T", Input.named(List.of("ID")))
                                .and(Variants.selection(engine.extractor("Z"), slice.variant())
                                        .condition()))) {
                            return reader.rows(1000).stream()
                                    .map(row -> row.get(0))
                                    .toList();
                        }
                    })
                    .toList();
        }
    }

    private static List<Long> groupsInOrder(Db db) {
        return db
                .rows(
                        "SELECT 100 + ROW_NUMBER() OVER (ORDER BY CASE WHEN `F` IS NULL THEN 0 ELSE 1 END, `F`), n FROM (SELECT `F`, COUNT(*) AS n FROM `T` GROUP BY `F`) g")
                .stream()
                .map(row -> Long.valueOf(row.split("\\|")[1]))
                .toList();
    }

    /** By trying every place for each cut. */
    private static long smallestLargest(List<Long> groups, int parts) {
        if (parts == 1) {
            return groups.stream().mapToLong(rows -> rows).sum();
        }
        return IntStream.rangeClosed(1, groups.size() - parts + 1)
                .mapToLong(cut -> Math.max(
                        smallestLargest(groups.subList(0, cut), 1),
                        smallestLargest(groups.subList(cut, groups.size()), parts - 1)))
                .min()
                .orElseThrow();
    }

    private static List<Long> greedy(List<Long> groups, long limit) {
        List<Long> slices = new ArrayList<>();
        for (long rows : groups) {
            int last = slices.size() - 1;
            if (last >= 0 && slices.get(last) + rows <= limit) {
                slices.set(last, slices.get(last) + rows);
            } else {
                slices.add(rows);
            }
        }
        return slices;
    }
}
