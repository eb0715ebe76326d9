package org.spile.ui.actions;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.eclipse.jface.dialogs.MessageDialog;
import org.spile.api.Names;
import org.spile.engine.journal.Request;
import org.spile.engine.verify.Verdict;
import org.spile.engine.verify.Verify;
import org.spile.model.workspace.Key;
import org.spile.ui.core.Desk;
import org.spile.ui.core.Task;
import org.spile.ui.core.Ui;
import org.spile.ui.editor.Editors;
import org.spile.ui.widgets.TextDialog;

/** Compares a target with its source, and offers to mend it. */
final class Verifying {
    private static final String REPAIR = "Repair";
    private static final String REPAIR_AND_DELETE = "Repair and Delete…";
    private static final int MOST_LISTED = 1000;

    private Verifying() {}

    static void verify(Key key) {
        if (Editors.save(key)) {
            start(key, Verify.Mending.NONE, verdict -> report(key, verdict));
        }
    }

    private static void start(Key key, Verify.Mending mending, Consumer<Verdict> then) {
        Task.of(
                        (mending == Verify.Mending.NONE ? "Verify " : "Repair ") + key.name(),
                        (monitor, cancellation) ->
                                Verify.verify(Desk.engine(), key.name(), mending, MOST_LISTED, monitor, cancellation))
                .onFailure(Checking.failureOf("Verify", key))
                .start(then);
    }

    private static void report(Key key, Verdict verdict) {
        String title = "Verify " + key.name();
        Ui.status(verdict.agrees() ? "done" : "warning", key.name() + ": " + verdict.summary());
        if (verdict.agrees()) {
            MessageDialog.openInformation(Ui.shell(), title, verdict.summary());
            return;
        }
        List<String> verbs = new ArrayList<>();
        if (verdict.missing().count() + verdict.changed().count() > 0) {
            verbs.add(REPAIR);
        }
        if (verdict.extra().count() > 0) {
            verbs.add(REPAIR_AND_DELETE);
        }
        TextDialog.choose(title, verdict.summary(), verdict.differences(), verbs)
                .filter(verb -> verb.equals(REPAIR)
                        || Ui.confirmLoss(
                                title,
                                "Removes every row from the target that the source does not have. Just now that was "
                                        + Names.count(verdict.extra().count(), "key") + ".",
                                "Repair and Delete"))
                .ifPresent(verb -> start(
                        key,
                        verb.equals(REPAIR) ? Verify.Mending.REPAIR : Verify.Mending.REPAIR_AND_DELETE,
                        mended -> reportRepair(key, mended)));
    }

    private static void reportRepair(Key key, Verdict verdict) {
        verdict.repairs().stream()
                .filter(request -> request.status() != Request.Status.DONE)
                .findFirst()
                .ifPresentOrElse(
                        failed -> Ui.showError("Repair " + key.name(), failed.message()),
                        () -> Ui.status(
                                "done",
                                key.name() + ": "
                                        + (verdict.mending().isEmpty()
                                                ? "nothing was left to repair."
                                                : verdict.mending())));
    }
}
