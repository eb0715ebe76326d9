package org.spile.tests.storage;

import java.nio.file.Path;
import java.util.UUID;
import org.spile.tests.support.Cluster;
import org.spile.tests.support.Faults;
import org.spile.tests.support.Project;

/** With Kerberos, by a name service whose first NameNode is on standby. */
class SecuredHdfsTest extends FileStorageContract {
    private final String root = "/tests/" + UUID.randomUUID();

    @Override
    void addStorage() {
        Cluster.addSecured(project, "OUT", root, "alice");
    }

    @Override
    Path content() {
        return Cluster.download("kerberos", root, folder);
    }

    @Override
    int runDyingAt(Project clone, int step) {
        return Faults.runCutOffAt(clone, step, false);
    }
}
