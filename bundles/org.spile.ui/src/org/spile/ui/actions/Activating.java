package org.spile.ui.actions;

import java.util.List;
import java.util.Optional;
import org.spile.api.Names;
import org.spile.api.storage.Activation;
import org.spile.engine.Activate;
import org.spile.engine.Activations;
import org.spile.engine.edit.ExtractorType;
import org.spile.model.ExtractorDef;
import org.spile.model.workspace.Key;
import org.spile.model.workspace.ObjectKind;
import org.spile.ui.core.Desk;
import org.spile.ui.core.Task;
import org.spile.ui.core.Ui;
import org.spile.ui.editor.Editors;
import org.spile.ui.widgets.TextDialog;

/** Saves and activates objects, one after the other. It asks before anything is lost. */
final class Activating {
    private Activating() {}

    /** @param then runs once all of them are active */
    static void activate(List<Key> keys, Runnable then) {
        if (keys.size() != 1) {
            activateMany(keys, then);
            return;
        }
        Key key = keys.get(0);
        if (!Editors.save(key)) {
            return;
        }
        Optional<Key> table = inactiveTableOf(key);
        if (table.isPresent()) {
            if (Ui.confirm(
                    "Activate " + key.name(),
                    "Its table " + table.get().name() + " is not active, and must be first.",
                    "Activate the Table")) {
                activate(List.of(table.get()), () -> activate(keys, then));
            }
        } else {
            Task.of(
                            "Activate " + key.name(),
                            (monitor, cancellation) -> new Activate(Desk.engine(), cancellation).plan(key))
                    .onFailure(Checking.failureOf("Activate", key))
                    .start(plan -> {
                        if (confirm(key, plan.storage()) && confirmDdl(key, plan.sourceDdl())) {
                            apply(key, plan, then);
                        }
                    });
        }
    }

    /** Goes on past failures and reports them together. Whatever would lose data counts as one. */
    private static void activateMany(List<Key> keys, Runnable then) {
        if (keys.isEmpty()) {
            then.run();
        } else if (Editors.saveAll(keys)) {
            Task.<List<String>>of(
                            "Activate " + Names.count(keys.size(), "object"),
                            (monitor, cancellation) ->
                                    new Activate(Desk.engine(), cancellation).activateAll(keys, monitor))
                    .start(failures -> {
                        String summary = "Activated " + (keys.size() - failures.size()) + " of "
                                + Names.count(keys.size(), "object") + ".";
                        Ui.status(failures.isEmpty() ? "active" : "error", summary);
                        if (!failures.isEmpty()) {
                            TextDialog.showWrapped(
                                    "Activate",
                                    summary + " Activate one by itself to see its details.",
                                    String.join("\n\n", failures));
                        }
                        then.run();
                    });
        }
    }

    private static Optional<Key> inactiveTableOf(Key key) {
        return Editors.current(key) instanceof ExtractorDef extractor && extractor.getOwnTable() == null
                ? Desk.engine()
                        .workspace()
                        .find(ObjectKind.TABLE, extractor.getTable())
                        .filter(table -> new Activations(Desk.engine()).state(table) != Activations.State.ACTIVE)
                : Optional.empty();
    }

    /** A table shows its DDL or layout first; the files of a binary extractor's own table need no second look. */
    private static boolean confirm(Key key, Activation plan) {
        boolean quiet = Editors.current(key) instanceof ExtractorDef extractor
                && (extractor.getOwnTable() == null
                        || ExtractorType.isBinary(
                                Desk.engine(), extractor.getOwnTable().getStorage()));
        boolean agreed = quiet
                || plan.steps().isEmpty()
                || TextDialog.confirm(
                        "Activate " + key.name(),
                        "This is what will be made in the storage.",
                        String.join("\n", plan.steps()),
                        "Activate");
        return agreed && confirmLosses(key, plan);
    }

    private static boolean confirmDdl(Key key, String ddl) {
        return ddl.isEmpty()
                || TextDialog.confirm(
                        "Activate " + key.name(), "This is what will be run in the source.", ddl, "Change the Source");
    }

    private static boolean confirmLosses(Key key, Activation plan) {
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

    private static void apply(Key key, Activate.Forecast agreed, Runnable then) {
        boolean recreate = !agreed.storage().losses().isEmpty();
        Task.of("Activate " + key.name(), (monitor, cancellation) -> {
                    var activate = new Activate(Desk.engine(), cancellation);
                    return agreed.sourceDdl().isEmpty()
                            ? activate.activate(key, recreate)
                            : activate.activate(key, recreate, shown -> {});
                })
                .onFailure(Checking.failureOf("Activate", key))
                .start(result -> {
                    Desk.report(key, result.warnings());
                    Ui.status("active", key.name() + " is active in " + result.location());
                    then.run();
                });
    }
}
