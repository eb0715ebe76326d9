package org.spile.tests.production;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.spile.tests.support.Cluster;
import org.spile.tests.support.Db;
import org.spile.tests.support.Duck;
import org.spile.tests.support.Expect;
import org.spile.tests.support.OnDisk;
import org.spile.tests.support.Project;
import org.spile.tests.support.Relay;

/** Connections that break in the middle of a request. */
class LostConnectionTest extends OnDisk {
    private static final List<String> ALL_ONCE = List.of("220000|220000");

    @ParameterizedTest
    @ValueSource(strings = {"postgres", "mariadb"})
    void aSourceThatComesBackLosesAndDoublesNothingAndOneThatDoesNotFailsCleanly(String kind) throws IOException {
        try (var relay = new Relay(largeSource(kind).url())) {
            project.ok("set SRC url=%s timeout=2", relay.url());
            project.create("Z", "t", "--format parquet");
            for (Relay.Harm harm : List.of(Relay.Harm.ONE, Relay.Harm.ALL, Relay.Harm.SILENCE)) {
                relay.after(10_000_000, harm);
                Project.Outcome outcome = project.run("run Z");
                assertEquals(0, outcome.exitCode(), outcome.err());
                Expect.contains(outcome.err(), "another follows");
                Expect.contains(outcome.out(), "220,000");
                assertEquals(ALL_ONCE, select("count(*), count(DISTINCT i)", "Z"));
            }
            List<String> request = select("DISTINCT GLREQUEST", "Z");
            relay.after(10_000_000, Relay.Harm.FOR_GOOD);
            Expect.contains(project.fails(1, "run Z"), "Gave up after 5 attempts", "source SRC");
            assertEquals(request, select("DISTINCT GLREQUEST", "Z"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"hdfs", "s3"})
    void soDoesAStorage(String server) throws IOException {
        boolean hdfs = server.equals("hdfs");
        String root = "/tests/" + UUID.randomUUID();
        try (var relay = new Relay(Cluster.urls(server).get(0))) {
            largeSource("postgres");
            project.ok("delete OUT");
            if (hdfs) {
                project.ok("storage add OUT --url %s --set dfs.replication=1", relay.url() + root);
            } else {
                // The SDK would otherwise get over a single break by itself.
                Cluster.addBucket(
                        project, root, relay.url(), "--set fs.s3a.retry.limit=0 --set fs.s3a.attempts.maximum=0");
            }
            project.create("Z", "t", "--header");
            project.ok("variant create Z SMALL --package-size " + (hdfs ? 4000 : 50_000));
            long midway = hdfs ? 40_000 : 10_000_000;
            relay.after(midway, Relay.Harm.ALL);
            Project.Outcome outcome = project.run("run Z");
            assertEquals(0, outcome.exitCode(), outcome.err());
            Expect.contains(outcome.err(), "another follows");
            relay.after(midway, Relay.Harm.FOR_GOOD);
            Expect.contains(project.fails(1, "run Z"), "Gave up after 5 attempts");
            Path content = hdfs ? Cluster.download(root, folder) : Cluster.downloadBucket(root, folder);
            assertEquals(ALL_ONCE, Duck.select("count(*), count(DISTINCT i)", content));
        }
    }

    @Test
    void aClusterThatCannotBeReachedLeavesNoClientBehind() throws Exception {
        String server;
        try (var closedSoon = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            server = "127.0.0.1:" + closedSoon.getLocalPort();
        }
        project.ok("set OUT url=hdfs://%s/lake ipc.client.connect.max.retries=0", server);
        Expect.contains(project.fails(4, "storage test OUT"), "Cannot reach storage OUT");
        Object cache = FieldUtils.readStaticField(Class.forName("org.apache.hadoop.fs.FileSystem"), "CACHE", true);
        // Other tests open and close theirs meanwhile.
        synchronized (cache) {
            String clients = FieldUtils.readField(cache, "map", true).toString();
            assertFalse(clients.contains(server), clients);
        }
    }

    private Db largeSource(String kind) {
        Db db = source(kind, "");
        db.execute(
                "CREATE TABLE t (i INT PRIMARY KEY, txt VARCHAR(200))",
                "INSERT INTO t SELECT seq, REPEAT('x', 140) FROM "
                        + (kind.equals("postgres") ? "generate_series(1, 220000) seq" : "seq_1_to_220000"));
        return db;
    }
}
