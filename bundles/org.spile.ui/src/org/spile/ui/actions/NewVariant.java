package org.spile.ui.actions;

import java.util.List;
import org.spile.engine.edit.Variants;
import org.spile.model.VariantDef;
import org.spile.model.workspace.Key;
import org.spile.model.workspace.ObjectKind;
import org.spile.ui.core.Desk;
import org.spile.ui.editor.Editors;
import org.spile.ui.widgets.Answers;
import org.spile.ui.widgets.FormDialog;
import org.spile.ui.widgets.FormField;
import org.spile.ui.widgets.Problems;

/** The Create Variant dialog. */
final class NewVariant {
    private NewVariant() {}

    static void ask(Key extractor) {
        // Its selection fields are those of the saved extractor.
        if (Editors.save(extractor)) {
            var answers = new Answers()
                    .judgedBy(given -> new Problems(given)
                            .newName(ObjectKind.VARIANT, extractor.name() + "/")
                            .all());
            new FormDialog(
                            "Create Variant",
                            "A variant is a named selection of " + extractor.name()
                                    + "'s rows. Its select-options come next.",
                            "Create",
                            answers)
                    .fields(given ->
                            List.of(FormField.text("name", "Name"), FormField.text("description", "Description")))
                    .run(
                            given -> (monitor, cancellation) -> {
                                VariantDef variant =
                                        Variants.create(Desk.engine().extractor(extractor.name()), given.text("name"));
                                variant.setDescription(given.text("description"));
                                return Creators.add(variant);
                            },
                            Editors::open);
        }
    }
}
