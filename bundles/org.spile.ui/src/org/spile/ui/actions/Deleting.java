package org.spile.ui.actions;

import java.util.Comparator;
import java.util.List;
import org.spile.engine.edit.Store;
import org.spile.model.workspace.Key;
import org.spile.ui.core.Desk;
import org.spile.ui.core.Task;
import org.spile.ui.core.Ui;
import org.spile.ui.editor.Editors;

/** Deletes objects from the workspace. */
final class Deleting {
    private Deleting() {}

    static void delete(List<Key> keys) {
        String what = keys.size() == 1 ? keys.get(0).toString() : "these " + keys.size() + " objects";
        if (Ui.confirmLoss(
                "Delete", "Delete " + what + " from the workspace? Delivered data stays where it is.", "Delete")) {
            // Those that use others come later in the order of kinds, and go first.
            List<Key> ordered = keys.stream()
                    .sorted(Comparator.comparing(Key::kind).reversed())
                    .toList();
            Task.of("Delete " + what, (monitor, cancellation) -> {
                        ordered.forEach(new Store(Desk.engine())::delete);
                        return ordered;
                    })
                    .start(deleted -> deleted.forEach(Editors::close));
        }
    }
}
