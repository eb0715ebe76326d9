package org.spile.ui.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.eclipse.jface.action.Action;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.spile.api.Names;
import org.spile.api.Option;
import org.spile.api.rule.Rule;
import org.spile.api.source.Catalog;
import org.spile.engine.Definitions;
import org.spile.engine.edit.ExtractorType;
import org.spile.engine.edit.Meanings;
import org.spile.model.CustomizingDef;
import org.spile.model.MeaningDef;
import org.spile.model.workspace.ObjectKind;
import org.spile.ui.code.CodeEditor;
import org.spile.ui.core.Desk;
import org.spile.ui.core.Task;
import org.spile.ui.core.Ui;
import org.spile.ui.widgets.Answers;
import org.spile.ui.widgets.FormDialog;
import org.spile.ui.widgets.FormField;
import org.spile.ui.widgets.Grid;
import org.spile.ui.widgets.GridColumn;
import org.spile.ui.widgets.GridEditor;
import org.spile.ui.widgets.Notice;
import org.spile.ui.widgets.Problems;
import org.spile.ui.widgets.ValueHelp;

/** The customizing of meaningful values: for each data element, the way to its texts. */
final class CustomizingPage implements Page {
    private final Draft draft;
    private final Rule rule = Meanings.rule(Desk.engine().registry());
    private final Grid<MeaningDef> grid;
    private final GridEditor<MeaningDef> editor;

    CustomizingPage(Composite parent, Draft draft) {
        this.draft = draft;
        List<Action> actions = List.of(
                Ui.action("Generate Content", "fix", this::generate),
                Ui.action("Add…", "add", this::add),
                Ui.action("Edit…", "edit", () -> selected().stream().findFirst().ifPresent(this::ask)),
                Ui.action(
                        "Delete",
                        "delete",
                        () -> draft.setAll(selected().stream()
                                .collect(Collectors.toMap(
                                        meaning -> meaning.getDataElement() + ".remove", any -> "true")))));
        Ui.toolBar(parent, actions);
        List<GridColumn<MeaningDef>> columns = new ArrayList<>(List.of(
                GridColumn.<MeaningDef>of("Data element", 12, MeaningDef::getDataElement),
                GridColumn.<MeaningDef>of("Description", 18, MeaningDef::getDescription)
                        .editable(any -> true, (meaning, text) -> set(meaning, "description", text))));
        rule.options().stream()
                .filter(option -> option.kind() != Option.Kind.CODE)
                .map(this::column)
                .forEach(columns::add);
        grid = new Grid<>(parent, SWT.MULTI | SWT.BORDER, columns);
        editor = grid.editable();
        Ui.contextMenu(grid.control(), menu -> actions.forEach(menu::add));
        var hint = new Notice(parent);
        draft.follow(grid.control(), () -> {
            grid.show(List.copyOf(customizing().getMeanings()));
            hint.show(
                    "",
                    grid.rows().isEmpty()
                            ? "Generate Content proposes entries for the data elements of your extractors and tables."
                            : "");
            Ui.setShown(hint.control(), grid.rows().isEmpty());
            parent.layout();
        });
    }

    @Override
    public void reveal(String feature) {
        int row = grid.rows().stream()
                .map(MeaningDef::getDataElement)
                .toList()
                .indexOf(StringUtils.substringBeforeLast(feature, "."));
        if (row < 0) {
            grid.control().setFocus();
        } else {
            editor.moveTo(row, "Way");
        }
    }

    @Override
    public void finishTyping() {
        editor.finishTyping();
    }

    private GridColumn<MeaningDef> column(Option option) {
        Predicate<MeaningDef> counts = meaning -> option.isVisible(Definitions.options(meaning), rule.options());
        return GridColumn.<MeaningDef>of(
                        option.label(),
                        option.choices().isEmpty() ? 6 : 10,
                        meaning -> counts.test(meaning)
                                ? Definitions.options(meaning).text(option.key())
                                : "")
                .findings(meaning -> draft.findings(meaning.getDataElement() + "." + option.key()))
                .editable(counts, (meaning, value) -> set(meaning, option.key(), value))
                .choices(meaning -> withoutCustomizing(option).choices().stream()
                        .map(choice -> new Catalog.Entry(choice, choice))
                        .toList());
    }

    private void generate() {
        finishTyping();
        CustomizingDef before = customizing();
        Task.of("Generate content", (monitor, cancellation) -> Meanings.generate(Desk.engine(), before, cancellation))
                .start(proposals -> draft.edit(copy -> Ui.status(
                        "done",
                        "Added " + Names.count(Meanings.add((CustomizingDef) copy, proposals), "data element") + ".")));
    }

    private void add() {
        ask(Meanings.create(""));
    }

    private void ask(MeaningDef meaning) {
        List<Option> declared =
                rule.options().stream().map(CustomizingPage::withoutCustomizing).toList();
        var answers = new Answers()
                .with("element", meaning.getDataElement())
                .with(Rule.CODE, RuleDialog.FIRST_ROUTINE)
                .judgedBy(given -> new Problems(given)
                        .when(
                                !given.text("element").matches("[\\w/]+"),
                                "element",
                                "A data element is required, such as BUKRS.")
                        .options(declared)
                        .all());
        Definitions.options(meaning).values().forEach(answers::with);
        declared.forEach(answers::offerDefault);
        Supplier<String> source = () -> Desk.snapshot().all(ObjectKind.SOURCE).stream()
                .map(entry -> entry.key().name())
                .filter(name -> !ExtractorType.isFolder(Desk.engine(), name))
                .findFirst()
                .orElse("");
        FormField element = FormField.text("element", "Data element")
                .with(ValueHelp.inSource(
                        "Data Element",
                        source,
                        (session, pattern) -> session.searchDataElements(pattern, ValueHelp.MOST_RESULTS)));
        new FormDialog("Meaningful Values", "How the codes of one data element become texts.", "OK", answers)
                .fields(given -> Stream.concat(
                                Stream.of(meaning.getDataElement().isEmpty() ? element : element.locked()),
                                FormField.visible(declared, given).stream()
                                        .filter(field -> field.option().kind() != Option.Kind.CODE)
                                        .map(field -> field.feature().equals("table")
                                                ? field.with(ValueHelp.sourceObjects(source))
                                                : field)
                                        .map(field -> field.captioned(field.option()::help)))
                        .toList())
                .below(parent -> new CodeEditor(
                        parent,
                        answers,
                        List.of(),
                        () -> Optional.of(new CodeEditor.Subject(
                                        rule, Meanings.site(Desk.engine(), answers.get("element"), answers.options())))
                                .filter(any -> declared.stream()
                                        .anyMatch(option -> option.kind() == Option.Kind.CODE
                                                && option.isVisible(answers.options(), declared)))))
                .ask(given -> draft.setAll(declared.stream()
                        .collect(Collectors.toMap(
                                option -> given.text("element") + "." + option.key(),
                                option -> option.isVisible(given, declared)
                                        ? given.text(option)
                                        : option.defaultValue()))));
    }

    /** Only a field's own rule can defer to the customizing. */
    private static Option withoutCustomizing(Option option) {
        return option.key().equals("way")
                ? Option.choice(
                        option.key(),
                        option.label(),
                        option.choices().subList(1, option.choices().size()))
                : option;
    }

    private List<MeaningDef> selected() {
        finishTyping();
        return grid.selection();
    }

    private void set(MeaningDef meaning, String property, String value) {
        draft.setAll(Map.of(meaning.getDataElement() + "." + property, value));
    }

    private CustomizingDef customizing() {
        return (CustomizingDef) draft.current();
    }
}
