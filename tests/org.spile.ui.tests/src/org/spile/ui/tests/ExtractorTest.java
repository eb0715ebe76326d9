package org.spile.ui.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.junit.jupiter.api.Test;
import org.spile.api.Cancellation;
import org.spile.engine.Activations;
import org.spile.engine.Monitor;
import org.spile.engine.cluster.DevCluster;
import org.spile.engine.edit.Variants;
import org.spile.model.workspace.Key;
import org.spile.model.workspace.ObjectKind;
import org.spile.ui.core.Desk;
import org.spile.ui.core.Ui;
import org.spile.ui.tree.ExtractorsView;

class ExtractorTest extends InWorkbench {
    private static final String FOLDER = "SAP to Binary Storage";

    @Test
    void fromARightClickToRowsOnTheDevClustersHdfs() throws IOException {
        assumeTrue(Boolean.getBoolean("spile.cluster"), "needs ./check --cluster");
        var cluster = new DevCluster();
        try {
            List<String> urls = cluster.start(Desk.engine(), List.of("hdfs"), Monitor.SILENT, new Cancellation())
                    .get(0)
                    .urls();
            awaitObject(new Key(ObjectKind.STORAGE, "DEV_HDFS"));
            createActivateAndRun("ZHDFS", "DEV_HDFS");

            String request =
                    urls.get(1).replace("webhdfs:", "http:") + "/webhdfs/v1/spile/fi/codes/ZHDFS/glrequest=0000000001";
            String file = JsonParser.parseString(http(request + "?op=LISTSTATUS"))
                    .getAsJsonObject()
                    .getAsJsonObject("FileStatuses")
                    .getAsJsonArray("FileStatus")
                    .get(0)
                    .getAsJsonObject()
                    .get("pathSuffix")
                    .getAsString();
            assertCompanyCodes(http(request + "/" + file + "?op=OPEN").lines().toList());

            // Parquet and its codec, through Equinox's class loaders.
            bot.contextMenu(bot.select(ExtractorsView.ID, "ZFI_ITEMS"), "Test on Storage…");
            confirm(bot.dialog("Test ZFI_ITEMS"), "Test");
            bot.awaitText(bot.window(), "read them back unchanged");
        } finally {
            cluster.stop();
        }
    }

    @Test
    void fromARightClickToRowsOnDisk() throws IOException {
        createActivateAndRun("ZDISK", "LAKE");
        assertCompanyCodes(lines(lake().resolve("fi/codes/ZDISK")));
    }

    @Test
    void aRefusedObjectKeepsTheDialogAndItsAnswers() {
        Shell dialog = createExtractor(
                FOLDER, "name", "ZKONV", "source", "ERP", "object", "KONV", "storage", "LAKE", "container", "../up");
        bot.awaitText(dialog, "Container cannot be");
        bot.enter(dialog, "container", "sd");
        bot.press(dialog, "Create");
        bot.awaitText(dialog, "cluster table");
        assertEquals("ZKONV", bot.get(() -> ((Text) bot.field(dialog, "name")).getText()));
    }

    @Test
    void thePreviewShowsSourceBesideResult() {
        bot.contextMenu(bot.select(ExtractorsView.ID, "ZSD_ORDERS"), "Test");
        Table preview = bot.table(bot.window(), "→ AEDAT");
        assertEquals(100, bot.get(preview::getItemCount));
        assertEquals("20230102", bot.cell(preview, 0, "ERDAT"));
        assertEquals("2023-01-02", bot.cell(preview, 0, "→ ERDAT"));
        assertFalse(Files.exists(lake().resolve("sd/ZSD_ORDERS/glrequest=0000000001")));
    }

