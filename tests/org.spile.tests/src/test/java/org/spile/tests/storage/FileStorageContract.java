package org.spile.tests.storage;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.spile.api.Cancellation;
import org.spile.api.Registry;
import org.spile.api.storage.Load;
import org.spile.api.storage.Target;
import org.spile.engine.Engine;
import org.spile.tests.support.Duck;
import org.spile.tests.support.Expect;
import org.spile.tests.support.Faults;
import org.spile.tests.support.Project;

/** What the storages that are files promise besides. */
abstract class FileStorageContract extends CrashContract {
    /** The storage's whole content, as a local folder. */
    abstract Path content();

    @Override
    String tableOptions() {
        return "--container c --format parquet";
    }

    /** By a glob over the whole container, which must meet nothing but the table's finished files. */
    @Override
    List<String> select(String columns, String table) {
        return Duck.select(columns, content().resolve("c"));
    }

    @Override
    int runDyingAt(Project clone, int step) throws Exception {
        return clone.start(List.of("-Ddie.at=" + step), Faults.class, "run Z").waitFor();
    }

    @Test
    void aKillAtAnyStepOfTheCommitLosesAndDoublesNothing() throws Exception {
        load("");
        int step = 0;
        for (int exitCode = Faults.KILLED; exitCode == Faults.KILLED; ) {
            List<String> before = sourceRows();
            source.execute("UPDATE ITEMS SET TXT = 'step " + ++step + "'");
            Project doomed = activatedClone("doomed" + step);
            exitCode = runDyingAt(doomed, step);
            assertTrue(exitCode == Faults.KILLED || exitCode == 0, doomed.processLog());
            List<String> seen = rows();
            assertTrue(seen.containsAll(before) || seen.containsAll(sourceRows()), "after step " + step + ": " + seen);

            project.ok("run Z");
            assertEquals(sourceRows(), rows(), "after step " + step);
        }
        assertTrue(step > 12, "The commit has only " + step + " steps");
    }

    @Test
    void aFailureAtAnyStepOfAReplacingRunIsSettledByTheNext() {
        create("--partition GRP");
        project.ok("variant create Z FIRST --where 'GRP I EQ A'");
        project.ok("variant create Z REST --where 'GRP E EQ A'");
        project.ok("run Z");
        var steps = new AtomicInteger(Integer.MAX_VALUE);
        for (int step = 1; steps.get() >= step - 1; step++) {
            int firstToFail = step;
            steps.set(0);
            source.execute("UPDATE ITEMS SET TXT = 'step " + step + "'");
            Registry fullDisk = Faults.registry(name -> {
                if (!name.contains("/locks/") && steps.incrementAndGet() >= firstToFail) {
                    throw new IOException("No space left on device");
                }
            });
            Project.Outcome outcome = project.run(fullDisk, new Cancellation(), "run Z --replace");
            assertFalse(outcome.err().contains("Unexpected"), outcome.err());

            // Recovery alone, with no new load to cover for it, must leave all old rows or all new ones.
            Engine engine = project.engine();
            try (Target target = engine.openTarget(engine.tableOf(engine.extractor("Z")), new Cancellation());
                    Load recovered = target.lock()) {
                assertEquals(2, recovered.receipts().size(), "after step " + step);
            }
            List<String> texts = select("TXT", "Z");
            assertEquals(4, texts.size(), "after step " + step);
            assertTrue(
                    texts.stream().allMatch(("step " + step)::equals)
                            || !texts.contains("step " + step) && outcome.exitCode() != 0,
                    "after step " + step + ": " + texts);
        }
    }

    @Test
    void aFailureAtAnyStepOfACompactionLosesNoRow() {
        load("--enable-update --keep-requests");
        source.execute("DELETE FROM ITEMS WHERE ID > 2");
        var steps = new AtomicInteger(Integer.MAX_VALUE);
        for (int step = 1; steps.get() >= step - 1; step++) {
            int firstToFail = step;
            steps.set(0);
            // Each request has a row that stays and one that the next supersedes, so its file is copied.
            source.execute("UPDATE ITEMS SET ID = " + (100 + step) + " WHERE ID > 1");
            var compacting = new AtomicBoolean();
            Registry fullDisk = Faults.registry(name -> {
                if (compacting.get() && !name.contains("/locks/") && steps.incrementAndGet() >= firstToFail) {
                    throw new IOException("No space left on device");
                }
                compacting.compareAndSet(false, name.matches("delete .*intent"));
            });
            int exitCode = project.run(fullDisk, new Cancellation(), "run Z").exitCode();
            assertEquals(steps.get() >= step ? 1 : 0, exitCode, "after step " + step);
            project.ok("compact Z");
            assertEquals(4 + step, select("ID", "Z").size(), "after step " + step);
            assertEquals(4 + step, select("DISTINCT ID", "Z").size(), "after step " + step);
        }
    }

    @Test
    void partitionValuesStayDataInPaths() {
        source.execute("DELETE FROM ITEMS");
        source.insert(
                "ITEMS",
                List.of(
                        List.of(1, "../x", "a"),
                        List.of(2, "a b/c=d%41", "b"),
                        List.of(3, "Köln:*?", "c"),
                        Arrays.asList(4, null, "d"),
                        List.of(5, "..", "e")));
        load("--partition GRP");
        assertEquals(sourceRows(), rows());
        assertEquals(5, Duck.dataFiles(content().resolve("c/Z")).size());
        Expect.contains(project.ok("test Z --storage OUT"), "unchanged");

        source.execute("UPDATE ITEMS SET GRP = '' WHERE ID = 5");
        Expect.contains(project.fails(1, "run Z"), "ID='5'", "GRP", "NULL");
    }

    private Project activatedClone(String name) throws IOException {
        Project clone = project.cloneTo(folder.resolve(name));
        clone.ok("activate Z");
        return clone;
    }
}
