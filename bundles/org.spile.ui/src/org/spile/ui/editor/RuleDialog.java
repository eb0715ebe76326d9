package org.spile.ui.editor;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.spile.api.Option;
import org.spile.api.Options;
import org.spile.api.SpileException;
import org.spile.api.rule.Rule;
import org.spile.api.rule.Site;
import org.spile.engine.Definitions;
import org.spile.engine.Engine;
import org.spile.engine.edit.Mappings;
import org.spile.engine.edit.Sites;
import org.spile.model.ExtractorDef;
import org.spile.model.MappingDef;
import org.spile.model.ModelFactory;
import org.spile.ui.code.CodeEditor;
import org.spile.ui.core.Desk;
import org.spile.ui.widgets.Answers;
import org.spile.ui.widgets.FormDialog;
import org.spile.ui.widgets.FormField;
import org.spile.ui.widgets.ValueHelp;

/** Chooses a field's rule and sets its options, as one step to undo. */
final class RuleDialog {
    private static final String RULE = "rule";
    static final String FIRST_ROUTINE = "return value;";

    private final Draft draft;
    private final String field;
    private final Sites sites;
    private final MappingDef mapping;
    private final List<Rule> rules;
    private final Option choice;
    private final Answers answers = new Answers();

    RuleDialog(Draft draft, String field) {
        this.draft = draft;
        this.field = field;
        sites = Sites.offline(Desk.engine(), (ExtractorDef) draft.current());
        mapping = Mappings.of(sites.extractor(), field).orElseGet(() -> {
            MappingDef unmapped = ModelFactory.eINSTANCE.createMappingDef();
            unmapped.setTarget(field);
            return unmapped;
        });
        rules = RuleActions.rules(draft).stream()
                .filter(rule -> !mapping.getSource().isEmpty() || !rule.needsSourceField())
                .toList();
        choice = Option.choice(RULE, "Rule", rules.stream().map(Rule::label).toList());
    }

    /** Whether the rule has to be told more before it can work on this field. */
    boolean isNeededFor(Rule rule) {
        Site site = site(rule.defaultFor(sites.column(mapping)).orElse(Options.NONE));
        return rule.id().equals(Rule.MEANINGFUL)
                ? site.column().dataElement().isEmpty() && !mapping.getSource().isEmpty()
                : rules.contains(rule)
                        && (!rule.needsSourceField()
                                || Engine.attempt(() -> rule.resultType(site)).isEmpty());
    }

    void ask() {
        ask(mapping.getRule());
    }

    void ask(String preset) {
        answers.with(
                        RULE,
                        rules.stream()
                                .filter(rule -> rule.id().equals(preset))
                                .findFirst()
                                .orElse(rules.get(0))
                                .label())
                .with(Rule.CODE, FIRST_ROUTINE);
        Definitions.options(mapping).values().forEach(answers::with);
        answers.judgedBy(this::problems);
        String origin = mapping.getSource().isEmpty()
                ? ""
                : " from " + sites.object().name() + "-" + mapping.getSource() + ", "
                        + sites.column(mapping).type();
        new FormDialog("Rule for " + field, "How " + field + " gets its value" + origin + ".", "OK", answers)
                .fields(given -> fields())
                .below(parent -> new CodeEditor(
                        parent,
                        answers,
                        sites.object().columns(),
                        () -> Optional.of(new CodeEditor.Subject(rule(), site(options())))
                                .filter(any -> options().values().containsKey(Rule.CODE))))
                .ask(given -> {
                    Map<String, String> features = new LinkedHashMap<>(Map.of(field + "." + RULE, rule().id()));
                    options().values().forEach((key, value) -> features.put(field + "." + key, value));
                    RuleActions.set(draft, features);
                });
    }

    private List<FormField> fields() {
        List<FormField> fields = new ArrayList<>(List.of(FormField.of(choice).captioned(() -> rule().description())));
        declared().forEach(answers::offerDefault);
        for (FormField each : FormField.visible(declared(), answers)) {
            Option option = each.option();
            FormField explained = each.captioned(option::help);
            switch (option.kind()) {
                case CODE -> {}
                case FIELD, FIELD_OR_CONSTANT ->
                    fields.add(explained.with(ValueHelp.fields("Source Field", sites.extractor()::getSourceFields)));
                default ->
                    fields.add(
                            option.key().equals("table")
                                    ? explained.with(ValueHelp.sourceObjects(sites.extractor()::getSource))
                                    : explained);
            }
        }
        return fields;
    }

    /** A routine with mistakes may be kept as a draft. */
    private Map<String, String> problems(Options given) {
        Map<String, String> problems = Option.problems(declared(), given);
        try {
            if (problems.isEmpty()
                    && !(rule().id().equals(Rule.MEANINGFUL)
                            && options().text("way").equals("customizing"))) {
                rule().resultType(site(options()));
            }
        } catch (SpileException e) {
            problems.put(RULE, String.valueOf(e.getMessage()));
        }
        return problems;
    }

    private Rule rule() {
        return rules.get(choice.choices().indexOf(answers.get(RULE)));
    }

    private List<Option> declared() {
        return rule().optionsFor(sites.column(mapping));
    }

    private Options options() {
        Options given = answers.options();
        return new Options(declared().stream()
                .filter(option -> option.isVisible(given, declared()))
                .collect(Collectors.toMap(Option::key, given::text)));
    }

    private Site site(Options options) {
        return sites.of(mapping).with(options);
    }
}
