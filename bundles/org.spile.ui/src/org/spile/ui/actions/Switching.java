package org.spile.ui.actions;

import java.util.List;
import java.util.Map;
import org.spile.engine.Engine;
import org.spile.engine.Environments;
import org.spile.ui.core.Desk;
import org.spile.ui.core.Task;
import org.spile.ui.core.Ui;
import org.spile.ui.editor.Editors;
import org.spile.ui.widgets.Answers;
import org.spile.ui.widgets.FormDialog;
import org.spile.ui.widgets.FormField;

/** Changes the window's environment. */
public final class Switching {
    private Switching() {}

    public static void askForNew() {
        var environments = new Environments(Desk.engine());
        new FormDialog(
                        "New Environment",
                        "It starts with the default sources and storages. One that you save in it is overridden there only.",
                        "Add",
                        new Answers()
                                .judgedBy(given -> environments
                                        .problemWithNew(given.text("name"))
                                        .map(problem -> Map.of("name", problem))
                                        .orElse(Map.of())))
                .fields(given -> List.of(FormField.text("name", "Name")))
                .ask(given -> {
                    environments.add(given.text("name"));
                    Ui.later(() -> switchTo(given.text("name")));
                });
    }

    public static void switchTo(String name) {
        Engine next = Desk.engine().in(name);
        if (next.workspace().environment().equals(Desk.engine().workspace().environment())) {
            return;
        }
        if (Task.isAnyRunning()) {
            Ui.showError(
                    "Switch Environment",
                    "Work is still running in this environment. Let it finish, or cancel it in the Progress view.");
        } else if (Editors.closeConnections()) {
            Desk.switchTo(next);
            Ui.status("storage", "The environment is now " + name + ".");
        }
    }
}
