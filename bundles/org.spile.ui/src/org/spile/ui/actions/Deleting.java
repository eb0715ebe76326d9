package org.spile.ui.actions;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.spile.api.Option;
import org.spile.engine.Delete;
import org.spile.model.workspace.Key;
import org.spile.model.workspace.ObjectKind;
import org.spile.ui.core.Desk;
import org.spile.ui.core.Task;
import org.spile.ui.core.Ui;
import org.spile.ui.editor.Editors;
import org.spile.ui.widgets.Answers;
import org.spile.ui.widgets.FormDialog;
import org.spile.ui.widgets.FormField;
import org.spile.ui.widgets.Problems;

/** Deletes objects, after listing what would go with them. */
final class Deleting {
    private static final int MOST_LISTED = 10;
    private static final Option DEPENDANTS = Option.flag("dependants", "Delete those too");
    private static final Option DATA = Option.flag("data", "Also delete the delivered data from the storage");

    private static final Option TRIGGERS = Option.flag("triggers", "Remove the triggers and their log from the source")
            .byDefault("true");

    private Deleting() {}

    static void delete(List<Key> keys) {
        Task.<List<Key>>of("Find dependants", (monitor, cancellation) -> Delete.dependants(Desk.engine(), keys))
                .quiet()
                .start(dependants -> ask(keys, dependants));
    }

    private static void ask(List<Key> keys, List<Key> dependants) {
        String what = keys.size() == 1 ? keys.get(0).toString() : "these " + keys.size() + " objects";
        String users = dependants.isEmpty()
                ? ""
                : "\n\nThese cannot do without:\n"
                        + dependants.stream()
                                .limit(MOST_LISTED)
                                .map(key -> "•  " + key)
                                .collect(Collectors.joining("\n"))
                        + (dependants.size() > MOST_LISTED
                                ? "\n… and " + (dependants.size() - MOST_LISTED) + " more"
                                : "");
        List<FormField> fields = new ArrayList<>(dependants.isEmpty() ? List.of() : List.of(FormField.of(DEPENDANTS)));
        if (Stream.concat(keys.stream(), dependants.stream())
                .anyMatch(key -> key.kind().isActivated() || key.kind() == ObjectKind.VARIANT)) {
            fields.add(FormField.of(DATA));
        }
        if (!Delete.withTriggers(
                        Desk.engine(),
                        Stream.concat(keys.stream(), dependants.stream()).toList())
                .isEmpty()) {
            fields.add(FormField.of(TRIGGERS));
        }
        var answers = new Answers()
                .judgedBy(given -> new Problems(given)
                        .when(
                                !dependants.isEmpty() && !given.flag(DEPENDANTS),
                                "",
                                "Change those first, or delete them too.")
                        .all());
        String question = Delete.onlyReverts(Desk.engine(), keys)
                ? "Delete this environment's override of " + what + "? The default one then applies here too."
                : "Delete " + what + " from the workspace?" + users;
        new FormDialog(Ui.titled("Delete"), question, "Delete", answers)
                .fields(given -> fields)
                .run(
                        given -> (monitor, cancellation) -> Delete.delete(
                                Desk.engine(),
                                keys,
                                given.flag(DEPENDANTS),
                                given.flag(DATA),
                                given.flag(TRIGGERS) ? Delete.Triggers.DROP : Delete.Triggers.KEEP,
                                cancellation),
                        deleted -> deleted.forEach(Editors::close));
    }
}
