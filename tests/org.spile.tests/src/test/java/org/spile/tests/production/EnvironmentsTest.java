package org.spile.tests.production;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.spile.engine.Engine;
import org.spile.engine.edit.Store;
import org.spile.model.StorageDef;
import org.spile.model.workspace.Workspace;
import org.spile.tests.support.Db;
import org.spile.tests.support.Duck;
import org.spile.tests.support.Expect;
import org.spile.tests.support.OnDisk;

class EnvironmentsTest extends OnDisk {
    private Db test;

    @BeforeEach
    void addEnvironment() {
        source("h2", "").execute("CREATE TABLE T (ID INT PRIMARY KEY, TXT VARCHAR(9)) AS VALUES (1, 'dev')");
        project.load("Z", "T", "--header");
        test = Db.h2(folder);
        test.execute("CREATE TABLE T (ID INT PRIMARY KEY, TXT VARCHAR(9)) AS VALUES (1, 'qa')");
        project.ok("env add QA");
        Expect.contains(project.ok("--env QA set SRC url=%s", test.url()), "for QA");
        project.ok("storage add OUT --url file:%s --env qa", folder.resolve("qa"));
    }

    @Test
    void theSameDefinitionsRunElsewhereAndEachKeepsItsActivationAndHistory() throws IOException {
        Expect.contains(project.fails(3, "run Z --env QA"), "spile activate Z --env QA");
        project.ok("activate --all --env QA");
        project.ok("run Z --env QA");
        assertEquals(List.of("qa"), Duck.select("TXT", folder.resolve("qa")));
        assertEquals(List.of("dev"), select("TXT", "Z"));
        assertEquals(1, project.json("requests --env QA").getAsJsonArray().size());

        project.ok("set Z TXT.type=CHAR(20)");
        project.ok("activate Z");
        Expect.contains(project.fails(3, "run Z --env QA"), "has changed");
        Expect.contains(project.cloneTo(folder.resolve("clone")).ok("env list"), "QA", "source SRC, storage OUT");
    }

    @Test
    void aDryRunShowsEverythingAndChangesNothing() {
        project.ok("table create OWN --storage OUT --import SRC:T --container c");
        project.ok("extractor create Y --source SRC:T --table OWN");
        Expect.contains(
                project.ok("activate --all --dry-run --env QA"),
                "table OWN is inactive",
                "extractor Y is inactive",
                folder.resolve("qa").toString());
        assertFalse(Files.exists(folder.resolve("qa")));
        project.fails(3, "run Z --env QA");
    }

    @Test
    void renamingReachesEveryEnvironment() {
        project.create("ONLY_QA", "T", "--header");
        project.ok("copy ONLY_QA LATE");
        project.ok("activate LATE --env QA");
        project.ok("run LATE --env QA");
        project.ok("rename SRC ERP");
        project.ok("rename LATE EARLY");
        Expect.contains(project.ok("run EARLY --env QA"), "Replaced request 1");
        assertEquals(List.of("qa"), Duck.select("TXT", folder.resolve("qa")));
        Expect.contains(project.fails(2, "rename ERP OTHER --env QA"), "all environments");
    }

    @Test
    void addingOverridesTheDefaultOnceButACopyNeverDoes() {
        project.ok("env add PROD");
        Engine production = project.engine().in("PROD");
        StorageDef storage = Workspace.copy(production.storage("OUT"));
        storage.setUrl("file:prod");
        new Store(production).add(storage);
        Expect.contains(project.ok("show OUT --env PROD"), "file:prod");
        assertFalse(project.ok("show OUT").contains("file:prod"));
        Expect.contains(project.fails(3, "storage add OUT --url file:again --env PROD"), "already");

        project.ok("storage add SPARE --url file:spare");
        Expect.contains(project.fails(3, "copy OUT SPARE --env PROD"), "already");
    }

    @Test
    void aSourceThatTheDefaultLacksIsRenamedWhereverItIs() {
        project.ok("env add PROD");
        project.ok("source add LOCAL --url file:qa-inbox --env QA");
        project.ok("source add LOCAL --url file:prod-inbox --env PROD");
        project.ok("rename LOCAL INBOX --env QA");

        Expect.contains(project.ok("show INBOX --env QA"), "qa-inbox");
        Expect.contains(project.ok("show INBOX --env PROD"), "prod-inbox");
        assertFalse(project.ok("env list").contains("LOCAL"));
        project.fails(3, "show INBOX");
    }

    @Test
    void renamingDoesNotOverwriteWhatOnlyAnEnvironmentHas() {
        project.ok("source add LOCAL --url file:qa-inbox --env QA");
        Expect.contains(project.fails(3, "rename SRC LOCAL"), "already a source LOCAL in QA");
        Expect.contains(project.ok("show LOCAL --env QA"), "qa-inbox");
    }

    @Test
    void deletingInAnEnvironmentRemovesOnlyTheOverride() {
        Expect.contains(project.ok("delete OUT --dependants --env QA"), "override of storage OUT.");
        Expect.contains(project.fails(3, "delete OUT --env QA"), "no override");
        project.ok("run Z");
        project.ok("env remove QA");
        Expect.contains(project.fails(2, "run Z --env QA"), "no environment");
        Expect.contains(project.fails(3, "env add ../x"), "cannot be a name");
        project.ok("run Z");
    }
}
