package org.spile.ui.actions;

import java.util.List;
import org.spile.api.Names;
import org.spile.api.storage.Activation;
import org.spile.engine.Activate;
import org.spile.model.workspace.Key;
import org.spile.ui.core.Desk;
import org.spile.ui.core.Task;
import org.spile.ui.core.Ui;
import org.spile.ui.editor.Editors;

/** Saves and activates objects, one after the other. It asks before anything is lost. */
final class Activating {
    private Activating() {}

    /** @param then runs once all of them are active */
    static void activate(List<Key> keys, Runnable then) {
        if (keys.isEmpty()) {
            then.run();
            return;
        }
        Key key = keys.get(0);
        if (Editors.save(key)) {
            Task.of(
                            "Activate " + key.name(),
                            (monitor, cancellation) -> new Activate(Desk.engine(), cancellation).plan(key))
                    .onFailure(Checking.failureOf("Activate", key))
                    .start(plan -> {
                        if (confirm(key, plan)) {
                            apply(key, !plan.losses().isEmpty(), () -> activate(keys.subList(1, keys.size()), then));
                        }
                    });
        }
    }

    private static boolean confirm(Key key, Activation plan) {
        return plan.losses().isEmpty()
                || Ui.confirmLoss(
                        "Activate " + key.name(),
                        "The target holds " + Names.count(plan.rows(), "row")
                                + " that would not survive this change:\n\n•  "
                                + String.join(
                                        "\n•  ",
                                        plan.losses().stream().limit(12).toList())
                                + "\n\nActivating deletes them. The next run loads the table afresh.",
                        "Delete the Rows and Activate");
    }

    private static void apply(Key key, boolean recreate, Runnable then) {
        Task.of(
                        "Activate " + key.name(),
                        (monitor, cancellation) -> new Activate(Desk.engine(), cancellation).activate(key, recreate))
                .onFailure(Checking.failureOf("Activate", key))
                .start(result -> {
                    Desk.report(key, result.warnings());
                    Ui.status("active", key.name() + " is active in " + result.location());
                    then.run();
                });
    }
}
