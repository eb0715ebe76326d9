package org.spile.tests.production;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.spile.api.Cancellation;
import org.spile.api.Registry;
import org.spile.cli.Main;
import org.spile.tests.support.Cluster;
import org.spile.tests.support.Db;
import org.spile.tests.support.Duck;
import org.spile.tests.support.Expect;
import org.spile.tests.support.OnDisk;

/** On the dev cluster's standalone master with two workers. */
class SparkTest extends OnDisk {
    private static final Path SPARK = Path.of(System.getProperty("spile.cluster.home", ""), "spark", "data");
    private static final List<String> WORKERS = List.of("worker-1", "worker-2");
    private static final String SECOND_ATTEMPT = ".1 in stage";

    @Test
    void whatExecutorsCannotReachIsRefusedBeforeTheStart() {
        source("h2", "").execute("CREATE TABLE T (ID INT)");
        project.create("Z", "T", "");
        Expect.contains(project.fails(3, "run Z --spark spark://cluster.invalid:7077"), "cannot reach storage OUT");
        Expect.contains(project.fails(2, "run Z --spark=--jars"), "no Spark master");
        assertEquals(0, project.json("requests").getAsJsonArray().size());
    }

    @Test
    void rulesAndADeltaGiveTheSameRowsAsHereThoughAWorkerIsKilled() throws Exception {
        String master = masterWithAllWorkers();
        String root = "/tests/" + UUID.randomUUID();
        Db db = source("postgres", "--set readers=3");
        db.execute(
                "CREATE TABLE t AS SELECT i, 'C' || i % 97 code, repeat('x', 600) txt, 'k' || i secret FROM generate_series(1, 120000) i",
                "ALTER TABLE t ADD PRIMARY KEY (i)");
        project.ok(
                "storage add FAR --url %s --set dfs.replication=1",
                Cluster.urls("hdfs").get(0) + root);
        project.environment.put("HASH_KEY", "pepper-4711");
        Path pause = Files.createFile(folder.resolve("pause"));
        Path paused = folder.resolve("paused");
        String routine = "if (value.equals(\"C5\") && record.text(\"i\").length() == 6) {"
                + " new java.io.File(\"%s\").mkdir(); while (new java.io.File(\"%s\").exists()) { java.util.concurrent.locks.LockSupport.parkNanos(9000000); } } return value.toLowerCase(java.util.Locale.ROOT);";
        for (String name : List.of("HERE", "THERE")) {
            project.ok(
                    "extractor create " + name + " --source SRC:t --storage " + (name.equals("HERE") ? "OUT" : "FAR")
                            + " --format parquet --delta value:i --set enable-update=false --rule secret=function:hash --set secret.key-env=HASH_KEY");
            project.ok(
                    "set " + name + " code.rule=routine code.code=%s",
                    routine.formatted(paused, name.equals("HERE") ? "none" : pause));
            project.ok("activate " + name);
        }
        project.ok("run HERE");
        Files.delete(paused);

        var run = CompletableFuture.supplyAsync(() -> project.run("run THERE --spark " + master));
        Expect.eventually("the last split", () -> Files.exists(paused) || run.isDone());
        Expect.eventually(
                "progress",
                () -> project.json("requests THERE").toString().matches(".*\"rowsRead\":[1-9].*") || run.isDone());
        assertTrue(db.rows(
                                "SELECT pid FROM pg_stat_activity WHERE application_name = 'Spile' AND datname = current_database()")
                        .size()
                <= 3);
        ProcessHandle.allProcesses()
                .forEach(process ->
                        assertFalse(process.info().commandLine().orElse("").matches(".*(s3cret|pepper-4711).*")));
        killBusyWorker();
        Files.delete(pause);
        assertEquals(0, run.get().exitCode(), run.get().err());
        String all = "count(*), sum(hash(i, code, txt, secret))";
        assertEquals(select(all, "HERE"), Duck.select(all, Cluster.download(root, folder)));
        assertTrue(logs(project.root).contains(SECOND_ATTEMPT));
        assertFalse(Pattern.compile("s3cret|pepper-4711")
                .matcher(logs(project.root) + logs(SPARK))
                .find());

        db.execute("INSERT INTO t VALUES (120001, 'NEW', '', '')");
        Expect.contains(project.ok("run THERE --spark " + master), "It ran here");
        assertEquals(
                List.of("120001|120001"), Duck.select("count(*), count(DISTINCT i)", Cluster.download(root, folder)));
    }

