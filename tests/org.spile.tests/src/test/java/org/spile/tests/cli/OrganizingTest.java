package org.spile.tests.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.spile.tests.support.Db;
import org.spile.tests.support.Expect;
import org.spile.tests.support.OnDisk;
import org.spile.tests.support.SapSystem;

class OrganizingTest extends OnDisk {
    @BeforeEach
    void addTables() {
        Db db = source("h2", "--client 100");
        var sap = new SapSystem(db)
                .table("T001", "*ID INT4 10")
                .table("T002", "*ID INT4 10")
                .table("XT003", "*ID INT4 10");
        sap.describe("T004", "POOL", "ATAB", " ");
        db.execute("INSERT INTO T001 VALUES (1), (2)", "INSERT INTO T002 VALUES (3)");
    }

    @Test
    void massCreationGoesOnPastFailuresAndCanBeRepeatedAndItsPackageRuns() throws IOException {
        String create = "extractor create-many --source SRC --storage OUT --package FI --header ";
        Expect.contains(
                project.fails(3, create + "t00* NONE Q*"),
                "pool table",
                "no table or view NONE",
                "matches Q*",
                "Created 2 extractors; 0 existed, 3 failed");
        project.ok("set ZT001 description=mine");
        Expect.contains(
                project.ok(
                        create + "--list %s",
                        Files.writeString(folder.resolve("list"), "\uFEFFT001\r\n\r\n xt003 \r\n")),
                "Created 1 extractor; 1 existed");
        Expect.contains(project.ok("show ZT001"), "mine");
        project.ok("activate --package FI");
        project.ok("set ZT001 quote=true");
        Expect.contains(project.fails(3, "run --package FI"), "spile activate ZT001");
        assertEquals(List.of("3"), select("ID", "ZT002"));
    }

    @Test
    void renamingKeepsReferencesActivationHistoryAndData() {
        project.ok("table create TAB --storage OUT --import SRC:T001 --header --package FI");
        project.ok("extractor create LOADER --source SRC:T001 --table TAB");
        project.ok("activate TAB LOADER");
        project.create("Z", "T001", "--header --select ID --package FI");
        project.ok("variant create Z V --where 'ID I GE 0'");
        project.ok("run --package FI");
        project.ok("run LOADER");
        Expect.contains(project.ok("rename Z NEW"), "still Z");
        List.of("NEW/V W", "SRC ERP", "OUT LAKE", "FI FINANCE", "TAB TABLE")
                .forEach(names -> project.ok("rename " + names));
        project.ok("check");
        Expect.contains(project.ok("where-used ERP"), "TABLE", "LOADER", "NEW");
        assertEquals(
                "W",
                project.json("requests NEW")
                        .getAsJsonArray()
                        .get(0)
                        .getAsJsonObject()
                        .get("variant")
                        .getAsString());
        project.ok("run --package FINANCE");
        project.ok("run LOADER");
        assertEquals(List.of("2|0000000002"), select("count(*), min(GLREQUEST)", "Z"));
        assertEquals(List.of("2|0000000002"), select("count(*), min(GLREQUEST)", "TAB"));
        project.ok("extractor create Z --source ERP:T002 --storage LAKE --container src --header");
        Expect.contains(project.fails(3, "activate Z"), "belongs to extractor NEW");
        Expect.contains(project.fails(3, "delete Z --data"), "not active");
    }

    @Test
    void aCopyHasATargetOfItsOwn() {
        project.ok("table create TAB --storage OUT --import SRC:T001 --header");
        project.ok("extractor create Z --source SRC:T001 --table TAB --select ID");
        project.ok("variant create Z V --where 'ID I EQ 2'");
        project.ok("copy Z TWIN");
        project.ok("activate TWIN");
        project.ok("run TWIN V");
        assertEquals(List.of("2"), select("ID", "TWIN"));
        assertFalse(Files.exists(table("TAB")));
        Expect.contains(project.fails(3, "copy Z twin"), "already");
    }

    @Test
    void aRevisedExtractorCannotDeleteTheDataThatItHasComeToName() {
        project.load("KEPT", "T001", "--header");
        project.load("Z", "T002", "--header");
        project.ok("set Z target-name=KEPT");
        Expect.contains(project.fails(3, "delete Z --data"), "not active");
        Expect.contains(project.fails(3, "delete OUT --dependants --data"), "extractor Z is not active");
        assertEquals(List.of("1", "2"), select("ID", "KEPT"));
    }

    @Test
    void anExtractorCannotBePointedAtAnothersTarget() {
        project.load("KEPT", "T001", "--header");
        project.create("Z", "T001", "--header");
        project.ok("set Z target-name=KEPT");
        Expect.contains(project.fails(3, "activate Z"), "belongs to extractor KEPT");
    }

    @Test
    void deletingListsDependantsAndKeepsDataUnlessAsked() {
        project.load("KEPT", "T001", "--header");
        project.create("Z", "T001", "--header --select ID");
        project.ok("variant generate Z --field ID --prefix P --mode count --limit 2");
        project.ok("run Z");
        project.ok("delete KEPT");
        project.ok("delete Z/P_001 --data");
        assertEquals(List.of("2"), select("ID", "Z"));
        Expect.contains(project.fails(3, "delete OUT --data"), "extractor Z", "--dependants");
        project.ok("delete OUT --dependants --data");
        assertEquals(List.of(), select("ID", "Z"));
        assertEquals(List.of("1", "2"), select("ID", "KEPT"));
        assertEquals(1, project.json("list").getAsJsonArray().size());
    }
}
