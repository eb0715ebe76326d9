package org.spile.tests.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.spile.api.SpileException;
import org.spile.model.Definition;
import org.spile.model.workspace.Key;
import org.spile.model.workspace.ObjectKind;
import org.spile.model.workspace.Workspace;
import org.spile.tests.support.Expect;
import org.spile.tests.support.OnDisk;
import org.spile.tests.support.Project;

class WorkspaceTest extends OnDisk {
    private Path file;

    @BeforeEach
    void createExtractors() {
        source("h2", "").execute("CREATE TABLE T (ID INT PRIMARY KEY, A VARCHAR(3))", "INSERT INTO T VALUES (1, 'a')");
        project.create("GOOD", "T", "");
        project.create("Z", "T", "--description 'Größe <&\"> 東京'");
        file = project.root.resolve("extractors/Z.xml");
    }

    @Test
    void savingUnchangedGivesTheSameBytes() throws IOException {
        byte[] before = Files.readAllBytes(file);
        project.ok("set Z header=true");
        project.ok("set Z header=false");
        assertArrayEquals(before, Files.readAllBytes(file));
        Expect.contains(Files.readString(file), "Größe", "東京", "urn:spile:workspace:1");
    }

    @Test
    void aChangeToItOrItsConnectionsRevisesAnExtractorAndADescriptionDoesNot() {
        Supplier<String> state =
                () -> project.json("show Z").getAsJsonObject().get("state").getAsString();
        project.ok("set Z description=other A.description=text package=FI");
        assertEquals("active", state.get());
        project.ok("set SRC readers=1");
        assertEquals("revised", state.get());
        Expect.contains(project.fails(3, "run Z"), "spile activate Z");
        project.ok("set SRC readers=4");
        assertEquals("active", state.get());
    }

    @Test
    void aFileAsWindowsSavesItStaysActive() throws IOException {
        Files.writeString(file, "\uFEFF" + Files.readString(file).replace("\n", "\r\n"));
        project.ok("run Z");
    }

    static Stream<Arguments> damages() {
        return Stream.of(
                Arguments.of("(?s)<ownTable.*", "", "damaged at line"),
                Arguments.of("(?s).*", "", "damaged"),
                Arguments.of("<ownTable", "<<<<<<< HEAD\n<ownTable", "damaged at line 5: it has a merge conflict"),
                Arguments.of("<mapping", "mapping", "stands outside an element"),
                Arguments.of("<option key=\"container\"", "$0 value=\"other\"/>$0", "container is given twice"),
                Arguments.of("(?s)<ownTable.*</ownTable>", "$0$0", "ownTable is given twice. Spile leaves"),
                Arguments.of("delta=", "detla=", "detla"),
                Arguments.of("length=\"3\"", "length=\"three\"", "three"),
                Arguments.of("workspace:1", "workspace:2", "newer Spile"),
                Arguments.of("name=\"Z\"", "name=\"COPY\"", "extractor COPY"),
                Arguments.of("\\?>", "?><!DOCTYPE x [<!ENTITY e \"expanded\">]>", "DOCTYPE"));
    }

    @ParameterizedTest
    @MethodSource("damages")
    void aDamagedFileIsNamedAndLeftAloneWhileTheOthersWork(String pattern, String replacement, String message)
            throws IOException {
        String damaged = Files.readString(file).replaceFirst(pattern, replacement);
        Files.writeString(file, damaged);
        Expect.contains(project.fails(3, "run Z"), file.toString(), message);
        project.fails(3, "set Z header=true");
        Expect.contains(project.fails(3, "rename SRC ERP"), "whether extractor Z uses source SRC", message);
        Expect.contains(project.ok("list"), "damaged", "GOOD");
        Expect.contains(project.fails(3, "activate --all"), "Activated extractor GOOD");
        project.ok("run GOOD");
        assertEquals(damaged, Files.readString(file));
    }

    @Test
    void aFileFromANewerSpileIsNeitherDeletedNorReplaced() throws IOException {
        Workspace workspace = project.engine().workspace();
        Definition opened = workspace.load(new Key(ObjectKind.EXTRACTOR, "Z"));
        String newer = Files.readString(file).replace("workspace:1", "workspace:2");
        Files.writeString(file, newer);
        Expect.contains(project.fails(3, "delete Z"), "update Spile");
        assertThrows(SpileException.class, () -> workspace.save(opened));
        assertEquals(newer, Files.readString(file));
    }

    @Test
    void aFieldThatIsMappedTwiceIsRefused() throws IOException {
        Files.writeString(file, Files.readString(file).replaceFirst("<mapping [^>]*/>", "$0$0"));
        Expect.contains(project.fails(3, "check Z"), "is mapped twice");
    }

    @Test
    void whatCouldNotBeReadAgainIsNotSaved() throws IOException {
        String before = Files.readString(file);
        Workspace workspace = project.engine().workspace();
        Definition huge = Workspace.copy(workspace.load(new Key(ObjectKind.EXTRACTOR, "Z")));
        huge.setDescription("x".repeat(32 << 20));
        Expect.contains(
                assertThrows(SpileException.class, () -> workspace.save(huge)).getMessage(), "32 MB");
        assertEquals(before, Files.readString(file));
    }

    @Test
    void aCopyByAFileManagerIsNamed() throws IOException {
        Path copy = Files.copy(file, file.resolveSibling("Z - Copy.xml"));
        Expect.contains(project.fails(3, "check --offline"), "Remove or rename the file " + copy);
    }

    @Test
    void aDamagedJournalCostsOnlyHistory() throws IOException {
        Files.writeString(project.root.resolve(".spile/journal.mv.db"), "rubbish ".repeat(2000));
        Project.Outcome outcome = project.run("run Z");
        assertEquals(0, outcome.exitCode());
        Expect.contains(outcome.err(), "journal.mv.db", "move it away");
    }
}
