package org.spile.ui.actions;

import java.util.ArrayList;
import java.util.List;
import org.spile.api.Option;
import org.spile.api.Options;
import org.spile.api.UserText;
import org.spile.engine.Engine;
import org.spile.engine.edit.CreateMany;
import org.spile.engine.edit.ExtractorType;
import org.spile.engine.edit.Features;
import org.spile.engine.edit.Tables;
import org.spile.model.ExtractorDef;
import org.spile.model.workspace.ObjectKind;
import org.spile.ui.core.Desk;
import org.spile.ui.core.Ui;
import org.spile.ui.widgets.Answers;
import org.spile.ui.widgets.FormDialog;
import org.spile.ui.widgets.FormField;
import org.spile.ui.widgets.Problems;
import org.spile.ui.widgets.TextDialog;
import org.spile.ui.widgets.ValueHelp;

/** The Create Many Extractors dialog. */
public final class MassCreation {
    private static final Option OBJECTS = Option.lines("objects", "Source objects")
            .help("Names, or patterns such as T00*, one a line. Paste a list, or press F4");
    private static final Option PREFIX = Option.text("prefix", "Name prefix")
            .byDefault("Z")
            .matching("[A-Za-z0-9][\\w-]{0,19}")
            .help("Use up to 20 letters, digits and '_'");
    private static final Option MEANINGFUL_FIELDS =
            Option.flag("meaningful", "Use meaningful fields: COMPANY_CODE for BUKRS");

    private MassCreation() {}

    public static void ask() {
        var answers = new Answers()
                .with(
                        "source",
                        Creators.obvious(
                                ObjectKind.SOURCE,
                                entry -> !ExtractorType.isFolder(
                                        Desk.engine(), entry.key().name())))
                .with("storage", Creators.obvious(ObjectKind.STORAGE, any -> true))
                .judgedBy(given -> new Problems(given)
                        .existing(ObjectKind.SOURCE)
                        .required(OBJECTS.key(), "A source object")
                        .existing(ObjectKind.STORAGE)
                        .packageName()
                        .options(List.of(PREFIX))
                        .options(tableOptions(given))
                        .all());
        new FormDialog(
                        "Create Many Extractors",
                        "Each source object gets an extractor with a table of its own. One that has them already is left alone.",
                        "Create",
                        answers)
                .fields(MassCreation::fields)
                .run(
                        given -> (monitor, cancellation) -> new CreateMany(Desk.engine(), monitor, cancellation)
                                .create(new CreateMany.Order(
                                        given.text("source"),
                                        UserText.entries(given.text(OBJECTS)),
                                        given.text("storage"),
                                        given.text(PREFIX),
                                        extractor -> setUp(extractor, given))),
                        MassCreation::report);
    }

    private static List<FormField> fields(Answers answers) {
        List<FormField> fields = new ArrayList<>(List.of(
                FormField.reference(ObjectKind.SOURCE, "Source system"),
                FormField.of(OBJECTS)
                        .with(ValueHelp.sourceObjects(() -> answers.get("source")))
                        .captioned(OBJECTS::help),
                FormField.of(PREFIX),
                FormField.reference(ObjectKind.PACKAGE, "Package"),
                FormField.reference(ObjectKind.STORAGE, "Storage ID")));
        tableOptions(answers.options()).forEach(option -> fields.add(FormField.of(option)));
        fields.add(FormField.of(MEANINGFUL_FIELDS));
        return fields;
    }

    private static List<Option> tableOptions(Options given) {
        return Engine.attempt(() -> Desk.engine().storageKind(given.text("storage")))
                .map(storage -> storage.tableOptions(Desk.engine().registry()))
                .orElse(List.of())
                .stream()
                .filter(option -> NewExtractor.ASKED_TABLE_OPTIONS.contains(option.key()))
                .toList();
    }

    private static void setUp(ExtractorDef extractor, Options given) {
        extractor.setPackageName(given.text("package"));
        tableOptions(given).stream()
                .filter(option -> !given.text(option).isEmpty())
                .forEach(option -> new Features(Desk.engine(), extractor).set(option.key(), given.text(option)));
        if (given.flag(MEANINGFUL_FIELDS)) {
            Tables.nameByLabels(extractor);
        }
    }

    private static void report(List<CreateMany.Outcome> outcomes) {
        List<String> problems = outcomes.stream()
                .filter(outcome -> !outcome.message().isEmpty())
                .map(outcome -> outcome.object() + ": " + outcome.message())
                .toList();
        Ui.status(problems.isEmpty() ? "done" : "warning", CreateMany.summary(outcomes));
        if (!problems.isEmpty()) {
            TextDialog.showWrapped("Mass Creation", CreateMany.summary(outcomes), String.join("\n\n", problems));
        }
    }
}
