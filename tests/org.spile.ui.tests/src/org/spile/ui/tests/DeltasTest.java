package org.spile.ui.tests;

import java.util.List;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.junit.jupiter.api.Test;
import org.spile.api.Cancellation;
import org.spile.engine.Activate;
import org.spile.engine.Activations;
import org.spile.engine.Monitor;
import org.spile.engine.run.Aim;
import org.spile.engine.run.Run;
import org.spile.model.workspace.Key;
import org.spile.model.workspace.ObjectKind;
import org.spile.ui.core.Desk;
import org.spile.ui.tree.ExtractorsView;

class DeltasTest extends InWorkbench {
    @Test
    void aTriggerDeltaShowsItsDdlAndItsDifferences() {
        addExtractor("ZDELTA", "T001", "source=SANDBOX");
        bot.contextMenu(bot.select(ExtractorsView.ID, "ZDELTA"), "Open");
        bot.enter(bot.window(), "delta-type", "trigger");
        bot.field(bot.window(), "keep-deleted");
        bot.contextMenu(bot.select(ExtractorsView.ID, "ZDELTA"), "Activate");
        Shell ddl = bot.dialog("Activate ZDELTA");
        bot.find(ddl, StyledText.class, text -> text.getText().contains("CREATE TRIGGER"));
        screenshot("triggerDdl");
        confirm(ddl, "Change the Source");
        awaitState(new Key(ObjectKind.EXTRACTOR, "ZDELTA"), Activations.State.ACTIVE);

        bot.contextMenu(bot.select(ExtractorsView.ID, "ZDELTA"), "Verify");
        Shell differences = bot.dialog("Verify ZDELTA");
        bot.find(differences, StyledText.class, text -> text.getText().startsWith("Missing in the target"));
        screenshot("differences");
        confirm(differences, "Close");

        bot.contextMenu(bot.select(ExtractorsView.ID, "ZDELTA"), "Delete…");
        Shell deleting = bot.dialog("Delete");
        bot.field(deleting, "triggers");
        screenshot("deletingTriggers");
        confirm(deleting, "Delete");
    }

    @Test
    void deltaToolsCountAndMoveThePointer() {
        addExtractor("ZPOINTER", "BKPF", "delta=date:BUDAT");
        var key = new Key(ObjectKind.EXTRACTOR, "ZPOINTER");
        new Activate(Desk.engine(), new Cancellation()).activate(key, false);
        new Run(Desk.engine(), Monitor.SILENT, new Cancellation())
                .run(Run.Order.of("ZPOINTER", List.of(), new Aim.Init()));
        bot.contextMenu(bot.select(ExtractorsView.ID, "ZPOINTER"), "Open");
        bot.field(bot.window(), "delta-fields");
        bot.contextMenu(bot.select(ExtractorsView.ID, "ZPOINTER"), "Delta Tools…");
        Shell tools = bot.dialog("Delta Tools");
        Table pointers = bot.table(tools, "Pointer");
        bot.press(tools, "Count Pending");
        bot.awaitCell(pointers, 0, "Pending", "0 rows");
        screenshot("deltaTools");
        fill(tools, "pointer", "2001-01-01");
        bot.press(tools, "Set…");
        confirm(bot.dialog("Set ZPOINTER"), "Set");
        bot.awaitCell(pointers, 0, "Pointer", "reads from 2001-01-01T00:00");
        confirm(tools, "Close");
    }
}
