package org.spile.engine.check;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.spile.api.Finding;
import org.spile.api.Names;
import org.spile.api.data.Conversion;
import org.spile.api.data.Type;
import org.spile.api.rule.Rule;
import org.spile.api.storage.TableSpec;
import org.spile.engine.Definitions;
import org.spile.engine.Engine;
import org.spile.engine.edit.DeltaChoice;
import org.spile.engine.edit.ExtractorType;
import org.spile.engine.edit.MeaningfulValues;
import org.spile.engine.edit.Sites;
import org.spile.engine.edit.Tables;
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
        findings.attempt("bad-delta", "delta-type", () -> DeltaChoice.of(engine, extractor));
        if (extractor.getObject().isEmpty()) {
            findings.error("missing-reference", "object", "A source object is required. Choose one.");
        } else if (extractor.getMappings().isEmpty()) {
            findings.error("no-mappings", "", "No field is mapped. Read the source's fields, and map at least one.");
        }
        table.ifPresent(target -> findings.attempt("bad-type", "object", () -> Sites.offline(engine, extractor))
                .ifPresent(sites -> checkMappings(sites, target, findings)));
    }

    private static void checkMappings(Sites sites, TableDef table, Findings findings) {
        ExtractorDef extractor = sites.extractor();
        UpdateCheck.check(sites.engine(), extractor, table, sites.object().columns(), findings);
        Engine.attempt(() -> DeltaChoice.of(sites.engine(), extractor))
                .ifPresent(choice -> DeltaCheck.check(sites, choice, table, findings));
        // The types of a file's columns are only guesses.
        boolean typed = ExtractorType.of(sites.engine(), extractor) != ExtractorType.FILE;
        Set<String> filled = new HashSet<>();
        for (MappingDef mapping : extractor.getMappings()) {
            // Two fields of one name have their own finding.
            if (!filled.add(Names.upper(mapping.getTarget()))
                    && table.getFields().stream()
                                    .filter(field -> field.getName().equalsIgnoreCase(mapping.getTarget()))
                                    .count()
                            < 2) {
                findings.error(
                        "duplicate-mapping",
                        mapping.getTarget() + ".source",
                        "Field " + mapping.getTarget() + " is mapped twice. Remove one mapping.");
            }
            checkMapping(sites, table, mapping, typed || !mapping.getRule().equals(Rule.DIRECT), findings);
        }
        warnOfUnmapped(extractor, table, filled, findings);
    }

    /** An empty field is easily overlooked in a long mapping. */
    private static void warnOfUnmapped(ExtractorDef extractor, TableDef table, Set<String> filled, Findings findings) {
        List<String> unmapped = Definitions.names(table.getFields()).stream()
                .filter(name -> !filled.contains(Names.upper(name))
                        && !name.equals(TableSpec.REQUEST)
                        && !name.equals(TableSpec.DELETION_FLAG))
                .toList();
        if (!unmapped.isEmpty() && !extractor.getMappings().isEmpty()) {
            findings.warning(
                    "unmapped-field",
                    unmapped.get(0) + ".source",
                    "Nothing is mapped to " + String.join(", ", unmapped) + ", which will be NULL.",
                    Definitions.find(table.getFields(), unmapped.get(0))
                                    .filter(MeaningfulValues::isEnrichment)
                                    .isPresent()
                            ? new Finding.Fix(
                                    "Give " + unmapped.get(0) + " the text of its reference field",
                                    unmapped.get(0) + ".rule",
                                    Rule.MEANINGFUL)
                            : null);
        }
    }

    private static void checkMapping(
            Sites sites, TableDef table, MappingDef mapping, boolean typed, Findings findings) {
        ExtractorDef extractor = sites.extractor();
        String name = mapping.getTarget();
        Optional<FieldDef> target =
                Definitions.find(table.getFields(), name).filter(field -> !Definitions.isRequest(field));
        if (target.isEmpty()
                || !mapping.getSource().isEmpty()
                        && sites.object().find(mapping.getSource()).isEmpty()) {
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
        Engine.attempt(() -> Definitions.type(target.get()))
                .ifPresent(type -> RuleCheck.check(sites, mapping, type, findings)
                        .filter(result -> typed && RuleCheck.requireRoom(extractor, mapping, result, type, findings))
                        .ifPresent(result -> checkFit(extractor, name, result, type, findings)));
        if (mapping.isNullIfUnfit() && target.get().isKey()) {
            findings.error(
                    "null-key",
                    name + ".unfit",
                    "Key field " + name + " cannot become NULL. Let unfit values stop the request.",
                    new Finding.Fix("Stop at unfit values", name + ".unfit", "stop"));
        }
    }

    private static void checkFit(ExtractorDef extractor, String field, Type result, Type type, Findings findings) {
        Finding.Fix fix = Tables.retyping(extractor, field, result.inTarget(false));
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
