package org.spile.ui.actions;

import java.util.List;
import java.util.function.Consumer;
import org.eclipse.ui.IWorkbenchPage;
import org.spile.api.Finding;
import org.spile.api.Names;
import org.spile.api.SpileException;
import org.spile.engine.check.Check;
import org.spile.engine.check.Findings;
import org.spile.model.Definition;
import org.spile.model.workspace.Key;
import org.spile.ui.core.Desk;
import org.spile.ui.core.Icons;
import org.spile.ui.core.Task;
import org.spile.ui.core.Ui;
import org.spile.ui.editor.Editors;
import org.spile.ui.views.ProblemsView;

/** Checks objects against their sources and storages, and shows what is found. */
final class Checking {
    private Checking() {}

    static void check(List<Key> keys) {
        for (Key key : keys) {
            Definition definition = Editors.current(key);
            Task.of(
                            "Check " + key.name(),
                            (monitor, cancellation) -> new Check(Desk.engine()).connected(definition, cancellation))
                    .start(findings -> {
                        show(key, findings);
                        Ui.status(
                                findings.isEmpty() ? "done" : Icons.of(findings),
                                key.name() + ": "
                                        + (findings.isEmpty()
                                                ? "no problems."
                                                : Names.count(findings.size(), "problem") + "."));
                    });
        }
    }

    /** Findings go to their fields and to the Problems view; any other failure gets a dialog. */
    static Consumer<SpileException> failureOf(String verb, Key key) {
        return failure -> {
            if (failure instanceof Findings.Invalid invalid
                    && invalid.findings().get(0).object().equals(key.toString())) {
                show(key, invalid.findings());
                Ui.status("error", "Cannot " + Names.lower(verb) + " " + key.name() + ": see Problems.");
            } else {
                Ui.showError(verb + " " + key.name(), String.valueOf(failure.getMessage()));
            }
        };
    }

    static void show(Key key, List<Finding> findings) {
        Desk.report(key, findings);
        if (!findings.isEmpty()) {
            Ui.showView(ProblemsView.ID, IWorkbenchPage.VIEW_VISIBLE);
        }
    }
}
