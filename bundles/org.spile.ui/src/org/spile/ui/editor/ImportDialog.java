package org.spile.ui.editor;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.spile.api.Cancellation;
import org.spile.api.Names;
import org.spile.api.Option;
import org.spile.api.Options;
import org.spile.api.source.SourceObject;
import org.spile.engine.edit.ImportFields;
import org.spile.engine.edit.MeaningfulValues;
import org.spile.model.TableDef;
import org.spile.model.workspace.ObjectKind;
import org.spile.ui.core.Desk;
import org.spile.ui.core.Ui;
import org.spile.ui.widgets.Answers;
import org.spile.ui.widgets.FormDialog;
import org.spile.ui.widgets.FormField;
import org.spile.ui.widgets.Problems;
import org.spile.ui.widgets.ValueHelp;

/** Import Fields. However many it adds, it is one step to undo. */
final class ImportDialog {
    private static final String FROM_FILE = "File (CSV, xlsx or abapGit XML)";
    private static final Option FROM =
            Option.choice("from", "Import from", List.of("Table, view, DSO, InfoCube or BEx query", FROM_FILE));
    private static final Option FILE = Option.path("file", "File");
    private static final Option MEANINGFUL = Option.flag("meaningful", "Use meaningful fields: COMPANY_CODE for BUKRS");

    private static final Option MEANINGFUL_VALUES =
            Option.flag("meaningful-values", "Use meaningful values: Debit for S");

    private record Imported(SourceObject object, MeaningfulValues texts) {}

    private ImportDialog() {}

    static void ask(Draft draft) {
        var answers = new Answers()
                .with("source", draft.get("dictionary"))
                .judgedBy(given -> isFromFile(given)
                        ? new Problems(given).required(FILE.key(), "A file").all()
                        : new Problems(given)
                                .existing(ObjectKind.SOURCE)
                                .required("object", "A source object")
                                .all());
        new FormDialog(
                        "Import Fields",
                        "Adds names, data elements, types and descriptions. Fields that the table has already stay as they are.",
                        "Import",
                        answers)
                .fields(given -> isFromFile(given.options())
                        ? List.of(FormField.of(FROM), FormField.of(FILE), FormField.of(MEANINGFUL))
                        : List.of(
                                FormField.of(FROM),
                                FormField.reference(ObjectKind.SOURCE, "Source system"),
                                FormField.text("object", "Source object")
                                        .with(ValueHelp.sourceObjects(() -> given.get("source"))),
                                FormField.of(MEANINGFUL),
                                FormField.of(MEANINGFUL_VALUES)))
                .run(
                        given -> (monitor, cancellation) -> read(given, cancellation),
                        imported -> add(draft, imported, answers.options()));
    }

    private static Imported read(Options given, Cancellation cancellation) {
        if (isFromFile(given)) {
            return new Imported(
                    ImportFields.describeFile(Desk.engine(), Path.of(given.text(FILE)), cancellation),
                    MeaningfulValues.NONE);
        }
        SourceObject object = Desk.engine()
                .describe(given.text("source"), given.text("object").strip(), cancellation);
        return new Imported(
                object,
                given.flag(MEANINGFUL_VALUES)
                        ? MeaningfulValues.find(Desk.engine(), given.text("source"), object.name(), cancellation)
                        : MeaningfulValues.NONE);
    }

    private static void add(Draft draft, Imported imported, Options given) {
        SourceObject object = imported.object();
        draft.edit(copy -> {
            var table = (TableDef) copy;
            int added = ImportFields.into(Desk.engine().registry(), table, object, given.flag(MEANINGFUL))
                    .size();
            imported.texts().applyTo(table);
            if (table.getDictionary().isEmpty() && !isFromFile(given)) {
                table.setDictionary(given.text("source"));
            }
            Ui.status("done", "Imported " + Names.count(added, "field") + " from " + object.name() + ".");
        });
        Ui.showWarnings(
                "Import Fields",
                Stream.concat(object.warnings().stream(), imported.texts().warnings().stream())
                        .toList());
    }

    private static boolean isFromFile(Options given) {
        return given.text(FROM).equals(FROM_FILE);
    }
}
