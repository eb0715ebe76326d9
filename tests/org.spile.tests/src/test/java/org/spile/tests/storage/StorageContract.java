package org.spile.tests.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import org.apache.commons.lang3.SerializationUtils;
import org.junit.jupiter.api.Test;
import org.spile.api.Cancellation;
import org.spile.api.delta.Gate;
import org.spile.api.source.SourceSession;
import org.spile.api.source.Split;
import org.spile.api.storage.Delivery;
import org.spile.api.storage.Load;
import org.spile.api.storage.Receipt;
import org.spile.api.storage.Target;
import org.spile.engine.Engine;
import org.spile.engine.check.Findings;
import org.spile.engine.plan.Planner;
import org.spile.model.ExtractorDef;
import org.spile.runtime.Flow;
import org.spile.runtime.Plan;
import org.spile.runtime.SplitRunner;
import org.spile.tests.support.Db;
import org.spile.tests.support.Expect;
import org.spile.tests.support.Project;

/** The promises that every storage keeps. */
abstract class StorageContract extends StorageFixture {
    @Test
    void aSecondFullLoadReplacesTheFirst() {
        load("");
        assertEquals(FOUR_ROWS, rows());
        source.execute("UPDATE ITEMS SET TXT = 'new' WHERE ID = 1", "DELETE FROM ITEMS WHERE ID = 4");
        project.ok("run Z");
        assertEquals(sourceRows(), rows());
        assertEquals(List.of("0000000002"), requestsInTarget());
    }

    @Test
    void keepingEarlierRequestsAppends() {
        load("--keep-requests");
        project.ok("run Z");
        assertEquals(8, rows().size());
        assertEquals(List.of("0000000001", "0000000002"), requestsInTarget());
    }

    @Test
    void onlyANewestRequestThatAppendedCanBeTakenBack() {
        load("--keep-requests");
        project.ok("run Z");
        Expect.contains(project.fails(3, "take-back Z 1"), "request 2 first");
        project.ok("take-back Z 0000000002");
        assertEquals(FOUR_ROWS, rows());
        Expect.contains(project.ok("requests"), "taken back");
        project.ok("run Z --replace");
        Expect.contains(project.fails(3, "take-back Z 3"), "replaced");
        assertEquals(List.of("0000000003"), requestsInTarget());
    }

    @Test
    void aFailedReloadKeepsTheOldRowsAndSpendsItsNumber() {
        load("--set TXT.type=CHAR(5)");
        source.execute("UPDATE ITEMS SET TXT = 'too long' WHERE ID = 2");
        Expect.contains(project.fails(1, "run Z"), "ID='2'", "TXT", "'too long'", "CHAR(5)");
        assertEquals(FOUR_ROWS, rows());
        source.execute("UPDATE ITEMS SET TXT = 'two' WHERE ID = 2");
        project.ok("run Z");
        assertEquals(List.of("0000000003"), requestsInTarget());
    }

    @Test
    void losingMoreThanHalfOfTheRowsNeedsReplace() {
        load("");
        source.execute("DELETE FROM ITEMS WHERE ID > 1");
        Expect.contains(project.fails(1, "run Z"), "--replace");
        assertEquals(FOUR_ROWS, rows());
        project.ok("run Z --replace");
        assertEquals(sourceRows(), rows());
    }

    @Test
    void variantsAreKnownByTheirSelection() {
        load("");
        project.ok("variant create Z FIRST --where 'GRP I EQ A'");
        project.ok("variant create Z REST --where 'GRP E EQ A'");
        Expect.contains(project.fails(1, "run Z"), "all rows", "--replace");
        project.ok("run Z --replace");
        assertEquals(FOUR_ROWS, rows());

        project.ok("delete Z/FIRST");
        project.ok("variant create Z RENAMED --where 'GRP I EQ A'");
        project.ok("run Z RENAMED");
        assertEquals(FOUR_ROWS, rows());
    }

    @Test
    void aReplacingRunThatFailsInOneVariantChangesNothing() {
        load("--set TXT.type=CHAR(5)");
        project.ok("variant create Z FIRST --where 'GRP I EQ A'");
        project.ok("variant create Z REST --where 'GRP E EQ A'");
        source.execute("UPDATE ITEMS SET TXT = 'too long' WHERE ID = 4", "UPDATE ITEMS SET TXT = 'new' WHERE ID = 1");
        project.fails(1, "run Z --replace");
        assertEquals(FOUR_ROWS, rows());
    }

