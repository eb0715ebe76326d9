package org.spile.ui.editor;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.swt.widgets.Composite;
import org.spile.api.Option;
import org.spile.model.ExtractorDef;
import org.spile.model.workspace.ObjectKind;
import org.spile.ui.core.Desk;
import org.spile.ui.widgets.DeltaFields;
import org.spile.ui.widgets.Form;
import org.spile.ui.widgets.FormField;
import org.spile.ui.widgets.ValueHelp;

/** An extractor: where it reads and writes, the options of a table that it owns, and its field mapping. */
final class ExtractorPage implements Page {
    private final Draft draft;
    private final Form general;
    private final StorageOptions options;
    private final MappingGrid mapping;

    ExtractorPage(Composite parent, Draft draft) {
        this.draft = draft;
        general = new Form(parent, draft, 3, this::fields);
        options = new StorageOptions(parent, draft);
        mapping = new MappingGrid(parent, draft);
        new LivePreview(parent, draft);
    }

    private List<FormField> fields() {
        var extractor = (ExtractorDef) draft.current();
        List<FormField> fields = new ArrayList<>(List.of(
                FormField.reference(ObjectKind.SOURCE, "Source"),
                FormField.text("object", "Object").with(ValueHelp.sourceObjects(() -> draft.get("source"))),
                extractor.getOwnTable() == null
                        ? FormField.reference(ObjectKind.TABLE, "Table")
                        : FormField.reference(ObjectKind.STORAGE, "Storage"),
                FormField.text("description", "Description"),
                FormField.reference(ObjectKind.PACKAGE, "Package")));
        fields.addAll(DeltaFields.of(
                draft, ValueHelp.fields("Field", () -> ((ExtractorDef) draft.current()).getSourceFields())));
        if (extractor.getParallel() > 0
                || Desk.snapshot().all(ObjectKind.VARIANT).stream()
                        .anyMatch(variant -> variant.key().extractor().equals(draft.key()))) {
            fields.add(
                    FormField.of(
                            Option.text("parallel", "At a time")
                                    .help(
                                            "How many variants run at once, within the source's connection limit. Empty for one on each processor")));
        }
        if (extractor.isIgnoreReplacement()
                || draft.findings().stream().anyMatch(finding -> finding.code().equals("replaced-table"))) {
            fields.add(FormField.of(Option.flag(
                            "ignore-replacement", "Read the table itself, though SAP reads a view in its place"))
                    .widened());
        }
        return fields;
    }

    @Override
    public void reveal(String feature) {
        if (!general.focus(feature) && !options.focus(feature)) {
            mapping.reveal(feature);
        }
    }

    @Override
    public void finishTyping() {
        mapping.finishTyping();
    }
}
