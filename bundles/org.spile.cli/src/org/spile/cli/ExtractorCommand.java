package org.spile.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.spile.api.Names;
import org.spile.api.SpileException;
import org.spile.api.source.Provider;
import org.spile.engine.Engine;
import org.spile.engine.check.Check;
import org.spile.engine.check.Findings;
import org.spile.engine.edit.CreateExtractor;
import org.spile.engine.edit.DeltaChoice;
import org.spile.engine.edit.Features;
import org.spile.engine.edit.Mappings;
import org.spile.engine.edit.MeaningfulValues;
import org.spile.engine.edit.Meanings;
import org.spile.engine.edit.Store;
import org.spile.model.ExtractorDef;
import org.spile.model.TableDef;
import org.spile.model.workspace.Workspace;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "extractor",
        description = "Create extractors.",
        subcommands = {
            ExtractorCommand.Create.class,
            CreateManyCommand.class,
            ExtractorCommand.Refresh.class,
            ExtractorCommand.ApplyRules.class
        })
final class ExtractorCommand {
    @Command(
            name = "create",
            description = "Create an extractor, with a mapping for every field of its source object.",
            sortOptions = false)
    static final class Create extends Action {
        @Parameters(paramLabel = "NAME")
        private String name = "";

        @Option(
                names = "--source",
                required = true,
                paramLabel = "SOURCE:OBJECT",
                description = "A table, view, DSO, InfoCube or BEx query, such as ERP:BSEG.")
        private String source = "";

        @Option(names = "--table", paramLabel = "NAME", description = "The table that it loads.")
        private Optional<String> table = Optional.empty();

        @Option(
                names = "--storage",
                paramLabel = "ID",
                description = "Instead of --table: make one there, named like the extractor.")
        private Optional<String> storage = Optional.empty();

        @Option(names = "--description", paramLabel = "TEXT", description = "Default: the source object's.")
        private Optional<String> description = Optional.empty();

        @Option(names = "--package", paramLabel = "PACKAGE")
        private String inPackage = "";

        @Option(
                names = "--delta",
                paramLabel = "TYPE",
                description = "full (the default), date:F[,F2], timestamp:F[,F2], value:F, distinct:F or trigger.")
        private Optional<String> delta = Optional.empty();

        @Option(names = "--select", paramLabel = "FIELD", description = "Let variants select by this field.")
        private List<String> selections = new ArrayList<>();

        @Option(
                names = "--field",
                paramLabel = "NAME[=SOURCE]",
                description = "With --storage: a further field, from this source field or none.")
        private List<String> fields = new ArrayList<>();

        @Option(
                names = "--rule",
                paramLabel = "FIELD=RULE[:ARG]",
                description =
                        "A field's transfer rule: direct, currency[:FIELD], routine:FILE, meaningful or function:NAME[:ARG].")
        private Map<String, String> rules = new LinkedHashMap<>();

        @Option(
                names = "--ignore-replacement",
                description = "Read the table itself, though SAP reads a view in its place.")
        private boolean ignoreReplacement;

        @Option(
                names = "--set",
                paramLabel = "FEATURE=VALUE",
                description = "Anything that 'spile set' takes, such as BUDAT.unfit=null.")
        private List<String> settings = new ArrayList<>();

        @Mixin
        private TableFlags tableFlags = new TableFlags();

        @Override
        public Integer call() {
            Engine engine = engine();
            ObjectRef from = ObjectRef.parse(source);
            if (table.isPresent() == storage.isPresent() || table.isPresent() && !tableFlags.isEmpty()) {
                throw SpileException.usage("Give either --table, or --storage with any table options.");
            }
            ExtractorDef extractor = table.isPresent()
                    ? new CreateExtractor(engine)
                            .toTable(name, from.source(), from.object(), table.get(), cancellation())
                    : new CreateExtractor(engine)
                            .toStorage(name, from.source(), from.object(), storage.get(), cancellation());
            var features = new Features(engine, extractor);
            description.ifPresent(text -> features.set("description", text));
            extractor.setPackageName(inPackage);
            String chosen = extractor.getDelta();
            if (Provider.of(extractor.getObject()).isPresent()
                    && !delta.orElse(chosen).equals(chosen)) {
                throw SpileException.invalid(DeltaChoice.notItsOwn(extractor.getObject(), chosen));
            }
            delta.ifPresent(spec -> features.set("delta", spec));
            extractor.setIgnoreReplacement(ignoreReplacement);
            tableFlags.applyTo(this, extractor, Optional.of(from));
            Meanings.completeFor(engine, extractor, trial -> map(engine, (ExtractorDef) trial), cancellation());
            map(engine, extractor);
            // A mapping that matched by no name is for the user to complete.
            Findings findings = new Check(engine).offline(extractor);
            if (findings.all().stream()
                    .anyMatch(finding -> finding.isError()
                            && (storage.isPresent()
                                    || !Set.of("no-mappings", "update-key", "short-field")
                                            .contains(finding.code())))) {
                findings.requireNoErrors();
            }
            new Store(engine).add(extractor);
            boolean updated = new CreateExtractor(engine).enableUpdate(extractor);
            new Check(engine)
                    .offline(extractor)
                    .all()
                    .forEach(finding -> terminal().warn(finding.message()));
            return showSaved(
                    engine,
                    extractor,
                    "Created",
                    (updated ? " Its table now has Enable update." : "") + " Next: 'spile test " + name
                            + "', then 'spile activate " + name + "'.");
        }

        private void map(Engine engine, ExtractorDef extractor) {
            var features = new Features(engine, extractor);
            for (String added : fields) {
                String[] sides = (added + "=").split("=", -1);
                features.set(sides[0] + ".add", sides[1]);
            }
            rules.forEach((field, rule) -> features.set(Mappings.targetOf(extractor, field) + ".rule", rule));
            selections.forEach(field -> features.set(Mappings.targetOf(extractor, field) + ".selection", "true"));
            settings.forEach(features::assign);
        }
    }

    /** Changes an extractor, and saves it with the customizing that it then needs. */
    abstract static class Revising extends Action {
        @Parameters(paramLabel = "NAME")
        private String name = "";

        /** Says what it has done. */
        abstract String revise(Engine engine, ExtractorDef extractor);

        @Override
        public final Integer call() {
            Engine engine = engine();
            ExtractorDef extractor = Workspace.copy(engine.extractor(name));
            String done = revise(engine, extractor);
            Meanings.complete(engine, extractor.getSource(), Meanings.usedBy(extractor), cancellation());
            new Store(engine).save(extractor);
            return showSaved(engine, extractor, done, "");
        }
    }

    @Command(
            name = "apply-rules",
            description = "Give the rule Meaningful values to every field that its table has made room for texts in.")
    static final class ApplyRules extends Revising {
        @Override
        String revise(Engine engine, ExtractorDef extractor) {
            TableDef table = engine.tableOf(extractor);
            return "Set " + Names.count(MeaningfulValues.applyRules(extractor, table, table.getFields()), "rule")
                    + " in";
        }
    }

    @Command(
            name = "refresh",
            description = "Read the source object's fields again. Mappings stay; new fields are added.")
    static final class Refresh extends Revising {
        @Override
        String revise(Engine engine, ExtractorDef extractor) {
            Mappings.readSource(
                    engine, extractor, engine.describe(extractor.getSource(), extractor.getObject(), cancellation()));
            return "Refreshed";
        }
    }
}
