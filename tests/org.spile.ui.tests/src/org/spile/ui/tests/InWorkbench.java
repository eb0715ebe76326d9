package org.spile.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.eclipse.core.runtime.ILogListener;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Platform;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.TestInfo;
import org.spile.api.Cancellation;
import org.spile.demo.DemoWorkspace;
import org.spile.engine.Activations;
import org.spile.engine.Monitor;
import org.spile.engine.edit.CreateExtractor;
import org.spile.engine.edit.Features;
import org.spile.engine.edit.Store;
import org.spile.model.ExtractorDef;
import org.spile.model.workspace.Key;
import org.spile.model.workspace.ObjectKind;
import org.spile.ui.core.Desk;
import org.spile.ui.core.Ui;
import org.spile.ui.tree.ExtractorsView;
import org.spile.ui.views.WelcomeView;

/** The running workbench, on the demo workspace. A test fails if anything was logged, and leaves a screenshot. */
abstract class InWorkbench {
    private static boolean hasDemo;

    final Bot bot = new Bot();
    private final List<IStatus> logged = new CopyOnWriteArrayList<>();
    private final ILogListener listener = (status, plugin) -> logged.add(status);

    @BeforeEach
    void openDemo() {
        Platform.addLogListener(listener);
        if (!hasDemo) {
            new DemoWorkspace(Desk.engine()).create(Monitor.SILENT, new Cancellation());
            hasDemo = true;
            bot.run(() -> Ui.page().hideView(Ui.page().findView(WelcomeView.ID)));
        }
        awaitObject(new Key(ObjectKind.EXTRACTOR, "ZCO_BUDGET"));
    }

    @AfterEach
    void closeAll(TestInfo test) {
        screenshot(test.getTestMethod().orElseThrow().getName());
        bot.closeAll();
        Platform.removeLogListener(listener);
        assertEquals(List.of(), logged);
    }

    void screenshot(String name) {
        bot.screenshot(Path.of(System.getProperty("spile.screenshots"), name + ".png"));
    }

    void awaitObject(Key key) {
        Desk.refresh();
        bot.until(key.toString(), () -> Desk.snapshot().find(key).isPresent());
    }

    /** One that no other test has changed. */
    void addExtractor(String name, String table, String... features) {
        ExtractorDef extractor =
                new CreateExtractor(Desk.engine()).toStorage(name, "ERP", table, "LAKE", new Cancellation());
        Stream.of(features).forEach(new Features(Desk.engine(), extractor)::assign);
        new Store(Desk.engine()).add(extractor);
        awaitObject(Key.of(extractor));
    }

    void awaitState(Key key, Activations.State state) {
        bot.until(
                key + " to be " + state,
                () -> Desk.snapshot()
                        .find(key)
                        .filter(entry -> entry.state() == state)
                        .isPresent());
    }

    void awaitRequest(String extractor, String status, String written) {
        Table requests = bot.table(bot.window(), "Written");
        bot.awaitCell(requests, 0, "Extractor", extractor);
        bot.awaitCell(requests, 0, "Status", status);
        bot.awaitCell(requests, 0, "Written", written);
    }

    /** Opens the Create Extractor dialog of a folder, and fills in the fields. */
    Shell createExtractor(String folder, String... featuresAndValues) {
        bot.contextMenu(bot.select(ExtractorsView.ID, folder), "Create Extractor…");
        return fill(bot.dialog("Create Extractor"), featuresAndValues);
    }

    Shell fill(Shell dialog, String... featuresAndValues) {
        for (int i = 0; i < featuresAndValues.length; i += 2) {
            bot.enter(dialog, featuresAndValues[i], featuresAndValues[i + 1]);
        }
        return dialog;
    }

    void confirm(Shell dialog, String button) {
        bot.press(dialog, button);
        bot.awaitClosed(dialog);
    }

    Path lake() {
        return Desk.engine().workspace().root().resolve("lake");
    }

    static List<String> lines(Path table) throws IOException {
        try (Stream<Path> files = Files.walk(table)) {
            return Files.readAllLines(
                    files.filter(Files::isRegularFile).findFirst().orElseThrow());
        }
    }
}
