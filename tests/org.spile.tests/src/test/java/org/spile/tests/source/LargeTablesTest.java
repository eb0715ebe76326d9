package org.spile.tests.source;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.BitSet;
import java.util.List;
import java.util.concurrent.Callable;
import org.apache.commons.lang3.SerializationUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.spile.api.Cancellation;
import org.spile.api.data.BatchReader;
import org.spile.api.source.Input;
import org.spile.api.source.Query;
import org.spile.api.source.SourceSession;
import org.spile.api.source.Split;
import org.spile.cli.Main;
import org.spile.tests.support.Db;
import org.spile.tests.support.Duck;
import org.spile.tests.support.Expect;
import org.spile.tests.support.OnDisk;

/** Splits, memory and cancelling, which show only on tables of some size. */
class LargeTablesTest extends OnDisk {
    @ParameterizedTest
    @ValueSource(strings = {"h2", "mariadb"})
    void keyRangesCoverEveryRowOnce(String kind) {
        Db db = source(kind, "");
        db.execute(
                "CREATE TABLE T (A VARCHAR(2), B INT, PRIMARY KEY (A, B))",
                "INSERT INTO T SELECT CASE WHEN X < 250000 THEN 'a' ELSE 'B' END, X FROM "
                        + (kind.equals("h2") ? "SYSTEM_RANGE(1, 310000)" : "(SELECT seq X FROM seq_1_to_310000) s"));
        assertEquals(310_000, readEachOnce("T", "B", () -> {}));
    }

    @Test
    void pageRangesReadOneSnapshotWhileRowsMove() {
        Db db = source("postgres", "");
        db.execute("CREATE TABLE t AS SELECT i, repeat('x', 500) padding FROM generate_series(1, 120000) i");
        assertEquals(
                120_000, readEachOnce("t", "i", () -> db.execute("UPDATE t SET padding = 'moved' WHERE i % 10 = 0")));
    }

    @Test
    void aSplitTableArrivesValueForValueInFilesAndInPostgres() {
        Db db = source("postgres", "");
        db.execute("""
            CREATE TABLE t AS SELECT i, (i % 7 - 3)::smallint s, hashint8extended(i, 1) l,
              ((hashint8extended(i, 2) >> i % 64) * 0.001)::numeric(25, 3) wide, (hashint4(i) % 100000 * 0.01)::numeric(13, 2) net,
              (i * 10000)::numeric(12) round, (ARRAY['a''?\\', ' ', '', NULL, 'Größe'])[i % 5 + 1] txt, repeat('x', 400) padding
            FROM generate_series(1, 90000) i""");
        db.execute(
                "UPDATE t SET txt = CASE WHEN i = 1 THEN '\\N' ELSE 'a' || chr(i) END WHERE i < 128 AND i % 5 <> 0 OR i = 10");
        String columns = "i, s, l, wide, net, round, txt";
        project.create("Z", "t", "--format parquet --select txt --select net");
        project.ok("variant create Z V --where %s --where %s", "txt E EQ \"a'?\\\"", "net I GE -1000.50");
        project.ok("run Z");
        assertEquals(
                Math.min(2, Runtime.getRuntime().availableProcessors()),
                Duck.dataFiles(table("Z")).size());
        assertEquals(db.rows("SELECT " + columns + " FROM t WHERE i % 5 <> 0 OR i = 10"), select(columns, "Z"));

        project.ok("verify Z");
        db.addTo(project, "storage add DB", "");
        project.ok("extractor create COPIED --source SRC:t --storage DB");
        project.ok("activate COPIED");
        project.ok("run COPIED");
        assertEquals(db.rows("SELECT " + columns + " FROM t"), db.rows("SELECT " + columns + " FROM copied"));

        db.execute("UPDATE t SET net = 'NaN' WHERE i = 89999");
        Expect.contains(project.fails(1, "run COPIED"), "i='89999'", "NaN");
    }

    @ParameterizedTest
    @ValueSource(strings = {"postgres", "mariadb"})
    void halfAGigabytePassesThroughASmallHeap(String kind) throws Exception {
        Db db = source(kind, "");
        db.execute("CREATE VIEW v AS SELECT seq, seq % 300 AS part, REPEAT(MD5(CAST(seq AS CHAR(9))), 32) AS txt FROM "
                + (kind.equals("postgres") ? "generate_series(1, 500000) seq" : "seq_1_to_500000"));
        project.create("Z", "v", kind.equals("postgres") ? "--format parquet --partition part" : "--gzip --header");
        assertEquals(0, project.start(List.of("-Xmx192m"), Main.class, "run Z").waitFor(), project.processLog());
        assertEquals(
                List.of("500000|500000|512000000|300"),
                select("count(*), count(DISTINCT seq), sum(length(txt)), count(DISTINCT part)", "Z"));
    }

    @Test
    void anInterruptEndsABlockedQueryAndKeepsTheOldRows() throws Exception {
        Db db = source("postgres", "");
        db.execute(
                "CREATE TABLE t AS SELECT 1 AS i, 0 AS pause",
                "CREATE VIEW v AS SELECT i FROM t WHERE pg_sleep(pause) IS NOT NULL");
        project.load("Z", "v", "--header");
        db.execute("UPDATE t SET i = 2, pause = 600");
        Callable<Boolean> sleeping = () -> !db.rows(
                        "SELECT 1 FROM pg_stat_activity WHERE wait_event = 'PgSleep' AND datname = current_database()")
                .isEmpty();

        Process run = project.start(List.of(), Main.class, "run Z");
        Expect.eventually("the query", sleeping);
        Expect.eventually("the journal", () -> project.ok("requests Z").contains("running"));
        run.destroy();
        assertEquals(130, run.waitFor(), project.processLog());
        Expect.eventually("the query's end", () -> !sleeping.call());
        Expect.contains(project.ok("requests Z"), "cancelled");

        Process killed = project.start(List.of(), Main.class, "run Z");
        Expect.eventually("the journal", () -> project.ok("requests Z").contains("running"));
        killed.destroyForcibly().waitFor();
        Expect.contains(project.ok("requests Z"), "interrupted");
        assertEquals(List.of("1"), select("i", "Z"));
        db.execute(
                "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE wait_event = 'PgSleep' AND datname = current_database()",
                "UPDATE t SET pause = 0");
        project.ok("run Z");
        assertEquals(List.of("2"), select("i", "Z"));
    }

    @Test
    void textThatHardlyShrinksIsGzippedWhole() {
        Db db = source("postgres", "");
        db.execute(
                "CREATE TABLE t AS SELECT i, encode(sha512(i::text::bytea), 'base64') txt FROM generate_series(1, 25000) i");
        project.load("Z", "t", "--gzip --header");
        assertEquals(db.rows("SELECT i, txt FROM t"), select("i, txt", "Z"));
    }

    private int readEachOnce(String table, String column, Runnable betweenSplits) {
        Query query = Query.of(table, List.of(new Input.Field(column)));
        var seen = new BitSet();
        try (SourceSession coordinator = project.engine().openSource("SRC", new Cancellation());
                SourceSession worker = project.engine().openSource("SRC", new Cancellation())) {
            List<Split> splits = coordinator.split(query, 3);
            assertEquals(3, splits.size());
            for (Split split : splits) {
                try (BatchReader reader = worker.read(query, SerializationUtils.roundtrip(split))) {
                    List<List<String>> rows = reader.rows(Integer.MAX_VALUE);
                    assertTrue(rows.size() > 30_000);
                    rows.forEach(row -> seen.flip(Integer.parseInt(row.get(0))));
                }
                betweenSplits.run();
            }
        }
        return seen.cardinality();
    }
}