    @Test
    void aUsersDriverAndAKeytabTravelAndAnUnfitValueFailsItsRequestOnce() throws Exception {
        String master = masterWithAllWorkers();
        String root = "/tests/" + UUID.randomUUID();
        source("mariadb", "")
                .execute(
                        "CREATE TABLE T (ID INT PRIMARY KEY, TXT VARCHAR(20))",
                        "INSERT INTO T VALUES (1, 'fits'), (2, 'is much too long')");
        project.ok("delete OUT");
        Cluster.addSecured(project, "OUT", root, "alice");
        project.create("Z", "T", "--header --select ID --set TXT.type=CHAR(4)");
        project.ok("variant create Z GOOD --where 'ID I EQ 1'");
        project.ok("variant create Z BAD --where 'ID I EQ 2'");
        Expect.contains(project.fails(1, "run Z --spark " + master), "ID='2'", "is much too long");
        assertEquals(List.of("1|fits"), Duck.select("ID, TXT", Cluster.download("kerberos", root, folder)));
        assertFalse(logs(project.root).contains(SECOND_ATTEMPT));
    }

    @Test
    void aCancelReachesTheExecutors() throws Exception {
        String master = masterWithAllWorkers();
        Db db = source("postgres", "--set readers=2");
        db.execute("CREATE VIEW v AS SELECT 1 i WHERE pg_sleep(600) IS NOT NULL");
        project.create("Z", "v", "--header");

        var cancellation = new Cancellation();
        var run = CompletableFuture.supplyAsync(
                () -> project.run(Registry.onClassPath(), cancellation, "run Z --spark " + master));
        Expect.eventually("the query", () -> isSleeping(db));
        cancellation.cancel();
        assertEquals(130, run.get().exitCode(), run.get().err());
        Expect.eventually("the query's end", () -> !isSleeping(db));
        Expect.contains(project.ok("requests Z"), "cancelled");
    }

    @Test
    void aJobThatHasLostEveryWorkerFailsAndSaysSo() throws Exception {
        String master = masterWithAllWorkers();
        Db db = source("postgres", "--set readers=2");
        db.execute("CREATE VIEW v AS SELECT 1 i WHERE pg_sleep(60) IS NOT NULL");
        project.create("Z", "v", "--header");
        // The dev cluster's workers come back after ten seconds.
        Process run = project.start(
                List.of(
                        "-Dspile.sparkWaitSeconds=5",
                        "-Dspile.cluster.home=" + System.getProperty("spile.cluster.home")),
                Main.class,
                "run Z --spark " + master);
        Expect.eventually("the query", () -> isSleeping(db) || !run.isAlive());
        for (String worker : WORKERS) {
            kill(worker);
        }
        assertEquals(1, run.waitFor(), project.processLog());
        Expect.contains(project.processLog(), "Z/ALL: The Spark job failed: no worker has run a task", "spark.log");
    }

    private static boolean isSleeping(Db db) {
        return !db.rows("SELECT 1 FROM pg_stat_activity WHERE wait_event = 'PgSleep' AND datname = current_database()")
                .isEmpty();
    }

    /** An earlier test may have killed some. */
    private static String masterWithAllWorkers() throws Exception {
        String master = Cluster.urls("spark").get(0);
        for (String worker : WORKERS) {
            Expect.eventually(
                    worker,
                    () -> processOf(worker).isPresent()
                            && Files.readString(SPARK.resolve(worker + ".log")).contains("Successfully registered"));
        }
        return master;
    }

    private static Optional<ProcessHandle> processOf(String worker) throws IOException {
        return ProcessHandle.of(Long.parseLong(Files.readString(SPARK.resolve(worker + ".pid"))));
    }

    /** With its executors. */
    private static void kill(String worker) throws IOException {
        processOf(worker).stream()
                .flatMap(process -> Stream.concat(process.descendants(), Stream.of(process)))
                .toList()
                .forEach(ProcessHandle::destroyForcibly);
    }

    /** The one whose executor has begun more tasks than it has finished. */
    private static void killBusyWorker() throws IOException {
        for (String worker : WORKERS) {
            try (Stream<Path> files = Files.walk(SPARK.resolve("work").resolve(worker))) {
                Path newest = files.filter(file -> file.endsWith("stderr"))
                        .max(Comparator.naturalOrder())
                        .orElseThrow();
                String log = Files.readString(newest);
                if (StringUtils.countMatches(log, "Running task") > StringUtils.countMatches(log, "Finished task")) {
                    kill(worker);
                    return;
                }
            }
        }
        throw new AssertionError("No worker is busy");
    }

    private static String logs(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            var text = new StringBuilder();
            for (Path file : files.filter(each -> each.toString().matches(".*(\\.log|stderr|stdout)"))
                    .toList()) {
                text.append(new String(Files.readAllBytes(file), UTF_8));
            }
            return text.toString();
        }
    }
}
