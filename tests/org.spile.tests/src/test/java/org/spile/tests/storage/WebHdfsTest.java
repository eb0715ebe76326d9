package org.spile.tests.storage;

import java.nio.file.Path;
import java.util.UUID;
import org.spile.tests.support.Cluster;
import org.spile.tests.support.Faults;
import org.spile.tests.support.Project;

class WebHdfsTest extends FileStorageContract {
    private final String root = "/tests/" + UUID.randomUUID();

    @Override
    void addStorage() {
        project.ok(
                "storage add OUT --url %s --set dfs.replication=1",
                Cluster.urls("hdfs").get(1) + root);
    }

    @Override
    Path content() {
        return Cluster.download(root, folder);
    }

    @Override
    int runDyingAt(Project clone, int step) {
        return Faults.runCutOffAt(clone, step, false);
    }
}
