package org.spile.ui.editor;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.spile.api.Names;
import org.spile.api.Options;
import org.spile.api.data.Column;
import org.spile.api.delta.Delta;
import org.spile.api.rule.Rule;
import org.spile.engine.Engine;
import org.spile.engine.edit.Features;
import org.spile.engine.edit.MeaningfulValues;
import org.spile.engine.edit.Meanings;
import org.spile.model.Definition;
import org.spile.model.ExtractorDef;
import org.spile.model.FieldDef;
import org.spile.model.PackagedDef;
import org.spile.model.TableDef;
import org.spile.model.workspace.Workspace;
import org.spile.ui.core.Desk;
import org.spile.ui.core.Task;
import org.spile.ui.core.Ui;

/** What the mapping grid does to rules. */
final class RuleActions {
    private static final List<String> FIRST = List.of(Rule.DIRECT, "routine", "currency", Rule.MEANINGFUL);

    private RuleActions() {}

    /** The business functions come last. */
    static List<Rule> rules(Draft draft) {
        Optional<Delta> delta =
                Engine.attempt(() -> Desk.engine().registry().get(Delta.class, draft.get("delta-type")));
        return Desk.engine().registry().all(Rule.class).stream()
                .filter(rule -> delta.stream().allMatch(rule::suits))
                .sorted(Comparator.<Rule>comparingInt(
                                rule -> FIRST.contains(rule.id()) ? FIRST.indexOf(rule.id()) : FIRST.size())
                        .thenComparing(Rule::label))
                .toList();
    }

    /** Asks for the options, if one field's rule needs any. */
    static void choose(Draft draft, List<FieldDef> fields, String id) {
        var dialog = new RuleDialog(draft, fields.get(0).getName());
        if (fields.size() == 1 && dialog.isNeededFor(Desk.engine().registry().get(Rule.class, id))) {
            dialog.ask(id);
        } else {
            set(draft, fields.stream().collect(Collectors.toMap(field -> field.getName() + ".rule", field -> id)));
        }
    }

    static void set(Draft draft, Map<String, String> features) {
        edit(draft, copy -> features.forEach(new Features(Desk.engine(), copy)::set));
    }

    static void addTextFields(Draft draft, List<FieldDef> codes) {
        edit(
                draft,
                copy -> codes.forEach(
                        code -> MeaningfulValues.enrich(Desk.engine(), (ExtractorDef) copy, code.getName())));
    }

    static void applyRules(Draft draft) {
        edit(draft, copy -> {
            TableDef table = Desk.engine().tableOf((ExtractorDef) copy);
            int applied = MeaningfulValues.applyRules((ExtractorDef) copy, table, table.getFields());
            Ui.status(
                    "done",
                    applied > 0
                            ? "Set " + Names.count(applied, "rule") + "."
                            : "No field is waiting for the rule Meaningful values.");
        });
    }

    static void useMeaningfulValues(Draft draft) {
        var extractor = (ExtractorDef) draft.current();
        Task.of(
                        "Find the texts of " + extractor.getObject(),
                        (monitor, cancellation) -> MeaningfulValues.find(
                                Desk.engine(), extractor.getSource(), extractor.getObject(), cancellation))
                .start(found -> {
                    draft.edit(copy -> found.applyTo((PackagedDef) copy));
                    Ui.status(
                            "done",
                            Names.count(found.types().size(), "field") + " of " + extractor.getObject()
                                    + " can have texts.");
                    Ui.showWarnings("Use Meaningful Values", found.warnings());
                });
    }

    /** An edit that may ask for texts waits for the dictionary, if the customizing does not know their codes yet. */
    private static void edit(Draft draft, Consumer<Definition> change) {
        var trial = (ExtractorDef) Workspace.copy(draft.current());
        change.accept(trial);
        List<Column> unknown = Meanings.usedBy(trial).stream()
                .filter(code -> Meanings.optionsFor(Desk.engine().workspace(), code.dataElement())
                        .equals(Options.NONE))
                .toList();
        if (unknown.isEmpty()) {
            draft.edit(change);
        } else {
            Task.of("Read the dictionary", (monitor, cancellation) -> {
                        Meanings.complete(Desk.engine(), trial.getSource(), unknown, cancellation);
                        return change;
                    })
                    .start(draft::edit);
        }
    }
}
