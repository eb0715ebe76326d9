package org.spile.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.Test;
import org.spile.api.Cancellation;
import org.spile.engine.edit.ExtractorType;
import org.spile.engine.edit.ImportFields;
import org.spile.engine.edit.Store;
import org.spile.engine.edit.Tables;
import org.spile.model.TableDef;
import org.spile.model.workspace.Key;
import org.spile.model.workspace.ObjectKind;
import org.spile.ui.core.Desk;

class BwTest extends InWorkbench {
    @Test
    void aDsoIsCreatedWithItsOwnDeltaTypeAndRecordModes() {
        confirm(
                createExtractor(
                        "SAP to Binary Storage",
                        "name",
                        "ZADSO",
                        "source-type",
                        "DSO",
                        "source",
                        "ERP",
                        "object",
                        "ZSD_A01",
                        "storage",
                        "LAKE",
                        "container",
                        "bw"),
                "Create");
        bot.enter(bot.window(), "before-images", "false");
        assertEquals("changelog", bot.get(((Text) bot.field(bot.window(), "delta-type"))::getText));
        bot.press(bot.window(), "Run");
        confirm(bot.dialog("Run"), "Activate and Run");
        awaitRequest("ZADSO", "done", "3,000");
    }

    @Test
    void aCubeIsImportedIntoATableAndLoadedFromItsFolder() {
        TableDef table = Tables.create("SALES", "WAREHOUSE");
        ImportFields.into(
                Desk.engine().registry(), table, Desk.engine().describe("ERP", "ZSD_C02", new Cancellation()), false);
        new Store(Desk.engine()).add(table);
        awaitObject(Key.of(table));
        Shell dialog = createExtractor(
                "InfoCube to Storage", "name", "ZFLAT", "source", "ERP", "object", "ZSD_C02", "table", "SALES");
        screenshot("createForACube");
        confirm(dialog, "Create");
        var key = new Key(ObjectKind.EXTRACTOR, "ZFLAT");
        awaitObject(key);
        assertEquals(ExtractorType.CUBE, Desk.snapshot().find(key).orElseThrow().type());
        bot.awaitCell(bot.table(bot.window(), "Source field"), 0, "Source field", "0CALMONTH");
    }
}
