package org.spile.tests.storage;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Random;
import org.spile.tests.support.Db;
import org.spile.tests.support.Faults;
import org.spile.tests.support.Project;

/** A delta that is killed, on the storages whose every step can be counted. */
abstract class CrashContract extends DeltaContract {
    /** Makes a fresh clone ready for {@link #runDyingAt}. */
    void prepareToDie(Project clone) throws Exception {
        clone.ok("activate Z");
    }

    /** Runs Z in a process that dies at this step of its work in the storage, if it has so many. Gives its exit code. */
    abstract int runDyingAt(Project clone, int step) throws Exception;

    /** Random changes beside repeated deltas, each of which dies one step later than the last. */
    void killAtEveryStep(String delta) throws Exception {
        source = Db.of("postgres", folder);
        source.execute(
                "CREATE TABLE ITEMS (ID INT PRIMARY KEY, GRP VARCHAR(20), TXT VARCHAR(40))",
                "INSERT INTO ITEMS VALUES (1, 'A', 'one')");
        project.ok("set SRC url=%s", source.url());
        boolean seesDeletes = delta.equals("trigger");
        load("--delta " + delta + " --set enable-update=" + seesDeletes);
        Project doomed = project.cloneTo(folder.resolve("doomed"));
        prepareToDie(doomed);
        var random = new Random(6);
        int step = 0;
        for (int exitCode = Faults.KILLED; exitCode == Faults.KILLED; ) {
            changeAtRandom(random, ++step, seesDeletes);
            exitCode = runDyingAt(doomed, step);
            assertTrue(exitCode == Faults.KILLED || exitCode == 0, doomed.processLog());
            changeAtRandom(random, -step, seesDeletes);
            project.ok("run Z");
            assertEquals(sourceRows(), rows(), "after step " + step);
        }
        assertTrue(step > 3, "The commit has only " + step + " steps");
        project.ok("verify Z");
    }

    private void changeAtRandom(Random random, int mark, boolean anyChange) {
        if (!anyChange) {
            source.execute("INSERT INTO ITEMS VALUES (" + (1000 * random.nextInt(100) + 500 + mark) + ", 'A', 'new')");
            return;
        }
        String upsert = "INSERT INTO ITEMS VALUES (%s, 'A', '%s') ON CONFLICT (ID) DO UPDATE SET TXT = EXCLUDED.TXT";
        source.execute(upsert.formatted(0, mark));
        for (int i = 0; i < 4; i++) {
            int id = 1 + random.nextInt(8);
            source.execute(
                    switch (random.nextInt(4)) {
                        case 0 -> "DELETE FROM ITEMS WHERE ID = " + id;
                        case 1 -> "UPDATE ITEMS SET ID = (SELECT MAX(ID) + 1 FROM ITEMS) WHERE ID = " + id;
                        default -> upsert.formatted(id, random.nextInt(1000));
                    });
        }
    }
}
