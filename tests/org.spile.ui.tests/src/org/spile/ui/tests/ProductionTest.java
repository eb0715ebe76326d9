package org.spile.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Link;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IWorkbenchPage;
import org.junit.jupiter.api.Test;
import org.spile.api.Registry;
import org.spile.api.rule.Rule;
import org.spile.api.storage.Storage;
import org.spile.engine.Activations;
import org.spile.model.workspace.Key;
import org.spile.model.workspace.ObjectKind;
import org.spile.ui.Application;
import org.spile.ui.Dropins;
import org.spile.ui.core.Desk;
import org.spile.ui.core.Ui;
import org.spile.ui.editor.Editors;
import org.spile.ui.tree.ExtractorsView;
import org.spile.ui.tree.StoragesView;
import org.spile.ui.views.WelcomeView;

class ProductionTest extends InWorkbench {
    @Test
    void theSwitchChangesWhatIsActiveAndSavesOverrides() {
        var items = new Key(ObjectKind.EXTRACTOR, "ZCO_BUDGET");
        var lake = new Key(ObjectKind.STORAGE, "LAKE");
        awaitState(items, Activations.State.ACTIVE);
        bot.contextMenu(bot.field(bot.window(), "environment"), "New Environment…");
        confirm(fill(bot.dialog("New Environment"), "name", "QA"), "Add");
        try {
            awaitState(items, Activations.State.INACTIVE);
            assertTrue(bot.get(() -> bot.window().getText()).endsWith("[QA]"));
            bot.run(() -> Editors.open(lake));
            bot.enter(bot.window(), "url", "file:qa");
            bot.command("org.eclipse.ui.file.save");
            bot.select(StoragesView.ID, "LAKE");
            bot.until(
                    "the override",
                    () -> Desk.snapshot().find(lake).orElseThrow().overridden());
            screenshot("environment");
        } finally {
            bot.contextMenu(bot.field(bot.window(), "environment"), "default");
        }
        awaitState(items, Activations.State.ACTIVE);
        assertFalse(Desk.engine().storage("LAKE").getUrl().contains("qa"));
    }

    @Test
    void runOnRefusesAClusterThatCannotReachTheStorage() {
        bot.contextMenu(bot.select(ExtractorsView.ID, "ZCO_BUDGET"), "Run On…");
        Shell dialog = fill(bot.dialog("Run On"), "master", "spark://cluster.invalid:7077");
        screenshot("runOn");
        confirm(dialog, "Run");
        bot.awaitText(bot.dialog("Run"), "cannot reach storage WAREHOUSE");
    }

    @Test
    void theWelcomePageLeadsToADroppedInStorageAndRule() {
        assertEquals(List.of(), Dropins.start(Path.of(System.getProperty("spile.example"))));
        Registry fresh = Application.registry();
        assertTrue(fresh.ids(Rule.class).contains("function:initials"));
        assertTrue(fresh.ids(Storage.class).contains("home"));
        bot.run(() -> Ui.showView(WelcomeView.ID, IWorkbenchPage.VIEW_ACTIVATE));
        Link link = bot.find(bot.window(), Link.class, each -> each.getText().contains("Add a storage"));
        var click = new Event();
        click.text = "Add a storage";
        bot.send(link, SWT.Selection, click);
        bot.field(bot.dialog("Add Storage"), "url");
        screenshot("welcome");
        bot.run(() -> Ui.page().hideView(Ui.page().findView(WelcomeView.ID)));
    }
}
