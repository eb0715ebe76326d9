package org.spile.tests.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.gson.JsonElement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.spile.jdbc.Drivers;
import org.spile.tests.support.Db;
import org.spile.tests.support.Duck;
import org.spile.tests.support.Project;

/**
 * What format version 1 stored still opens. The archive has a workspace with its journal and activations, and targets in files and in H2,
 * after a first load of the rows 1 to 4 and a delta of row 6. It is never written again: a later format gets another.
 */
class KeptFormatsTest {
    @TempDir
    Path folder;

    @Test
    void theDeltasGoOnWhereTheyStood() throws IOException {
        try (var archive = new ZipInputStream(getClass().getResourceAsStream("format-1.zip"))) {
            for (ZipEntry entry = archive.getNextEntry(); entry != null; entry = archive.getNextEntry()) {
                Files.createDirectories(folder.resolve(entry.getName()).getParent());
                Files.copy(archive, folder.resolve(entry.getName()));
            }
        }
        var project = new Project(folder);
        var source = new Db("jdbc:h2:" + folder.resolve("source"), Drivers.h2(), "");
        source.execute(
                "CREATE TABLE ITEMS (ID INT PRIMARY KEY, TXT VARCHAR(9)) AS SELECT X, 'row ' || X FROM SYSTEM_RANGE(1, 7)");
        assertEquals(6, project.json("requests").getAsJsonArray().size());

        for (JsonElement request : project.json("run --package KEPT").getAsJsonArray()) {
            assertEquals("0000000003", request.getAsJsonObject().get("request").getAsString());
            assertEquals(2, request.getAsJsonObject().get("rowsWritten").getAsInt());
        }
        List<String> expected = source.rows("SELECT ID, 'ROW ' || ID FROM ITEMS");
        assertEquals(expected, Duck.select("ID, TXT", folder.resolve("lake/kept/PARQUET")));
        assertEquals(expected, Duck.select("ID, TXT", folder.resolve("lake/kept/GZIP")));
        assertEquals(
                expected,
                new Db("jdbc:h2:" + folder.resolve("target"), Drivers.h2(), "").rows("SELECT ID, TXT FROM ROWS_DB"));
    }
}
