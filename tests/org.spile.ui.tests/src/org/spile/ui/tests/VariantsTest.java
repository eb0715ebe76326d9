package org.spile.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.junit.jupiter.api.Test;
import org.spile.engine.Activations;
import org.spile.model.workspace.Key;
import org.spile.model.workspace.ObjectKind;
import org.spile.ui.core.Desk;
import org.spile.ui.tree.DictionaryView;
import org.spile.ui.tree.ExtractorsView;
import org.spile.ui.widgets.BarChart;

class VariantsTest extends InWorkbench {
    @Test
    void variantsAreGeneratedFromTheContextMenuRunWatchedAndTakenBack() {
        bot.contextMenu(bot.select(ExtractorsView.ID, "ZFI_HEADERS"), "Copy…");
        confirm(fill(bot.dialog("Copy ZFI_HEADERS"), "name", "ZSLICED"), "Copy");
        Tree tree = bot.select(ExtractorsView.ID, "ZSLICED");
        assertTrue(bot.disabledItems(tree).contains("Generate Variants…  (it is not active)"));
        bot.contextMenu(tree, "Activate");
        awaitState(new Key(ObjectKind.EXTRACTOR, "ZSLICED"), Activations.State.ACTIVE);

        bot.contextMenu(tree, "Generate Variants…");
        Shell dialog = fill(
                bot.dialog("Generate Variants"),
                "field",
                "BUDAT",
                "prefix",
                "DAYS",
                "description",
                "Posted",
                "mode",
                "Row-based",
                "limit",
                "2200");
        bot.press(dialog, "Preview");
        bot.awaitText(dialog, "14 variants");
        assertEquals(
                30_000, bars(dialog).stream().mapToLong(BarChart.Bar::value).sum());
        assertEquals(List.of(), Desk.engine().workspace().variantKeys("ZSLICED"));
        screenshot("generatorPreview");
        bot.press(dialog, "In Dialog");
        bot.awaitText(dialog, "Generated 14 variants");
        bot.item(tree, "DAYS_014");
        confirm(fill(dialog, "field", "BUKRS", "prefix", "CC", "mode", "Variant count", "limit", "9"), "Generate");
        bot.item(tree, "CC_004");

        bot.contextMenu(bot.select(ExtractorsView.ID, "ZSLICED"), "Run");
        TreeItem sliced = bot.item(tree, "ZSLICED");
        bot.until("all rows", () -> sliced.getText().endsWith("30.0 k"));
        bot.press(bot.window(), "History");
        assertEquals(4, bars(bot.window()).size());
        screenshot("history");
        Table requests = bot.table(bot.window(), "Written");
        bot.selectRow(requests, 0);
        bot.contextMenu(requests, "Take Back…");
        confirm(bot.dialog("Take Back"), "Take Back");
        bot.awaitCell(requests, 0, "Status", "taken back");
        bot.press(bot.window(), "History");
    }

    @Test
    void manyExtractorsAreCreatedRunAsAPackageRenamedAndDeleted() {
        bot.contextMenu(bot.select(ExtractorsView.ID, "SAP to Binary Storage"), "Create Many Extractors…");
        Shell dialog = fill(bot.dialog("Create Many"), "objects", "T009*\nKONV", "package", "BULK", "storage", "LAKE");
        screenshot("massCreation");
        confirm(dialog, "Create");
        Shell report = bot.dialog("Mass Creation");
        bot.awaitText(report, "Created 2 extractors; 0 existed, 1 failed");
        confirm(report, "Close");
        awaitObject(new Key(ObjectKind.EXTRACTOR, "ZT009B"));
        bot.contextMenu(bot.select(DictionaryView.ID, "BULK"), "Run");
        confirm(bot.dialog("Run"), "Activate and Run");
        awaitRequest("ZT009B", "done", "12");

        bot.key(bot.select(ExtractorsView.ID, "ZT009B"), SWT.F2);
        Shell renaming = bot.dialog("Rename ZT009B");
        assertEquals("ZT009B", bot.get(((Text) bot.field(renaming, "name"))::getText));
        confirm(fill(renaming, "name", "ZPERIODS"), "Rename");
        awaitRequest("ZPERIODS", "done", "12");
        bot.contextMenu(bot.select(DictionaryView.ID, "BULK"), "Delete…");
        Shell deleting = bot.dialog("Delete");
        bot.awaitText(deleting, "extractor ZPERIODS");
        screenshot("deleting");
        confirm(fill(deleting, "dependants", "true", "data", "true"), "Delete");
        assertFalse(Files.exists(lake().resolve("erp/ZT009B")));
    }

    private List<BarChart.Bar> bars(Control root) {
        Canvas canvas = bot.find(root, Canvas.class, any -> any.getData() instanceof BarChart);
        return bot.get(() -> ((BarChart) canvas.getData()).bars());
    }
}
