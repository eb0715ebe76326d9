package org.spile.tests.storage;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.spile.api.Cancellation;
import org.spile.api.Names;
import org.spile.api.Registry;
import org.spile.cli.Main;
import org.spile.tests.support.Db;
import org.spile.tests.support.DyingDriver;
import org.spile.tests.support.Expect;
import org.spile.tests.support.Faults;
import org.spile.tests.support.Project;

/** What the storages that are databases promise besides. */
@ResourceLock("driver.jar")
abstract class DatabaseContract extends CrashContract {
    Db target;

    abstract String kind();

    @Override
    void addStorage() {
        target = Db.of(kind(), folder);
        target.addTo(project, "storage add OUT", "");
    }

    @Override
    String tableOptions() {
        return "";
    }

    @Override
    List<String> select(String columns, String table) {
        return target.rows("SELECT " + columns + " FROM " + table);
    }

    @Test
    void aKillAtAnyStepLeavesTheOldRowsOrTheNewOnes() throws Exception {
        load("--enable-update");
        int step = 0;
        for (int exitCode = Faults.KILLED; exitCode == Faults.KILLED; ) {
            List<String> before = sourceRows();
            source.execute("UPDATE ITEMS SET TXT = 'step " + ++step + "'");
            Project doomed = project.cloneTo(folder.resolve("doomed" + step));
            prepareToDie(doomed);
            exitCode = runDyingAt(doomed, step);
            assertTrue(exitCode == Faults.KILLED || exitCode == 0, doomed.processLog());
            assertTrue(rows().equals(before) || rows().equals(sourceRows()), "after step " + step + ": " + rows());

            project.ok("run Z");
            assertEquals(sourceRows(), rows(), "after step " + step);
            assertEquals(List.of("1"), target.rows("SELECT COUNT(*) FROM spile_receipts"));
            assertEquals(List.of(), stagingTables());
        }
        assertTrue(step > 5, "The commit has only " + step + " steps");
    }

    @Override
    void prepareToDie(Project clone) throws Exception {
        System.setProperty(
                "driver.jar",
                Path.of(target.driver()
                                .getClass()
                                .getProtectionDomain()
                                .getCodeSource()
                                .getLocation()
                                .toURI())
                        .toString());
        Path jar = folder.resolve("dying.jar");
        clone.ok("set OUT driver=%s", Files.exists(jar) ? jar : DyingDriver.writeJar(folder));
        super.prepareToDie(clone);
    }

    @Override
    int runDyingAt(Project clone, int step) throws Exception {
        return clone.start(
                        List.of("-Ddie.at=" + step, "-Ddriver.jar=" + System.getProperty("driver.jar")),
                        Main.class,
                        "run Z")
                .waitFor();
    }

    @Test
    void somebodyElsesTableIsLeftAlone() {
        target.execute("CREATE TABLE Z (MINE INT)", "INSERT INTO Z VALUES (1)");
        project.ok("extractor create Z --source SRC:ITEMS --storage OUT");
        Expect.contains(project.fails(3, "activate Z --recreate"), "leaves that alone");
        assertEquals(List.of("1"), select("MINE", "Z"));
    }

    @Test
    void aDryRunShowsTheDdlAndATableThatWasDroppedIsMadeAgain() {
        project.ok("extractor create Z --source SRC:ITEMS --storage OUT --enable-update");
        Expect.contains(project.ok("activate Z --dry-run"), "CREATE TABLE", "VARCHAR(40)", "PRIMARY KEY");
        assertThrows(AssertionError.class, this::rows);
        project.ok("activate Z");
        project.ok("run Z");
        target.execute("DROP TABLE Z");
        Expect.contains(project.fails(3, "run Z"), "Activate it again");
        project.ok("activate Z");
        source.execute("DELETE FROM ITEMS WHERE ID > 1");
        project.ok("run Z");
        assertEquals(List.of("0000000002"), requestsInTarget());
    }

    @Test
    void aCancelLeavesNoLockAndNoStagedRows() throws Exception {
        source.execute("CREATE VIEW ENDLESS AS SELECT X FROM SYSTEM_RANGE(1, 1000000000000)");
        project.create("E", "ENDLESS", "");
        var cancellation = new Cancellation();
        var run = CompletableFuture.supplyAsync(() -> project.run(Registry.onClassPath(), cancellation, "run E"));
        Expect.eventually("rows to flow", () -> project.ok("requests E").matches("(?s).*running +[1-9].*"));
        cancellation.cancel();
        assertEquals(130, run.get().exitCode(), run.get().err());
        assertEquals(List.of(), stagingTables());
        assertEquals(List.of(""), target.rows("SELECT holder FROM spile_tables"));
    }

    private List<String> stagingTables() {
        try (Connection connection = target.connect()) {
            return Expect.rows(connection.getMetaData().getTables(connection.getCatalog(), null, "%", null)).stream()
                    .filter(table -> Names.lower(table).contains("spile_stage"))
                    .toList();
        } catch (SQLException e) {
            throw new AssertionError(e);
        }
    }
}
