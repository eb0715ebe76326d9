package org.spile.ui.actions;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.spile.api.Cancellation;
import org.spile.api.Option;
import org.spile.api.Options;
import org.spile.api.Registry;
import org.spile.api.source.Delta;
import org.spile.api.storage.Storage;
import org.spile.engine.edit.CreateExtractor;
import org.spile.engine.edit.ExtractorType;
import org.spile.engine.edit.Features;
import org.spile.model.ExtractorDef;
import org.spile.model.workspace.Key;
import org.spile.model.workspace.ObjectKind;
import org.spile.ui.core.Desk;
import org.spile.ui.editor.Editors;
import org.spile.ui.widgets.Answers;
import org.spile.ui.widgets.FormDialog;
import org.spile.ui.widgets.FormField;
import org.spile.ui.widgets.ValueHelp;

/** The Create Extractor dialog. */
public final class NewExtractor {
    private static final Option TYPE = Option.choice(
            "type",
            "Type",
            Stream.of(ExtractorType.values()).map(ExtractorType::label).toList());
    private static final Set<String> ASKED_TABLE_OPTIONS = Set.of("container", "format");

    private NewExtractor() {}

    public static void ask(ExtractorType preset) {
        var answers = new Answers()
                .with(TYPE.key(), preset.label())
                .with("source", Creators.only(ObjectKind.SOURCE))
                .with("storage", Creators.only(ObjectKind.STORAGE))
                .judgedBy(NewExtractor::problems);
        new FormDialog(
                        "Create Extractor",
                        "An extractor copies one source object. Its field mapping opens next.",
                        "Create",
                        answers)
                .fields(NewExtractor::fields)
                .run(given -> (monitor, cancellation) -> create(given, cancellation), Editors::open);
    }

    private static List<FormField> fields(Answers answers) {
        List<FormField> fields = new ArrayList<>(List.of(
                FormField.text("name", "Name"),
                FormField.text("description", "Description"),
                FormField.reference(ObjectKind.PACKAGE, "Package"),
                FormField.of(TYPE),
                FormField.of(Option.choice("source-type", "Source type", List.of("Table or view"))),
                FormField.reference(ObjectKind.SOURCE, "Source system"),
                FormField.text("object", "Source object").with(ValueHelp.sourceObjects(() -> answers.get("source"))),
                FormField.reference(ObjectKind.STORAGE, "Storage ID")));
        tableOptions().forEach(option -> fields.add(FormField.of(option)));
        fields.add(FormField.of(
                Option.choice("delta", "Delta type", Desk.engine().registry().ids(Delta.class))
                        .byDefault(CreateExtractor.FULL_LOAD)));
        return fields;
    }

    private static List<Option> tableOptions() {
        Registry registry = Desk.engine().registry();
        return registry.all(Storage.class).stream()
                .filter(Storage::isBinary)
                .flatMap(storage -> storage.tableOptions(registry).stream())
                .filter(option -> ASKED_TABLE_OPTIONS.contains(option.key()))
                .distinct()
                .toList();
    }

    private static Map<String, String> problems(Options given) {
        return new Problems(given)
                .newName(ObjectKind.EXTRACTOR, "")
                .packageName()
                .existing(ObjectKind.SOURCE)
                .required("object", "A source object")
                .existing(ObjectKind.STORAGE)
                .required("container", "A container")
                .options(tableOptions())
                .all();
    }

    private static Key create(Options given, Cancellation cancellation) {
        ExtractorDef extractor = new CreateExtractor(Desk.engine())
                .toStorage(
                        given.text("name"),
                        given.text("source"),
                        given.text("object").strip(),
                        given.text("storage"),
                        cancellation);
        var features = new Features(Desk.engine(), extractor);
        Stream.concat(Stream.of("description", "package", "delta"), ASKED_TABLE_OPTIONS.stream())
                .filter(feature -> !given.text(feature).isEmpty())
                .forEach(feature -> features.set(feature, given.text(feature)));
        cancellation.check();
        return Creators.add(extractor);
    }
}