    @Test
    void aFreshCloneGoesOnFromTheTarget() throws IOException {
        load("");
        Project clone = project.cloneTo(folder.resolve("clone"));
        Expect.contains(clone.fails(3, "run Z"), "spile activate Z");
        clone.ok("activate --all");
        clone.ok("run Z");
        assertEquals(FOUR_ROWS, rows());
        assertEquals(List.of("0000000002"), requestsInTarget());
    }

    @Test
    void anotherSourceSystemStopsTheRun() {
        load("");
        Db other = Db.h2(folder);
        other.execute(
                "CREATE TABLE ITEMS (ID INT PRIMARY KEY, GRP VARCHAR(20), TXT VARCHAR(40)) AS SELECT X, 'Q', 'test' FROM SYSTEM_RANGE(1, 5)");
        project.ok("set SRC url=%s", other.url());
        project.ok("activate Z");
        Expect.contains(project.fails(1, "run Z"), "--replace");
        assertEquals(FOUR_ROWS, rows());
    }

    @Test
    void activationAddsAndWidensInPlaceAndRefusesToLoseData() {
        load("--keep-requests");
        source.execute("ALTER TABLE ITEMS ADD QTY DECIMAL(9, 2) DEFAULT 58.10");
        Expect.contains(project.run("run Z").err(), "new fields", "QTY");
        project.ok("extractor refresh Z");
        project.ok("set Z TXT.type=CHAR(60) QTY.type=DEC(12,3)");
        project.ok("activate Z");
        project.ok("run Z");
        assertEquals(
                List.of("four|58.100", "four|∅", "four|∅"),
                select("TXT, QTY", "Z").subList(0, 3));

        project.ok("set Z TXT.type=CHAR(10)");
        Expect.contains(project.fails(3, "activate Z"), "TXT", "12 rows", "--recreate");
        assertEquals(12, rows().size());
        project.ok("activate Z --recreate");
        assertEquals(List.of(), rows());
        project.ok("run Z");
        assertEquals(List.of("0000000004"), requestsInTarget());
    }

    @Test
    void oneRunHoldsATableAtATime() {
        load("");
        Engine engine = project.engine();
        try (Target target = engine.openTarget(engine.tableOf(engine.extractor("Z")), new Cancellation());
                Load held = target.lock()) {
            assertEquals(1, held.receipts().size());
            Expect.contains(project.fails(1, "run Z"), "in use");
        }
        project.ok("run Z");
        assertEquals(FOUR_ROWS, rows());
    }

    @Test
    void aSerialisedPlanWhoseSplitIsAttemptedTwiceLandsOnce() throws Exception {
        create("");
        Engine engine = project.engine();
        ExtractorDef extractor = engine.extractor("Z");
        var cancellation = new Cancellation();
        try (SourceSession session = engine.openSource("SRC", cancellation);
                Target target = engine.openTarget(engine.tableOf(extractor), cancellation);
                Load load = target.lock()) {
            Flow flow = new Planner(engine, extractor, session).plan(new Findings(extractor));
            var plan = new Plan(
                    engine.endpoint(engine.source("SRC")),
                    engine.endpoint(engine.storage("OUT")),
                    engine.spec(engine.tableOf(extractor)),
                    flow,
                    load.reserve(),
                    3);
            byte[] sent = SerializationUtils.serialize(plan);
            assertFalse(new String(sent, UTF_8).contains(Db.PASSWORD));
            Plan received = SerializationUtils.deserialize(sent);
            assertEquals(plan, received);

            SplitRunner.run(
                    received, Split.WHOLE, Gate.OPEN, engine.context(cancellation), new SplitRunner.Listener() {});
            SplitRunner.Result second = SerializationUtils.roundtrip(SplitRunner.run(
                    received, Split.WHOLE, Gate.OPEN, engine.context(cancellation), new SplitRunner.Listener() {}));
            assertEquals(List.of(), rows());
            var receipt = Receipt.of(plan.request(), session.identity(), "ITEMS", 4);
            load.commit(List.of(new Delivery(receipt, second.fragment().parts())));
        }
        assertEquals(FOUR_ROWS, rows());
    }

    @Test
    void aTestExtractionReadsItsScratchRowsBackAndLeavesTheTargetAlone() {
        load("");
        Expect.contains(project.ok("test Z --rows 3 --storage OUT"), "Wrote 3 rows", "unchanged");
        assertEquals(FOUR_ROWS, rows());
        project.ok("run Z");
        assertEquals(List.of("0000000002"), requestsInTarget());
    }

    @Test
    void theConnectionTestNamesItsSteps() {
        assertTrue(project.json("storage test OUT")
                        .getAsJsonObject()
                        .getAsJsonArray("passed")
                        .size()
                >= 3);
    }
}
