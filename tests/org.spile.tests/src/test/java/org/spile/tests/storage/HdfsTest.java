package org.spile.tests.storage;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.spile.tests.support.Cluster;
import org.spile.tests.support.Expect;

class HdfsTest extends FileStorageContract {
    final String root = "/tests/" + UUID.randomUUID();

    @Override
    void addStorage() {
        project.ok(
                "storage add OUT --url %s --set dfs.replication=1",
                Cluster.urls("hdfs").get(0) + root);
    }

    @Override
    Path content() {
        return Cluster.download(root, folder);
    }

    /** Each step starts a JVM with Hadoop in it, which on a slow machine adds up to more than the usual limit. */
    @Test
    @Timeout(value = 15, unit = TimeUnit.MINUTES)
    void aDeltaThatIsKilledAtAnyStepEndsEqualToItsSource() throws Exception {
        killAtEveryStep("trigger");
    }

    @Test
    void startingTheClusterAddsItsStorage() {
        Expect.contains(Cluster.project().ok("storage test DEV_HDFS"), "Delete it");
    }

    @Test
    void aNameServiceIsFoundInTheClustersOwnFiles() throws IOException {
        Map<String, String> settings = Map.of(
                "dfs.nameservices", "lake",
                "dfs.ha.namenodes.lake", "one",
                "dfs.namenode.rpc-address.lake.one",
                        URI.create(Cluster.urls("hdfs").get(0)).getAuthority(),
                "dfs.client.failover.proxy.provider.lake",
                        "org.apache.hadoop.hdfs.server.namenode.ha.ConfiguredFailoverProxyProvider");
        Path site = Files.createDirectory(folder.resolve("conf")).resolve("hdfs-site.xml");
        Files.writeString(
                site,
                settings.entrySet().stream()
                        .map(setting -> "<property><name>" + setting.getKey() + "</name><value>" + setting.getValue()
                                + "</value></property>")
                        .collect(Collectors.joining("", "<configuration>", "</configuration>")));
        project.ok("set OUT url=hdfs://lake%s hadoop-conf=%s", root, site.getParent());
        load("");
        assertEquals(FOUR_ROWS, rows());
    }

    @Test
    void aUserWithoutPermissionIsToldSo() {
        load("");
        project.ok("set OUT user=stranger");
        Expect.contains(project.fails(4, "storage test OUT"), "Write a file", "Permission denied");
    }
}
