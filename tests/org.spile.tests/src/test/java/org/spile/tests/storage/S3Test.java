package org.spile.tests.storage;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.spile.tests.support.Cluster;
import org.spile.tests.support.Expect;
import org.spile.tests.support.Faults;
import org.spile.tests.support.Project;

/** Against SeaweedFS, where a move is a copy and then a delete. */
class S3Test extends FileStorageContract {
    private final String root = "/tests/" + UUID.randomUUID();

    @Override
    void addStorage() {
        Cluster.addBucket(project, root, Cluster.urls("s3").get(0), "");
    }

    @Override
    Path content() {
        return Cluster.downloadBucket(root, folder);
    }

    @Override
    int runDyingAt(Project clone, int step) {
        return Faults.runCutOffAt(clone, step, true);
    }

    @Test
    void aDeltaThatIsKilledAtAnyStepEndsEqualToItsSource() throws Exception {
        killAtEveryStep("trigger");
    }

    @Test
    void aFileOfSeveralPartsArrives() {
        source.execute("INSERT INTO ITEMS SELECT X, 'A', RAWTOHEX(SECURE_RAND(20)) FROM SYSTEM_RANGE(5, 400000)");

        project.load("Z", "ITEMS", "--container c --header --one-file");
        assertEquals(List.of("400000|400000"), select("count(*), count(DISTINCT TXT)", "Z"));
    }

    @Test
    void onlyTheChosenCredentialsAreTried() throws IOException {
        project.ok("set OUT password-file=%s", Files.writeString(folder.resolve("key"), "wrong-key"));
        assertFalse(project.fails(4, "storage test OUT").contains("wrong-key"));
        project.ok("set OUT password-file=");
        Expect.contains(project.fails(4, "storage test OUT"), "secret key", "--password-env");
        project.ok("set OUT credentials=settings");
        Expect.contains(project.run("storage test OUT").err(), "name no fs.s3a.aws.credentials.provider");
    }
}
