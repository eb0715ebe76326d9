package org.spile.tests.deltas;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.spile.tests.support.Db;
import org.spile.tests.support.Expect;
import org.spile.tests.support.OnDisk;

class TriggerTest extends OnDisk {
    private static final String HISTORY =
            "--field OP --rule OP=trigger-operation --field AT --rule AT=trigger-timestamp";

    private Db source;

    @ParameterizedTest
    @ValueSource(strings = {"h2", "postgres", "mariadb"})
    void insertsUpdatesDeletesAndKeyChangesArrive(String kind) {
        load(kind, HISTORY);
        source.execute(
                "INSERT INTO T VALUES ('C', 3)",
                "UPDATE T SET `V` = 20 WHERE `K` = 'B'",
                "UPDATE T SET `K` = 'A2' WHERE `K` = 'A1'",
                "INSERT INTO T VALUES ('D', 4)",
                "DELETE FROM T WHERE `K` = 'D'");
        Expect.contains(project.ok("delta pending Z"), "5 rows");
        project.ok("run Z");
        assertEquals(
                List.of(
                        "A1|1|INSERT||false",
                        "A1|∅|DELETE|D|true",
                        "A2|1|INSERT||true",
                        "B|20|UPDATE||true",
                        "B|2|INSERT||false",
                        "C|3|INSERT||true",
                        "D|∅|DELETE|D|true"),
                select("K, V, OP, GLDELFLAG, \"AT\" IS NOT NULL", "Z"));
        assertEquals(List.of("0"), source.rows("SELECT COUNT(*) FROM " + log()));
        Expect.contains(project.ok("run Z"), "No changes");
        Expect.contains(project.ok("verify Z"), "3 current rows");
        Expect.contains(project.fails(3, "take-back Z 2"), "purged");
    }

    @ParameterizedTest
    @ValueSource(strings = {"h2", "postgres", "mariadb"})
    void anEntryThatCommitsAfterALaterOneIsNotMissed(String kind) throws SQLException {
        load(kind, "");
        try (Connection slow = source.connect();
                Connection undone = source.connect()) {
            slow.setAutoCommit(false);
            undone.setAutoCommit(false);
            slow.createStatement().execute("INSERT INTO T VALUES ('K7', 7)");
            undone.createStatement().execute("INSERT INTO T VALUES ('K8', 8)");
            undone.rollback();
            source.execute("INSERT INTO T VALUES ('K9', 9)");
            project.ok("run Z");
            assertEquals(List.of("A1", "B", "K9"), select("K", "Z"));
            slow.commit();
        }
        project.ok("run Z");
        assertEquals(List.of("A1", "B", "K7", "K9"), select("K", "Z"));
    }

