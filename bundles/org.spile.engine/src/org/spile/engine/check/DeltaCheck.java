package org.spile.engine.check;

import java.util.List;
import org.spile.api.Finding;
import org.spile.api.SpileException;
import org.spile.api.data.Column;
import org.spile.api.data.Kind;
import org.spile.api.delta.Delta;
import org.spile.api.rule.Rule;
import org.spile.api.source.Provider;
import org.spile.api.storage.TableSpec;
import org.spile.engine.Definitions;
import org.spile.engine.Engine;
import org.spile.engine.edit.DeltaChoice;
import org.spile.engine.edit.Sites;
import org.spile.engine.edit.Tables;
import org.spile.model.ExtractorDef;
import org.spile.model.MappingDef;
import org.spile.model.TableDef;

/** Whether a delta suits the source object, and the table can hold what it delivers. */
final class DeltaCheck {
    private DeltaCheck() {}

    static void check(Sites sites, DeltaChoice choice, TableDef table, Findings findings) {
        ExtractorDef extractor = sites.extractor();
        Delta type = choice.type();
        findings.checkOptions("", choice.options(), type.options());
        Engine.attempt(() -> choice.setting(sites.engine(), extractor, sites.object(), ""))
                .ifPresent(setting -> findings.attempt(
                        "bad-delta", type.fieldsHelp().isPresent() ? "delta-fields" : "delta-type", () -> {
                            if (type.fieldsHelp().isEmpty() && !choice.fields().isEmpty()) {
                                throw SpileException.invalid("The delta type '" + type.id()
                                        + "' takes no field. Write just " + type.id() + ".");
                            }
                            if (!choice.isFull()
                                    && choice.has(Delta.Trait.CHOSEN_BY_SOURCE)
                                            != Provider.of(extractor.getObject())
                                                    .isPresent()) {
                                throw SpileException.invalid(
                                        "The delta type '" + type.id() + "' does not suit " + extractor.getObject()
                                                + ". Spile sets that of a BW object; any other has date, timestamp, value, distinct or trigger.");
                            }
                            type.check(setting);
                            return setting;
                        }));
        for (MappingDef mapping : extractor.getMappings()) {
            Engine.attempt(() -> sites.rule(mapping))
                    .filter(rule -> !rule.suits(type))
                    .ifPresent(rule -> findings.error(
                            "bad-rule",
                            mapping.getTarget() + ".rule",
                            "The " + rule.label() + " rule of " + mapping.getTarget()
                                    + " does not work with the delta type '" + type.id()
                                    + "'. Choose another rule or delta type."));
        }
        List<String> unmapped = sites.object().key().stream()
                .filter(column -> column.type().kind() != Kind.CLNT)
                .map(Column::name)
                .filter(name -> extractor.getMappings().stream()
                        .noneMatch(mapping -> mapping.getSource().equalsIgnoreCase(name)))
                .toList();
        if (!choice.isFull() && !unmapped.isEmpty() && !extractor.getMappings().isEmpty()) {
            findings.error(
                    "delta-key",
                    "delta-type",
                    "A delta's rows are told apart by their key. Map " + String.join(", ", unmapped)
                            + ", or load in full.");
        }
        boolean byRecordMode = choice.has(Delta.Trait.IMAGES) && !Tables.isUpdating(table);
        if (choice.has(Delta.Trait.SEES_DELETES) && !byRecordMode) {
            requireDeletesToShow(extractor, table, findings);
        }
        if (extractor.getOwnTable() == null && choice.wouldUpdate(sites.engine(), table)) {
            findings.warning(
                    "repeated-keys",
                    "delta-type",
                    "Table " + table.getName()
                            + " gets a further row for each change. To keep one row for each key, run 'spile set table:"
                            + table.getName() + " enable-update=true'.",
                    new Finding.Fix("Enable update", TableSpec.ENABLE_UPDATE.key(), "true", table.getName()));
        }
    }

    private static void requireDeletesToShow(ExtractorDef extractor, TableDef table, Findings findings) {
        boolean updating = Tables.isUpdating(table);
        if (extractor.getMappings().stream()
                .anyMatch(mapping -> updating
                        ? mapping.getRule().equals(Rule.DELETE_FLAG)
                                && mapping.getTarget().equals(TableSpec.DELETION_FLAG)
                        : List.of(Rule.DELETE_FLAG, Rule.OPERATION_TYPE).contains(mapping.getRule()))) {
            return;
        }
        String other = Tables.dictionaryTableOf(extractor);
        boolean hasFlag =
                Definitions.find(table.getFields(), TableSpec.DELETION_FLAG).isPresent();
        findings.error(
                "hidden-deletes",
                "delta-type",
                "The table could not show that a row was deleted. "
                        + (hasFlag
                                ? "Give GLDELFLAG the rule Delete flag."
                                : "Add the field GLDELFLAG, with 'spile set "
                                        + (other.isEmpty() ? extractor.getName() : "table:" + other)
                                        + " deletion-flag=true', and give it the rule Delete flag."),
                hasFlag
                        ? new Finding.Fix(
                                "Give GLDELFLAG the rule Delete flag",
                                TableSpec.DELETION_FLAG + ".rule",
                                Rule.DELETE_FLAG)
                        : new Finding.Fix("Add GLDELFLAG", "deletion-flag", "true", other));
    }
}
