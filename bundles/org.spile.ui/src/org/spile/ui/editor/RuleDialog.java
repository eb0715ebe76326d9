package org.spile.ui.editor;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.spile.api.Option;
import org.spile.api.Options;
import org.spile.api.rule.Rule;
import org.spile.engine.Definitions;
import org.spile.engine.edit.Mappings;
import org.spile.model.ExtractorDef;
import org.spile.model.MappingDef;
import org.spile.ui.core.Desk;
import org.spile.ui.widgets.Answers;
import org.spile.ui.widgets.FormDialog;
import org.spile.ui.widgets.FormField;
import org.spile.ui.widgets.ValueHelp;

/** Chooses a field's rule and sets its options, as one step to undo. */
final class RuleDialog {
    private static final String RULE = "rule";

    private RuleDialog() {}

    static void ask(Draft draft, String field) {
        var extractor = (ExtractorDef) draft.current();
        MappingDef mapping = Mappings.of(extractor, field).orElseThrow();
        List<Rule> rules = MappingGrid.rules().stream()
                .map(rule -> Desk.engine().registry().get(Rule.class, rule.name()))
                .toList();
        Option choice =
                Option.choice(RULE, "Rule", rules.stream().map(Rule::label).toList());
        Function<Options, Rule> chosen = given -> rules.get(choice.choices().indexOf(given.text(choice)));

        var answers = new Answers();
        rules.stream()
                .filter(rule -> rule.id().equals(mapping.getRule()))
                .forEach(rule -> answers.with(RULE, rule.label()));
        Definitions.options(mapping.getOptions()).values().forEach(answers::with);
        answers.judgedBy(given -> Option.problems(chosen.apply(given).options(), given));
        new FormDialog(
                        "Rule for " + field,
                        "How " + field + " gets its value from " + extractor.getObject() + "-" + mapping.getSource()
                                + ".",
                        "OK",
                        answers)
                .fields(given -> {
                    List<FormField> fields = new ArrayList<>(List.of(FormField.of(choice)));
                    for (FormField option :
                            FormField.visible(chosen.apply(given.options()).options(), given)) {
                        fields.add(
                                option.option().kind() == Option.Kind.FIELD
                                        ? option.with(ValueHelp.fields("Source Field", extractor::getSourceFields))
                                        : option);
                    }
                    return fields;
                })
                .ask(given -> {
                    Map<String, String> features = new LinkedHashMap<>(
                            Map.of(field + "." + RULE, chosen.apply(given).id()));
                    List<Option> declared = chosen.apply(given).options();
                    declared.stream()
                            .filter(option -> option.isVisible(given, declared))
                            .forEach(option -> features.put(field + "." + option.key(), given.text(option)));
                    draft.setAll(features);
                });
    }
}