    @Test
    void theOrderOfTheEntriesDoesNotMatter() {
        load("postgres", "--enable-update");
        source.execute(
                "DELETE FROM T WHERE `K` = 'B'",
                "INSERT INTO T VALUES ('B', 22)",
                "UPDATE " + log() + " SET SPILE_ID = DEFAULT WHERE SPILE_OPERATION = 'D'");
        project.ok("run Z");
        assertEquals(List.of("A1|1", "B|22"), select("K, V", "Z"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"h2", "postgres", "mariadb"})
    void aTruncateStopsTheRunOrShowsInVerify(String kind) {
        load(kind, "--enable-update");
        source.execute("TRUNCATE TABLE T", "INSERT INTO T VALUES ('K3', 3)");
        if (kind.equals("postgres")) {
            Expect.contains(project.fails(1, "run Z"), "truncated", "--replace");
            project.ok("run Z --replace");
        } else {
            project.ok("run Z");
            Expect.contains(project.fails(1, "verify Z"), "Extra in the target: 2 keys");
            project.ok("verify Z --repair --delete");
        }
        assertEquals(List.of("K3"), select("K", "Z"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"h2", "postgres", "mariadb"})
    void aMissingOrDisabledTriggerStopsTheRun(String kind) {
        load(kind, "");
        String trigger = kind.equals("postgres") ? "" : triggers().get(0);
        source.execute(
                trigger.isEmpty() ? "ALTER TABLE T DISABLE TRIGGER USER" : "DROP TRIGGER `" + trigger + "`",
                "INSERT INTO T VALUES ('C', 3)");
        Expect.contains(project.fails(1, "run Z"), "missing or disabled");
        project.ok("activate Z");
        Expect.contains(project.fails(1, "run Z"), "has a gap");
        project.ok("run Z --replace");
        assertEquals(List.of("A1", "B", "C"), select("K", "Z"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"h2", "postgres", "mariadb"})
    void theDdlIsShownFirstAndDeletingOffersToRemoveIt(String kind) {
        create(kind, "");
        Expect.contains(project.ok("activate Z --dry-run"), "CREATE TRIGGER");
        assertEquals(List.of(), triggers());
        Expect.contains(project.ok("activate Z"), "CREATE TRIGGER");
        Expect.contains(project.fails(3, "delete Z"), "--drop-triggers");
        project.ok("set Z delta=full");
        project.ok("activate Z");
        assertEquals(List.of(), triggers());
        project.ok("set Z delta=trigger");
        project.ok("activate Z");
        assertNotEquals(List.of(), triggers());
        project.ok("delete Z --drop-triggers");
        assertEquals(List.of(), triggers());
        source.execute("INSERT INTO T VALUES ('C', 3)");
    }

    @Test
    void aRenamedExtractorKeepsItsTriggersWhateverTakesItsName() {
        load("postgres", "");
        project.ok("rename Z NEW");
        project.create("Z", "T", "--container other");
        source.execute("INSERT INTO T VALUES ('C', 3)");
        project.ok("run NEW");
        assertEquals(List.of("A1", "B", "C"), select("K", "Z"));
    }

    @ParameterizedTest
    @CsvSource({"Z NEW, NEW", "SRC ERP, Z"})
    void triggersAreStillRemovedAfterARenaming(String names, String extractor) {
        load("h2", "");
        project.ok("rename " + names);
        project.ok("set " + extractor + " delta=full");
        project.ok("activate " + extractor);
        assertEquals(List.of(), triggers());
    }

    @Test
    void archivedRowsStayIfAsked() {
        load("h2", "--enable-update --set keep-deleted=true");
        source.execute("DELETE FROM T WHERE `K` = 'B'", "UPDATE T SET `K` = 'A2'");
        project.ok("run Z");
        assertEquals(List.of("A2", "B"), select("K", "Z"));
        Expect.contains(project.ok("verify Z"), "keeps 1 row");
    }

    @Test
    void eachVariantTakesItsOwnEntries() {
        create("postgres", "--enable-update --select V");
        project.ok("activate Z");
        project.ok("variant create Z ONE --where 'V I EQ 1' --unchanging");
        project.ok("variant create Z TWO --where 'V I EQ 2' --unchanging");
        project.ok("run Z");
        source.execute("DELETE FROM T", "INSERT INTO T VALUES ('X', 1), ('Y', 2), ('NOBODYS', 3)");
        project.ok("run Z ONE");
        assertEquals(List.of("B", "X"), select("K", "Z"));
        project.ok("run Z TWO");
        assertEquals(List.of("X", "Y"), select("K", "Z"));
        assertEquals(List.of("0"), source.rows("SELECT COUNT(*) FROM " + log()));
    }

    @Test
    void aDatabaseTableGetsEnableUpdateAndMustBeAbleToShowADelete() {
        create("h2", "");
        Db target = Db.h2(folder);
        target.addTo(project, "storage add DB", "");
        project.ok("table create D --storage DB --import SRC:T");
        Expect.contains(
                project.fails(3, "extractor create X --source SRC:T --table D --delta trigger"),
                "could not show",
                "GLDELFLAG");
        project.ok("set table:D deletion-flag=true");
        project.ok("activate D");
        Expect.contains(project.ok("extractor create X --source SRC:T --table D --delta trigger"), "Enable update");
        project.ok("activate X");
        project.ok("run X");
        source.execute("DELETE FROM T WHERE `K` = 'B'", "UPDATE T SET `V` = 5");
        project.ok("run X");
        assertEquals(List.of("A1|5"), target.rows("SELECT K, V FROM D"));
    }

    private List<String> triggers() {
        return source.rows("SELECT DISTINCT trigger_name FROM information_schema.triggers"
                + (source.url().contains("mariadb") ? " WHERE trigger_schema = DATABASE()" : ""));
    }

    private String log() {
        return Pattern.compile("DROP TABLE (\\S+?);")
                .matcher(project.ok("delta ddl Z --remove"))
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
    }

    private void load(String kind, String options) {
        create(kind, options);
        project.ok("activate Z");
        project.ok("run Z");
    }

    private void create(String kind, String options) {
        source = source(kind, "");
        source.execute(
                "CREATE TABLE T (`K` VARCHAR(10) PRIMARY KEY, `V` INT)", "INSERT INTO T VALUES ('A1', 1), ('B', 2)");
        project.ok("extractor create Z --source SRC:T --storage OUT --header --delta trigger " + options);
    }
}
