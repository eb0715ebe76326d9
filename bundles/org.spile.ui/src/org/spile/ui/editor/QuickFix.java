package org.spile.ui.editor;

import java.util.Map;
import org.spile.api.Finding;
import org.spile.engine.edit.Mappings;
import org.spile.model.ExtractorDef;
import org.spile.model.TableDef;
import org.spile.model.workspace.Key;
import org.spile.ui.core.Desk;
import org.spile.ui.core.Task;

/** Applies a finding's fix in the object's editor, where it can be undone. */
public final class QuickFix {
    private QuickFix() {}

    public static void apply(Key key, Finding finding) {
        Finding.Fix fix = finding.fix();
        if (fix == null) {
            return;
        }
        Draft draft = Editors.open(
                        fix.table().isEmpty()
                                ? key
                                : Key.of(Desk.engine().workspace().get(TableDef.class, fix.table())))
                .draft();
        if (fix.feature().equals("object")) {
            readSource(draft, fix.value());
        } else {
            draft.setAll(Map.of(fix.feature(), fix.value()));
        }
    }

    static void readSource(Draft draft, String object) {
        String source = draft.get("source");
        Task.of(
                        "Read the fields of " + object,
                        (monitor, cancellation) -> Desk.engine().describe(source, object, cancellation))
                .start(described ->
                        draft.edit(copy -> Mappings.readSource(Desk.engine(), (ExtractorDef) copy, described)));
    }
}
