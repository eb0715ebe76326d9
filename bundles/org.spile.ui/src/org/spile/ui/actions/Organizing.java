package org.spile.ui.actions;

import java.util.List;
import org.eclipse.jface.dialogs.MessageDialog;
import org.spile.api.source.Catalog;
import org.spile.engine.edit.Renaming;
import org.spile.engine.edit.Usage;
import org.spile.model.workspace.Key;
import org.spile.model.workspace.ObjectKind;
import org.spile.ui.core.Desk;
import org.spile.ui.core.Snapshot;
import org.spile.ui.core.Task;
import org.spile.ui.core.Ui;
import org.spile.ui.editor.Editors;
import org.spile.ui.widgets.Answers;
import org.spile.ui.widgets.FormDialog;
import org.spile.ui.widgets.FormField;
import org.spile.ui.widgets.Problems;
import org.spile.ui.widgets.ValueHelp;

/** Copy, Rename and Where Used. */
final class Organizing {
    private Organizing() {}

    static void copy(Key key) {
        if (Editors.save(key)) {
            ask(
                            key,
                            "Copy",
                            key.kind() == ObjectKind.EXTRACTOR
                                    ? "The copy gets its variants, and a target of its own."
                                    : "The copy is a new " + key.kind().noun() + ".")
                    .run(
                            given -> (monitor, cancellation) ->
                                    new Renaming(Desk.engine()).copy(key, given.text("name")),
                            Desk::reveal);
        }
    }

    /** Any editor may hold a reference that is about to change. */
    static void rename(Key key) {
        boolean wasOpen = Editors.isOpen(key);
        if (Ui.page().saveAllEditors(true)) {
            var renaming = new Renaming(Desk.engine());
            ask(key, "Rename", "What refers to it follows. Delivered data keeps its place.")
                    .run(given -> (monitor, cancellation) -> renaming.rename(key, given.text("name")), renamed -> {
                        Editors.close(key);
                        Desk.reveal(renamed);
                        Ui.status(
                                "done",
                                "Renamed " + key + " to " + renamed.simpleName() + "." + renaming.note(renamed));
                        if (wasOpen) {
                            Editors.open(renamed);
                        }
                    });
        }
    }

    static void whereUsed(Key key) {
        Task.<List<Key>>of("Find what uses " + key, (monitor, cancellation) -> new Usage(Desk.engine()).users(key))
                .start(users -> {
                    if (users.isEmpty()) {
                        MessageDialog.openInformation(Ui.shell(), "Where Used", "Nothing refers to " + key + ".");
                    } else {
                        ValueHelp.of(
                                        "What Uses " + key.simpleName(),
                                        () -> users.stream()
                                                .map(user -> new Catalog.Entry(
                                                        user.toString(),
                                                        Desk.snapshot()
                                                                .find(user)
                                                                .map(Snapshot.Entry::description)
                                                                .orElse("")))
                                                .toList())
                                .choose("")
                                .flatMap(chosen -> users.stream()
                                        .filter(user -> user.toString().equals(chosen))
                                        .findFirst())
                                .ifPresent(Editors::open);
                    }
                });
    }

    private static FormDialog ask(Key key, String verb, String explanation) {
        String prefix = key.kind() == ObjectKind.VARIANT ? key.extractor().name() + "/" : "";
        var answers = new Answers()
                .withDraft("name", key.simpleName())
                .judgedBy(given ->
                        new Problems(given).unusedName(key.kind(), prefix).all());
        return new FormDialog(verb + " " + key.simpleName(), explanation, verb, answers)
                .fields(given -> List.of(FormField.text("name", "New name")));
    }
}
