package org.spile.engine.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.eclipse.jdt.annotation.Nullable;
import org.spile.api.Cancellation;
import org.spile.api.Options;
import org.spile.api.SpileException;
import org.spile.api.data.Column;
import org.spile.api.data.Kind;
import org.spile.api.data.Shape;
import org.spile.api.data.Type;
import org.spile.api.rule.Rule;
import org.spile.api.rule.Site;
import org.spile.api.source.SourceObject;
import org.spile.api.source.SourceSession;
import org.spile.engine.Definitions;
import org.spile.engine.Engine;
import org.spile.model.ExtractorDef;
import org.spile.model.FieldDef;
import org.spile.model.MappingDef;
import org.spile.model.PackagedDef;
import org.spile.model.TableDef;

/**
 * Use meaningful values: which fields of a source object can have texts, and how much room those need.
 *
 * @param types by source field
 * @param warnings why others cannot, though the customizing has a way for them
 */
public record MeaningfulValues(Map<String, Type> types, List<String> warnings) {
    public static final MeaningfulValues NONE = new MeaningfulValues(Map.of(), List.of());

    /** Completes the customizing on the way. */
    public static MeaningfulValues find(Engine engine, String source, String name, Cancellation cancellation) {
        Map<String, Type> types = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        List<String> warnings = new ArrayList<>();
        Rule rule = Meanings.rule(engine.registry());
        try (SourceSession session = engine.openSource(source, cancellation)) {
            SourceObject object = session.describe(name);
            Meanings.complete(engine, source, object.columns(), cancellation);
            for (Column column : object.columns()) {
                Options options = Meanings.optionsFor(engine.workspace(), column.dataElement());
                var site = new Site(
                        object,
                        column,
                        Type.STRING,
                        options,
                        engine.registry(),
                        engine.workspace().root());
                try {
                    if (!options.equals(Options.NONE)) {
                        types.put(
                                column.name(),
                                wider(
                                        rule.resultType(site),
                                        rule.bind(site, session).result()));
                    }
                } catch (SpileException e) {
                    if (e.reason() != SpileException.Reason.INVALID) {
                        throw e;
                    }
                    warnings.add(column.name() + " keeps its code. " + e.getMessage());
                }
            }
        }
        return new MeaningfulValues(types, warnings);
    }

    /** Widens a table, or an extractor's own. A key field keeps its code, and gains a field for the text. */
    public void applyTo(PackagedDef owner) {
        TableDef table = Features.editableTable(owner).orElseThrow();
        for (FieldDef field : List.copyOf(table.getFields())) {
            Optional<MappingDef> mapping = owner instanceof ExtractorDef extractor
                    ? Mappings.of(extractor, field.getName())
                    : Optional.empty();
            @Nullable Type type = types.get(mapping.map(MappingDef::getSource).orElse(FieldNames.original(field)));
            boolean done = table.getFields().stream()
                    .anyMatch(other -> other.isMeaningful()
                            && (other == field || other.getReference().equals(field.getName())));
            if (type == null
                    || done
                    || mapping.filter(found -> !found.getRule().equals(Rule.DIRECT))
                            .isPresent()) {
                continue;
            }
            FieldDef text = field.isKey() ? addTextField(table, field) : field;
            Definitions.setType(text, type);
            text.setDataElement("");
            text.setMeaningful(true);
        }
        if (owner instanceof ExtractorDef extractor) {
            applyRules(extractor, table, table.getFields());
        }
    }

    /** Data enrichment in an extractor's own table. */
    public static void enrich(Engine engine, ExtractorDef extractor, String code) {
        TableDef table = extractor.getOwnTable();
        FieldDef text =
                addTextField(table, Definitions.find(table.getFields(), code).orElseThrow());
        applyRules(extractor, table, List.of(text));
        Mappings.of(extractor, text.getName())
                .ifPresent(mapping -> Definitions.setType(
                        text, Sites.offline(engine, extractor).generatedType(mapping)));
    }

    /** A new field beside the code, which names it as its reference field. */
    private static FieldDef addTextField(TableDef table, FieldDef code) {
        String name = FieldNames.assign(List.of(code.getName() + "_TEXT"), Definitions.names(table.getFields()))
                .get(0);
        FieldDef text = Definitions.field(
                new Column(name, Type.STRING, false, (code.getDescription() + " (text)").strip(), "", code.getName()));
        text.setMeaningful(true);
        table.getFields().add(table.getFields().indexOf(code) + 1, text);
        return text;
    }

    /** Apply rules: gives the rule to those of the fields that are meant for a text and have no other. Says how many got it. */
    public static int applyRules(ExtractorDef extractor, TableDef table, List<FieldDef> fields) {
        int applied = 0;
        for (FieldDef field : fields) {
            Optional<MappingDef> old = Mappings.of(extractor, field.getName());
            boolean wanted = old.isEmpty()
                    ? isEnrichment(field)
                    : field.isMeaningful() && old.get().getRule().equals(Rule.DIRECT);
            String source = codeOf(extractor, table, field)
                    .orElse(old.map(MappingDef::getSource).orElse(""));
            if (wanted && !source.isEmpty()) {
                MappingDef mapping = old.orElseGet(() -> Mappings.add(extractor, field.getName()));
                mapping.setSource(source);
                Mappings.setRule(mapping, Rule.MEANINGFUL, Options.NONE);
                applied++;
            }
        }
        return applied;
    }

    /** A text with a reference field. An amount has one too, for its currency. */
    public static boolean isEnrichment(FieldDef field) {
        return !field.getReference().isEmpty()
                && Kind.named(field.getType())
                        .filter(kind -> kind.shape() == Shape.TEXT)
                        .isPresent();
    }

    /** The source field behind a field's reference field. */
    static Optional<String> codeOf(ExtractorDef extractor, TableDef table, FieldDef field) {
        return Definitions.find(table.getFields(), field.getReference())
                .flatMap(code -> Mappings.of(extractor, code.getName()))
                .map(MappingDef::getSource);
    }

    private static Type wider(Type a, Type b) {
        return a.widens(b) ? a : b;
    }
}
