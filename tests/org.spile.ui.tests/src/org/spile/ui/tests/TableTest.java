package org.spile.ui.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.junit.jupiter.api.Test;
import org.spile.api.Cancellation;
import org.spile.engine.Activations;
import org.spile.engine.Monitor;
import org.spile.engine.cluster.DevCluster;
import org.spile.model.workspace.Key;
import org.spile.model.workspace.ObjectKind;
import org.spile.ui.core.Desk;
import org.spile.ui.core.Ui;
import org.spile.ui.tree.DictionaryView;

class TableTest extends InWorkbench {
    @Test
    void aTableDefinedByHandIsActivatedAndLoadedFromAFile() throws Exception {
        Shell window = createTable("ZRATES");
        bot.enter(window, "storage", "WAREHOUSE");
        bot.enter(window, "enable-update", "true");
        Table fields = showFields();
        bot.press(window, "Append");
        bot.finishTyping(fields, "BUKRS");
        bot.tick(fields, 0, "Key");
        bot.type(fields, 0, "Data element", "bukrs");
        bot.awaitCell(fields, 0, "Short text", "Company Code");
        assertEquals("4", bot.cell(fields, 0, "Length"));

        bot.copy("RATE\t\t\tDEC\t9\t5\tRate\nVALID_FROM\t\t\tDATS\nNOTE\t\t\tCHAR\t9");
        bot.press(window, "Paste");
        bot.awaitCell(fields, 2, "Type", "DATE");
        bot.moveTo(fields, 2, "Name");
        bot.press(window, "Up");
        bot.awaitCell(fields, 1, "Name", "VALID_FROM");
        bot.moveTo(fields, 3, "Name");
        bot.press(window, "Delete");
        bot.press(window, "Add Deletion Flag");
        bot.awaitCell(fields, 3, "Name", "GLDELFLAG");
        assertFalse(Files.exists(Desk.engine().workspace().file(new Key(ObjectKind.TABLE, "ZRATES"))));

        activate("ZRATES", "PRIMARY KEY");
        Files.writeString(
                Desk.engine().workspace().root().resolve("inbox/rates.csv"),
                "Rates\nbukrs;Valid from;Rate\n1000;31.01.2024;1,09\n");
        confirm(
                createExtractor("File to Storage", "name", "ZLOAD_RATES", "object", "rates.csv", "table", "ZRATES"),
                "Create");
        run("ZLOAD_RATES", "1");
        try (Connection warehouse = new org.h2.Driver()
                        .connect("jdbc:h2:" + lake().resolve("warehouse") + ";AUTO_SERVER=TRUE", new Properties());
                Statement query = warehouse.createStatement();
                ResultSet row = query.executeQuery("SELECT BUKRS || ' ' || VALID_FROM || ' ' || RATE FROM ZRATES")) {
            assertTrue(row.next());
            assertEquals("1000 2024-01-31 1.09000", row.getString(1));
        }
    }

    @Test
    void aTableDefinedByImportIsActivatedLoadedAndBrowsed() throws IOException {
        importAndLoad("ZMATERIALS", "LAKE", "part-….csv", () -> {
            bot.enter(bot.window(), "container", "by/import");
            bot.enter(bot.window(), "header", "true");
            assertFalse(bot.has(bot.window(), "gzip-level"));
            bot.enter(bot.window(), "gzip", "true");
            bot.field(bot.window(), "gzip-level");
            bot.enter(bot.window(), "one-file", "true");
            bot.awaitText(bot.window(), "exclude each other");
            bot.enter(bot.window(), "gzip", "false");
        });
        List<String> lines = lines(lake().resolve("by/import/ZMATERIALS"));
        assertEquals(
                List.of(
                        "CLIENT,MATERIAL,LANGUAGE_KEY,MATERIAL_DESCRIPTION",
                        "100,000000000000100000,D,Kreiselpumpe 100"),
                lines.subList(0, 2));
        assertEquals(1201, lines.size());
    }

    @Test
    void aTableIsLoadedIntoTheDevClustersHive() {
        assumeTrue(Boolean.getBoolean("spile.cluster"), "needs ./check --cluster");
        try {
            new DevCluster().start(Desk.engine(), List.of("hive"), Monitor.SILENT, new Cancellation());
            awaitObject(new Key(ObjectKind.STORAGE, "DEV_HIVE"));
            importAndLoad("ZHIVE", "DEV_HIVE", "CREATE EXTERNAL TABLE", () -> {});
        } finally {
            new DevCluster().stop();
        }
    }