    @Test
    void aProblemShowsWhileTypingAndItsFixCanBeUndone() {
        bot.contextMenu(bot.select(ExtractorsView.ID, "ZSD_ITEMS"), "Open");
        Shell window = bot.window();
        Table mapping = bot.table(window, "Source field");
        bot.type(mapping, 1, "Target field", "sales order");
        bot.awaitText(window, "cannot name a field");
        bot.press(window, "Rename to sales_order");
        bot.awaitCell(mapping, 1, "Target field", "sales_order");

        bot.command("org.eclipse.ui.edit.undo");
        bot.command("org.eclipse.ui.edit.undo");
        bot.awaitCell(mapping, 1, "Target field", "VBELN");
        assertFalse(bot.get(() -> Ui.page().getActiveEditor().isDirty()));
    }

    @Test
    void runOffersToActivateAndAsksBeforeRowsAreLost() throws IOException {
        bot.contextMenu(bot.select(ExtractorsView.ID, "ZMD_CUSTOMERS"), "Open");
        bot.press(bot.window(), "Run");
        awaitRequest("ZMD_CUSTOMERS", "done", "1,000");

        bot.type(bot.table(bot.window(), "Source field"), 3, "Target field", "NAME");
        bot.press(bot.window(), "Run");
        confirm(bot.dialog("Run"), "Activate and Run");
        Shell warning = bot.dialog("Activate ZMD_CUSTOMERS");
        bot.awaitText(warning, "1,000 rows");
        confirm(warning, "Delete the Rows and Activate");
        bot.awaitCell(bot.table(bot.window(), "Written"), 0, "Request", "0000000002");
        awaitRequest("ZMD_CUSTOMERS", "done", "1,000");
        assertTrue(lines(lake().resolve("master/ZMD_CUSTOMERS")).get(0).startsWith("MANDT,KUNNR,LAND1,NAME,"));
    }

    @Test
    void theTreeAndEditorFollowChangesMadeOutside() throws IOException {
        Tree tree = bot.select(ExtractorsView.ID, "ZFI_HEADERS");
        bot.contextMenu(tree, "Open");
        Text description = (Text) bot.field(bot.window(), "description");
        Path file = Desk.engine().workspace().root().resolve("extractors/ZFI_HEADERS.xml");
        Files.writeString(file, Files.readString(file).replace("FI document headers", "From git"));
        Path broken = Files.writeString(file.resolveSibling("ZBROKEN.xml"), "<<<<<<< HEAD");
        bot.item(tree, "ZFI_HEADERS  From git");
        bot.item(tree, "ZBROKEN  damaged");
        bot.until("the editor to reload", () -> description.getText().equals("From git"));
        Files.delete(broken);
    }

    private void createActivateAndRun(String name, String storage) {
        Shell dialog =
                createExtractor(FOLDER, "name", name, "source", "ERP", "storage", storage, "container", "fi/codes");
        bot.key(bot.field(dialog, "object"), SWT.F4);
        Shell help = bot.dialog("Choose Source Object");
        Text pattern = bot.find(help, Text.class, any -> true);
        bot.run(() -> pattern.setText("company*codes"));
        bot.awaitCell(bot.table(help, "Name"), 0, "Name", "T001");
        confirm(help, "OK");
        confirm(dialog, "Create");

        Table mapping = bot.table(bot.window(), "Selection");
        bot.awaitCell(mapping, 1, "Description", "Company Code");
        bot.tick(mapping, 1, "Selection");
        bot.press(bot.window(), "Activate");
        awaitState(new Key(ObjectKind.EXTRACTOR, name), Activations.State.ACTIVE);
        assertEquals(List.of("BUKRS"), Variants.selectionFields(Desk.engine().extractor(name)));
        bot.contextMenu(bot.select(ExtractorsView.ID, name), "Run");
        awaitRequest(name, "done", "4");
    }

    private static void assertCompanyCodes(List<String> lines) {
        assertEquals(4, lines.size());
        assertTrue(lines.contains("100,3000,Kaede Kikai K.K.,東京,JP,JPY,J,INT,V3"), lines.toString());
    }

    private static String http(String url) throws IOException {
        try (InputStream in = URI.create(url + "&user.name=" + System.getProperty("user.name"))
                .toURL()
                .openStream()) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
