package org.spile.ui.actions;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.spile.api.Cancellation;
import org.spile.api.Names;
import org.spile.api.Option;
import org.spile.api.Options;
import org.spile.api.Registry;
import org.spile.api.source.Catalog;
import org.spile.api.source.Provider;
import org.spile.api.storage.Storage;
import org.spile.engine.edit.CreateExtractor;
import org.spile.engine.edit.ExtractorType;
import org.spile.engine.edit.Features;
import org.spile.model.ExtractorDef;
import org.spile.model.TableDef;
import org.spile.model.workspace.Key;
import org.spile.model.workspace.ObjectKind;
import org.spile.ui.core.Desk;
import org.spile.ui.editor.Editors;
import org.spile.ui.widgets.Answers;
import org.spile.ui.widgets.DeltaFields;
import org.spile.ui.widgets.FormDialog;
import org.spile.ui.widgets.FormField;
import org.spile.ui.widgets.Problems;
import org.spile.ui.widgets.ValueHelp;

/** The Create Extractor dialog. */
public final class NewExtractor {
    private static final Option TYPE = Option.choice(
            "type",
            "Type",
            Stream.of(ExtractorType.values()).map(ExtractorType::label).toList());
    private static final Option SOURCE_TYPE = Option.choice(
            "source-type",
            "Source type",
            Stream.concat(
                            Stream.of("Table or view"),
                            Stream.of(Provider.values()).map(Provider::label))
                    .toList());
    static final Set<String> ASKED_TABLE_OPTIONS = Set.of("container", "format");

    private NewExtractor() {}

    public static void ask(ExtractorType preset) {
        ask(new Answers()
                .with(TYPE.key(), preset.label())
                .with(
                        "source",
                        Creators.obvious(
                                ObjectKind.SOURCE,
                                entry -> isFolder(entry.key().name()) == (preset == ExtractorType.FILE))));
    }

    static void askFor(Key key) {
        if (Editors.save(key)) {
            var table = (TableDef) Editors.current(key);
            String source = table.getDictionary();
            ask(new Answers()
                    .with(TYPE.key(), (isFolder(source) ? ExtractorType.FILE : ExtractorType.TABLE).label())
                    .with("source", source)
                    .with("package", table.getPackageName())
                    .with("table", key.name()));
        }
    }

    private static void ask(Answers answers) {
        answers.with(
                        "storage",
                        Creators.obvious(
                                ObjectKind.STORAGE,
                                entry -> isBinary(entry.key().name())))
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
        boolean file = typeOf(answers.options()) == ExtractorType.FILE;
        List<FormField> fields = new ArrayList<>(List.of(
                FormField.text("name", "Name"),
                FormField.text("description", "Description"),
                FormField.reference(ObjectKind.PACKAGE, "Package"),
                FormField.of(TYPE)));
        if (typeOf(answers.options()) == ExtractorType.BINARY) {
            fields.add(FormField.of(SOURCE_TYPE));
        }
        fields.add(FormField.text("source", file ? "Source folder" : "Source system")
                .with(ValueHelp.objects(
                        ObjectKind.SOURCE, entry -> isFolder(entry.key().name()) == file)));
        fields.add(FormField.text("object", file ? "File" : "Source object")
                .with(ValueHelp.inSource(
                        "Source Object",
                        () -> answers.get("source"),
                        (session, pattern) ->
                                session.search(qualified(answers.options(), pattern), ValueHelp.MOST_RESULTS))));
        if (typeOf(answers.options()) == ExtractorType.BINARY) {
            fields.add(FormField.text("storage", "Storage ID")
                    .with(ValueHelp.objects(
                            ObjectKind.STORAGE, entry -> isBinary(entry.key().name()))));
            tableOptions().forEach(option -> fields.add(FormField.of(option)));
        } else {
            fields.add(FormField.reference(ObjectKind.TABLE, "Target table"));
        }
        if (providerOf(answers.options()).isPresent()
                || Provider.of(answers.get("object")).isPresent()) {
            return fields;
        }
        fields.addAll(DeltaFields.of(
                answers,
                ValueHelp.inSource(
                        "Field",
                        () -> answers.get("source"),
                        (session, pattern) -> session
                                .describe(answers.get("object").strip())
                                .columns()
                                .stream()
                                .filter(column -> Names.search(pattern)
                                        .matcher(column.name() + " " + column.description())
                                        .find())
                                .map(column -> new Catalog.Entry(column.name(), column.description()))
                                .toList())));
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
        boolean file = typeOf(given) == ExtractorType.FILE;
        Problems problems = new Problems(given)
                .newName(ObjectKind.EXTRACTOR, "")
                .packageName()
                .existing(ObjectKind.SOURCE)
                .when(
                        isFolder(given.text("source")) != file,
                        "source",
                        given.text("source") + (file ? " is no folder of files." : " is a folder of files.")
                                + " Choose another source, or another type.")
                .required("object", "A source object");
        if (typeOf(given) != ExtractorType.BINARY) {
            return problems.existing(ObjectKind.TABLE).all();
        }
        return problems.existing(ObjectKind.STORAGE)
                .when(
                        !isBinary(given.text("storage")),
                        "storage",
                        given.text("storage")
                                + " is no binary storage. For a database, define a table and use SAP Table to Storage.")
                .required("container", "A container")
                .options(tableOptions())
                .all();
    }

    private static Key create(Options given, Cancellation cancellation) {
        var creator = new CreateExtractor(Desk.engine());
        boolean binary = typeOf(given) == ExtractorType.BINARY;
        ExtractorDef extractor = binary
                ? creator.toStorage(
                        given.text("name"),
                        given.text("source"),
                        qualified(given, given.text("object")),
                        given.text("storage"),
                        cancellation)
                : creator.toTable(
                        given.text("name"),
                        given.text("source"),
                        qualified(given, given.text("object")),
                        given.text("table"),
                        cancellation);
        var features = new Features(Desk.engine(), extractor);
        Stream.concat(
                        Stream.of("description", "package"),
                        ASKED_TABLE_OPTIONS.stream().filter(any -> binary))
                .filter(feature -> !given.text(feature).isEmpty())
                .forEach(feature -> features.set(feature, given.text(feature)));
        if (Provider.of(extractor.getObject()).isEmpty()) {
            features.set("delta-type", given.text("delta-type"));
            DeltaFields.following(given.text("delta-type"))
                    .forEach(option -> features.set(option.key(), given.text(option)));
        }
        cancellation.check();
        Key key = Creators.add(extractor);
        creator.enableUpdate(extractor);
        return key;
    }

    private static Optional<Provider> providerOf(Options given) {
        return typeOf(given) == ExtractorType.BINARY
                ? Stream.of(Provider.values())
                        .filter(kind -> kind.label().equals(given.text(SOURCE_TYPE)))
                        .findFirst()
                : typeOf(given).provider();
    }

    /** With the prefix of the kind of BW object that was chosen. */
    private static String qualified(Options given, String object) {
        return providerOf(given)
                .map(kind -> kind.prefix() + Provider.bare(object.strip()))
                .orElse(object.strip());
    }

    private static ExtractorType typeOf(Options given) {
        return ExtractorType.values()[TYPE.choices().indexOf(given.text(TYPE))];
    }

    private static boolean isFolder(String source) {
        return ExtractorType.isFolder(Desk.engine(), source);
    }

    private static boolean isBinary(String storage) {
        return ExtractorType.isBinary(Desk.engine(), storage);
    }
}
