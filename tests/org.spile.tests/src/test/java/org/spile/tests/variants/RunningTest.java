package org.spile.tests.variants;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.gson.JsonElement;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.spile.cli.Main;
import org.spile.tests.support.Db;
import org.spile.tests.support.Duck;
import org.spile.tests.support.Expect;
import org.spile.tests.support.OnDisk;

class RunningTest extends OnDisk {
    private static final String ITEMS =
            "CREATE TABLE `T` AS SELECT i AS `ID`, i % 3 AS `GRP`, 'ok'::varchar(9) AS `TXT` FROM generate_series(1, 40) i";
    private static final String FOUR = "variant generate Z --field ID --prefix P --mode count --limit 4";

    @Test
    void oneFailureDoesNotStopTheOthersAndOnlyItIsRunAgain() {
        Db db = source("postgres", "");
        db.execute(ITEMS, "UPDATE `T` SET `TXT` = 'too long' WHERE `ID` = 15");
        project.create("Z", "T", "--header --select ID --keep-requests --set TXT.type=CHAR(3)");
        project.ok(FOUR + " --package-size 4");
        Expect.contains(project.fails(1, "run Z"), "Z/P_002");
        assertEquals(30, select("ID", "Z").size());
        assertEquals(9, Duck.dataFiles(table("Z")).size());
        db.execute("UPDATE `T` SET `TXT` = 'ok'");
        assertEquals(1, project.json("run Z --failed").getAsJsonArray().size());
        Expect.contains(project.ok("run Z --failed"), "No variant has failed");
        assertEquals(db.rows("SELECT `ID` FROM `T`"), select("ID", "Z"));
    }

    @Test
    void afterACrashTheRestShowsAsInterruptedAndIsPickedUp() throws Exception {
        Db db = source("postgres", "");
        db.execute(ITEMS);
        Path gate = folder.resolve("gate");
        project.create(
                "Z",
                "T",
                "--header --select ID --keep-requests --rule ID=routine --set 'ID.code=" + waitAt(15, gate) + "'");
        project.ok(FOUR);
        Process run = project.start(List.of(), Main.class, "run Z --parallel 1");
        Expect.eventually(
                "the second variant", () -> statuses().equals(List.of("done", "running", "waiting", "waiting")));
        run.destroyForcibly().waitFor();
        assertEquals(List.of("done", "interrupted", "interrupted", "interrupted"), statuses());
        Files.createFile(gate);
        project.ok("run Z --failed");
        assertEquals(db.rows("SELECT `ID` FROM `T`"), select("ID", "Z"));
    }

    @Test
    void runsShareTheSourcesConnectionLimitAndOneRequestCanBeCancelled() throws Exception {
        Db db = source("postgres", "--set readers=2");
        db.execute(ITEMS);
        Path gate = folder.resolve("gate");
        project.create("Z", "T", "--header --select ID --rule ID=routine --set 'ID.code=" + waitAt(0, gate) + "'");
        project.create("OTHER", "T", "--header");
        project.ok(FOUR);
        var run = CompletableFuture.supplyAsync(() -> project.run("run Z --parallel 9"));
        Expect.eventually(
                "two at a time", () -> statuses().equals(List.of("running", "running", "waiting", "waiting")));
        Process other = project.start(List.of("-Dspile.terminal=true"), Main.class, "run OTHER");
        Expect.eventually("the other run to wait", () -> project.processLog().contains("Waiting for a connection"));
        assertEquals(
                List.of("2"),
                db.rows(
                        "SELECT count(*) FROM pg_stat_activity WHERE application_name = 'Spile' AND datname = current_database()"));
        project.ok("cancel Z P_001 P_004");
        Expect.eventually(
                "the third variant", () -> statuses().equals(List.of("cancelled", "running", "running", "cancelled")));
        Files.createFile(gate);
        assertEquals(130, run.get().exitCode());
        assertEquals(0, other.waitFor());
        assertEquals(List.of("11|30"), select("min(ID::INT), max(ID::INT)", "Z"));
    }

    @Test
    void aSelectionOutsideTheKeyNeedsTheUsersWordWhereRowsAreUpdated() {
        source("postgres", "").execute(ITEMS, "ALTER TABLE `T` ADD PRIMARY KEY (`ID`)");
        project.create("Z", "T", "--header --select ID --select GRP --enable-update");
        project.ok("variant create Z KEYED --where 'ID I LT 0'");
        Expect.contains(project.fails(3, "variant create Z V --where 'GRP I EQ 1'"), "GRP", "--unchanging");
        Expect.contains(
                project.fails(3, "variant generate Z --field GRP --prefix P --mode count --limit 2"), "--unchanging");
        project.ok("variant generate Z --field GRP --prefix P --mode count --limit 2 --unchanging");
        project.ok("run Z");
        assertEquals(40, select("ID", "Z").size());
    }

    /** A routine that stands still at this ID, or with 0 at each, until a file appears. */
    private static String waitAt(int id, Path gate) {
        return "while ((" + id + " == 0 || value == " + id + ") && !new java.io.File(\"" + gate
                + "\").exists()) Thread.sleep(20); return value;";
    }

    /** Of Z's variants, in their order. */
    private List<String> statuses() {
        return project.json("requests Z").getAsJsonArray().asList().stream()
                .map(JsonElement::getAsJsonObject)
                .sorted(Comparator.comparing(request -> request.get("variant").getAsString()))
                .map(request -> request.get("status").getAsString())
                .toList();
    }
}
