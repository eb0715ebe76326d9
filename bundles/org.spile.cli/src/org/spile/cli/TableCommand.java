package org.spile.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.spile.api.SpileException;
import org.spile.api.UserText;
import org.spile.api.data.Column;
import org.spile.api.data.Type;
import org.spile.api.source.SourceObject;
import org.spile.api.source.SourceSession;
import org.spile.engine.Definitions;
import org.spile.engine.Engine;
import org.spile.engine.check.Check;
import org.spile.engine.check.Findings;
import org.spile.engine.edit.FieldList;
import org.spile.engine.edit.FieldNames;
import org.spile.engine.edit.ImportFields;
import org.spile.engine.edit.Store;
import org.spile.engine.edit.Tables;
import org.spile.model.FieldDef;
import org.spile.model.TableDef;
import org.spile.model.workspace.Workspace;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "table",
        description = "Define tables.",
        subcommands = {
            TableCommand.Create.class,
            TableCommand.Import.class,
            TableCommand.AddField.class,
            TableCommand.Paste.class
        })
final class TableCommand {
    /** Where fields are imported from. */
    static final class Origin {
        @Option(
                names = "--import",
                paramLabel = "SOURCE:OBJECT",
                description = "Take the fields of a table, a view or a source's file.")
        private Optional<String> object = Optional.empty();

        @Option(
                names = "--import-file",
                paramLabel = "FILE",
                description = "Take the fields of a CSV, xlsx or abapGit table file.")
        private Optional<Path> file = Optional.empty();

        void importInto(Action command, TableDef table, boolean meaningful) {
            Engine engine = command.engine();
            List<SourceObject> objects = new ArrayList<>();
            object.map(ObjectRef::parse).ifPresent(from -> {
                objects.add(engine.describe(from.source(), from.object(), command.cancellation()));
                table.setDictionary(engine.source(from.source()).getName());
            });
            file.ifPresent(path -> objects.add(ImportFields.describeFile(engine, path, command.cancellation())));
            for (SourceObject found : objects) {
                found.warnings().forEach(command.terminal()::warn);
                ImportFields.into(engine.registry(), table, found, meaningful);
            }
        }
    }

    /** A change to a table that exists. It is saved as a draft, whatever its findings. */
    abstract static class Change extends Action {
        @Parameters(index = "0", paramLabel = "TABLE")
        private String name = "";

        abstract void change(Engine engine, TableDef table);

        @Override
        public final Integer call() {
            Engine engine = engine();
            TableDef table = Workspace.copy(engine.workspace().get(TableDef.class, name));
            change(engine, table);
            new Store(engine).save(table);
            new Check(engine).offline(table).all().forEach(finding -> terminal().warn(finding.message()));
            return showSaved(engine, table, "Changed", "");
        }
    }

    @Command(
            name = "create",
            description = "Create a table's definition. Only 'spile activate' reaches the storage.",
            sortOptions = false)
    static final class Create extends Action {
        @Parameters(paramLabel = "NAME")
        private String name = "";

        @Option(names = "--storage", required = true, paramLabel = "ID")
        private String storage = "";

        @Option(names = "--description", paramLabel = "TEXT")
        private String description = "";

        @Option(names = "--package", paramLabel = "PACKAGE")
        private String inPackage = "";

        @Mixin
        private Origin origin = new Origin();

        @Mixin
        private TableFlags tableFlags = new TableFlags();

        @Override
        public Integer call() {
            Engine engine = engine();
            TableDef table = Tables.create(name, engine.storage(storage).getName());
            new Store(engine).requireNew(table);
            table.setDescription(Definitions.oneLine(description));
            table.setPackageName(inPackage);
            origin.importInto(this, table, false);
            Tables.giveContainer(engine, table, table.getDictionary().isEmpty() ? "tables" : table.getDictionary());
            tableFlags.applyTo(this, table, origin.object.map(ObjectRef::parse));
            // Fields may wait for the user's decisions; a slip in the command itself is refused.
            Findings findings = new Check(engine).offline(table);
            if (findings.all().stream()
                    .anyMatch(finding -> finding.isError()
                            && !finding.feature().contains(".")
                            && !finding.feature().isEmpty())) {
                findings.requireNoErrors();
            }
            new Store(engine).add(table);
            findings.all().forEach(finding -> terminal().warn(finding.message()));
            return showSaved(
                    engine,
                    table,
                    "Created",
                    " Next: 'spile " + (findings.hasErrors() ? "check" : "activate") + " " + name + "'.");
        }
    }

    @Command(name = "import", description = "Add the fields of a source object or a file that the table lacks.")
    static final class Import extends Change {
        @ArgGroup(multiplicity = "1")
        private Origin origin = new Origin();

        @Option(names = "--meaningful-fields", description = "Name them by their labels.")
        private boolean meaningful;

        @Option(names = "--meaningful-values", description = "Widen the fields of codes for their texts.")
        private boolean meaningfulValues;

        @Override
        void change(Engine engine, TableDef table) {
            origin.importInto(this, table, meaningful);
            if (meaningfulValues) {
                TableFlags.useMeaningfulValues(this, table, origin.object.map(ObjectRef::parse));
            }
        }
    }

    @Command(name = "add-field", description = "Append a field. 'spile set' changes, moves and removes fields.")
    static final class AddField extends Change {
        @Parameters(index = "1", paramLabel = "FIELD")
        private String field = "";

        @Option(names = "--type", paramLabel = "TYPE", description = "Such as CHAR(10), DEC(13,2) or DATE.")
        private Optional<String> type = Optional.empty();

        @Option(
                names = "--element",
                paramLabel = "SOURCE:ELEMENT",
                description = "A data element that gives the type, such as ERP:BUKRS.")
        private Optional<String> element = Optional.empty();

        @Option(
                names = "--reference",
                paramLabel = "FIELD",
                description = "The field whose code this one is to hold the text of.")
        private String reference = "";

        @Option(names = "--key")
        private boolean key;

        @Option(names = "--description", paramLabel = "TEXT")
        private String description = "";

        @Override
        void change(Engine engine, TableDef table) {
            if (type.isPresent() == element.isPresent()) {
                throw SpileException.usage("Give the field either --type or --element.");
            } else if (Definitions.find(table.getFields(), field).isPresent()) {
                throw SpileException.invalid("The name " + field + " is taken. Choose another.");
            }
            FieldNames.problemWith(field).ifPresent(problem -> {
                throw SpileException.invalid(problem);
            });
            FieldDef added = Definitions.field(
                    new Column(field, type.map(Type::parse).orElse(Type.STRING), key, description, "", reference));
            element.map(ObjectRef::parse).ifPresent(from -> {
                try (SourceSession source = engine.openSource(from.source(), cancellation())) {
                    FieldList.applyElement(engine.registry(), added, source.dataElement(from.object()));
                }
            });
            Tables.append(table, List.of(added));
        }
    }

    @Command(
            name = "paste",
            description = "Append fields from tab-separated rows, as the editor pastes them from a spreadsheet.")
    static final class Paste extends Change {
        @Parameters(index = "1", paramLabel = "FILE")
        private Path file = Path.of("");

        @Override
        void change(Engine engine, TableDef table) {
            Tables.append(table, FieldList.parse(UserText.read(file), table));
        }
    }
}