    @Test
    void aWorkbookIsImportedInOneStepToUndo() throws IOException {
        Path file = Desk.engine().workspace().local("wide.xlsx");
        String cells = IntStream.range(0, 500)
                .mapToObj(i -> "<c r=\"" + column(i) + "1\" t=\"inlineStr\"><is><t>F" + i + "</t></is></c>")
                .collect(Collectors.joining());
        try (var zip = new ZipOutputStream(Files.newOutputStream(file))) {
            for (Map.Entry<String, String> part : workbook(cells).entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(part.getValue().getBytes(UTF_8));
            }
        }
        Shell window = createTable("ZWIDE");
        Table fields = showFields();
        bot.press(window, "Import Fields…");
        confirm(
                fill(bot.dialog("Import Fields"), "from", "File (CSV, xlsx or abapGit XML)", "file", file.toString()),
                "Import");
        bot.awaitCell(fields, 499, "Name", "F499");
        bot.run(() -> Ui.page().activate(Ui.page().getActiveEditor()));
        bot.command("org.eclipse.ui.edit.undo");
        assertEquals(1, bot.get(fields::getItemCount));
    }

    private void importAndLoad(String name, String storage, String step, Runnable attributes) {
        Shell window = createTable(name);
        Table fields = showFields();
        bot.press(window, "Import Fields…");
        confirm(fill(bot.dialog("Import Fields"), "source", "ERP", "object", "MAKT", "meaningful", "true"), "Import");
        bot.awaitCell(fields, 3, "Name", "MATERIAL_DESCRIPTION");
        bot.selectTab(window, "Attributes");
        bot.enter(window, "storage", storage);
        attributes.run();
        activate(name, step);
        confirm(
                createExtractor(
                        "SAP Table to Storage",
                        "name",
                        name + "_LOAD",
                        "source",
                        "ERP",
                        "object",
                        "MAKT",
                        "table",
                        name),
                "Create");
        run(name + "_LOAD", "1,200");

        bot.press(window, "Browse Data");
        bot.awaitText(window, "rows 1 to 200");
        bot.press(window, "Next");
        bot.awaitText(window, "rows 201 to 400");
        bot.awaitCell(bot.table(window, "MATERIAL_DESCRIPTION"), 0, "MATERIAL", "000000000000100100");
    }

    private Shell createTable(String name) {
        bot.contextMenu(bot.select(DictionaryView.ID, "SALES"), "Create Table…");
        confirm(fill(bot.dialog("Create Table"), "name", name, "description", "From a test"), "Create");
        return bot.window();
    }

    private Table showFields() {
        bot.selectTab(bot.window(), "Fields");
        return bot.table(bot.window(), "Data element");
    }

    private void activate(String name, String expectedStep) {
        bot.press(bot.window(), "Activate");
        confirm(fill(bot.dialog("Save " + name), "package", "TESTS"), "Save");
        Shell plan = bot.dialog("Activate " + name);
        bot.find(plan, StyledText.class, text -> text.getText().contains(expectedStep));
        confirm(plan, "Activate");
        awaitState(new Key(ObjectKind.TABLE, name), Activations.State.ACTIVE);
    }

    private void run(String extractor, String rows) {
        bot.table(bot.window(), "Source field");
        bot.press(bot.window(), "Run");
        confirm(bot.dialog("Run"), "Activate and Run");
        awaitRequest(extractor, "done", rows);
    }

    private static String column(int index) {
        return (index < 26 ? "" : column(index / 26 - 1)) + (char) ('A' + index % 26);
    }

    private static Map<String, String> workbook(String cells) {
        String types = "application/vnd.openxmlformats-officedocument.spreadsheetml.";
        String relations = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
        return Map.of(
                "[Content_Types].xml",
                "<Types><Override PartName=\"/xl/workbook.xml\" ContentType=\"" + types
                        + "sheet.main+xml\"/><Override PartName=\"/xl/styles.xml\" ContentType=\"" + types
                        + "styles+xml\"/></Types>",
                "xl/styles.xml",
                "<styleSheet/>",
                "xl/_rels/workbook.xml.rels",
                "<Relationships><Relationship Id=\"r1\" Target=\"sheet.xml\"/></Relationships>",
                "xl/workbook.xml",
                "<workbook xmlns:r=\"" + relations
                        + "\"><sheets><sheet name=\"S\" sheetId=\"1\" r:id=\"r1\"/></sheets></workbook>",
                "xl/sheet.xml",
                "<worksheet><sheetData><row r=\"1\">" + cells + "</row></sheetData></worksheet>");
    }
}
