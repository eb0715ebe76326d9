package org.spile.engine.check;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.spile.api.Finding;
import org.spile.api.Names;
import org.spile.api.Options;
import org.spile.api.data.Conversion;
import org.spile.api.data.Type;
import org.spile.api.rule.Rule;
import org.spile.api.source.Delta;
import org.spile.engine.Definitions;
import org.spile.engine.Engine;
import org.spile.model.ExtractorDef;
import org.spile.model.FieldDef;
import org.spile.model.MappingDef;
import org.spile.model.SourceDef;
import org.spile.model.TableDef;

/** The rules for an extractor that need no connection; it knows its source's fields from when they were read. */
final class ExtractorCheck {
    private ExtractorCheck() {}

    static void check(Engine engine, ExtractorDef extractor, Findings findings) {
        Optional<TableDef> table = Optional.ofNullable(extractor.getOwnTable());
        if (table.isPresent()) {
            TableCheck.check(engine, table.get(), findings);
        } else {
            table = findings.checkReference(engine.workspace(), TableDef.class, extractor.getTable());
        }
        findings.checkReference(engine.workspace(), SourceDef.class, extractor.getSource());
        findings.attempt("bad-delta", "delta", () -> engine.registry().get(Delta.class, extractor.getDelta()));
        if (extractor.getObject().isEmpty()) {
            findings.error("missing-reference", "object", "A source object is required. Choose one.");
        } else if (extractor.getMappings().isEmpty()) {
            findings.error("no-mappings", "", "No field is mapped. Read the source's fields, and map at least one.");
        }
        Set<String> filled = new HashSet<>();
        table.ifPresent(target -> extractor.getMappings().forEach(mapping -> {
            if (!filled.add(Names.upper(mapping.getTarget())) && extractor.getOwnTable() == null) {
                findings.error(
                        "duplicate-mapping",
                        mapping.getTarget() + ".source",
                        "Field " + mapping.getTarget() + " is mapped twice. Remove one mapping.");
            }
            checkMapping(engine, extractor, target, mapping, findings);
        }));
    }

    private static void checkMapping(
            Engine engine, ExtractorDef extractor, TableDef table, MappingDef mapping, Findings findings) {
        String name = mapping.getTarget();
        Optional<FieldDef> source = Definitions.find(extractor.getSourceFields(), mapping.getSource());
        Optional<FieldDef> target =
                Definitions.find(table.getFields(), name).filter(field -> !Definitions.isRequest(field));
        if (source.isEmpty() || target.isEmpty()) {
            String problem = target.isEmpty()
                    ? "The table has no field " + name + " to fill."
                    : extractor.getObject() + " has no field " + mapping.getSource() + ".";
            findings.error(
                    "unknown-field",
                    name + ".source",
                    problem + " Change the mapping, or remove it.",
                    new Finding.Fix("Remove the mapping", name + ".source", ""));
            return;
        }
        Options options = Definitions.options(mapping.getOptions());
        findings.attempt("bad-rule", name + ".rule", () -> {
                    Rule rule = engine.registry().get(Rule.class, mapping.getRule());
                    findings.checkOptions(name + ".", options, rule.options());
                    return rule.resultType(Definitions.column(source.get()), options);
                })
                .ifPresent(result -> Engine.attempt(() -> Definitions.type(target.get()))
                        .ifPresent(type -> checkFit(name, result, type, findings)));
        if (mapping.isNullIfUnfit() && target.get().isKey()) {
            findings.error(
                    "null-key",
                    name + ".unfit",
                    "Key field " + name + " cannot become NULL. Let unfit values stop the request.",
                    new Finding.Fix("Stop at unfit values", name + ".unfit", "stop"));
        }
    }

    private static void checkFit(String field, Type result, Type type, Findings findings) {
        Type fitting = result.inTarget(false);
        var fix = new Finding.Fix("Change " + field + " to " + fitting, field + ".type", fitting.toString());
        if (!Conversion.isPossible(result, type)) {
            findings.error(
                    "incompatible-type",
                    field + ".type",
                    "Field " + field + " is " + type + " and cannot take " + result + ". Change its type.",
                    fix);
        } else if (type.shape() == result.shape() && !type.widens(result)) {
            findings.warning(
                    "narrow-field",
                    field + ".type",
                    "Field " + field + " is " + type + " and gets " + result
                            + ". A value that does not fit will stop the request.",
                    fix);
        }
    }
}
