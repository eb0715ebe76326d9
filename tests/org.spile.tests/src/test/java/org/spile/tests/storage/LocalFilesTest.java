package org.spile.tests.storage;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.spile.tests.support.Duck;
import org.spile.tests.support.Expect;

class LocalFilesTest extends FileStorageContract {
    @Override
    void addStorage() {
        project.ok("storage add OUT --url file:%s", content());
    }

    @Override
    Path content() {
        return folder.resolve("the lake");
    }

    @ParameterizedTest
    @ValueSource(strings = {"trigger", "value:ID"})
    void aDeltaThatIsKilledAtAnyStepEndsEqualToItsSource(String delta) throws Exception {
        killAtEveryStep(delta);
    }

    @Test
    void filesOfOthersSurviveAndFilesMovedAwayDoNotResetTheTarget() throws IOException {
        load("");
        Path delivered = Duck.dataFiles(content()).get(0);
        Path foreign = Files.writeString(delivered.resolveSibling("notes.txt"), "mine");
        Files.move(delivered, folder.resolve("taken"));
        project.ok("run Z");
        assertEquals("mine", Files.readString(foreign));
        assertEquals(List.of("0000000002"), requestsInTarget());
    }

    @ParameterizedTest
    @ValueSource(strings = {"a\\b", "../x", "a/../../x", "", "/", "a//b", "x/_spile", "c:"})
    void aContainerCannotLeaveTheStorage(String container) {
        Expect.contains(
                project.fails(3, "extractor create Z --source SRC:ITEMS --storage OUT --container=%s", container),
                "Container");
        assertFalse(Files.exists(content()));
    }

    @Test
    void anotherHostsLockNeedsUnlock() throws IOException {
        load("");
        Files.createFile(content().resolve("c/_spile/Z/locks/elsewhere@4711@1700000000@1"));
        Expect.contains(project.fails(1, "run Z"), "elsewhere", "spile unlock Z");
        Expect.contains(project.ok("unlock Z"), "4711");
        project.ok("run Z");
    }

    @Test
    void aDamagedOrEditedReceiptStopsTheRunAndDeletesNothing() throws IOException {
        load("");
        Path receipt = content().resolve("c/_spile/Z/requests/0000000001.receipt");
        String sound = Files.readString(receipt);
        Files.writeString(receipt, sound.substring(0, 40));
        Expect.contains(project.fails(1, "run Z"), "0000000001.receipt", "damaged");
        Files.writeString(receipt, sound.replace("\"formatVersion\": 1", "\"formatVersion\": 2"));
        Expect.contains(project.fails(1, "run Z"), "newer Spile");

        Path outside = Files.writeString(content().resolve("c/outside"), "mine");
        Files.writeString(receipt, sound.replaceFirst("glrequest=[^\"]*", "../outside"));
        Expect.contains(project.fails(1, "run Z"), "not inside the table");
        assertTrue(Files.exists(outside));
        assertEquals(FOUR_ROWS, rows());
    }

    @Test
    void packageSizeLimitsCsvFilesUnlessOneFileIsAskedFor() {
        project.create("Z", "ITEMS", "--container c --header");
        project.ok("variant create Z SMALL --package-size 3");
        project.ok("run Z");
        assertEquals(2, Duck.dataFiles(content()).size());
        project.ok("set Z one-file=true");
        project.ok("activate Z");
        project.ok("run Z");
        assertEquals(1, Duck.dataFiles(content()).size());
        assertEquals(FOUR_ROWS, rows());
        Expect.contains(project.fails(3, "set Z gzip=true"), "exclude each other");
    }

    @Test
    void aFolderThatCannotBeWrittenIsNamed() throws IOException {
        Files.writeString(content(), "a file where the folder should be");
        project.ok("extractor create Z --source SRC:ITEMS --storage OUT");
        Expect.contains(project.fails(1, "activate Z"), content().toString());
        Expect.contains(project.fails(4, "storage test OUT"), "Write a file");
    }
}
