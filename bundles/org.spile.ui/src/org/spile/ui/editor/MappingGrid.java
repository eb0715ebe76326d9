package org.spile.ui.editor;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.spile.api.rule.Rule;
import org.spile.api.source.Catalog;
import org.spile.engine.Definitions;
import org.spile.engine.Engine;
import org.spile.engine.edit.FieldList;
import org.spile.engine.edit.Mappings;
import org.spile.engine.edit.Tables;
import org.spile.model.ExtractorDef;
import org.spile.model.FieldDef;
import org.spile.model.MappingDef;
import org.spile.model.PackagedDef;
import org.spile.model.workspace.Key;
import org.spile.ui.core.Desk;
import org.spile.ui.core.Ui;
import org.spile.ui.widgets.Grid;
import org.spile.ui.widgets.GridEditor;
import org.spile.ui.widgets.ValueHelp;

/** One row for each field of the target: where its value comes from, and by which rule. */
final class MappingGrid {
    private static final Map<String, String> HEADINGS =
            Map.of("name", "Target field", "type", "Type", "rule", "Rule", "unfit", "If unfit");

    private final Draft draft;
    private final FieldColumns columns;
    private final Grid<FieldDef> grid;
    private final GridEditor<FieldDef> editor;

    MappingGrid(Composite parent, Draft draft) {
        this.draft = draft;
        columns = new FieldColumns(draft);
        Predicate<FieldDef> mapped = field -> mapping(field).isPresent();
        Predicate<FieldDef> own = field -> ownsTable() && !Definitions.isRequest(field);
        grid = new Grid<>(
                parent,
                SWT.MULTI | SWT.BORDER,
                List.of(
                        columns.of(
                                        "Source field",
                                        12,
                                        "source",
                                        field -> ofMapping(field, MappingDef::getSource),
                                        field -> !Definitions.isRequest(field))
                                .help(field -> ValueHelp.fields(
                                        "Source Field", () -> extractor().getSourceFields())),
                        columns.of("Target field", 14, "name", FieldDef::getName, own)
                                .fitted(),
                        columns.of("Description", 17, "description", FieldDef::getDescription, own),
                        columns.of("Type", 10, "type", Definitions::typeText, own),
                        columns.check("Key", "key", FieldDef::isKey, own),
                        columns.of("Rule", 18, "rule", field -> ofMapping(field, MappingGrid::ruleText), mapped)
                                .editable(
                                        field -> !Definitions.isRequest(field),
                                        (field, rule) -> RuleActions.choose(draft, List.of(field), rule))
                                .choices(field -> RuleActions.rules(draft).stream()
                                        .map(rule -> new Catalog.Entry(rule.id(), rule.label()))
                                        .toList()),
                        columns.check(
                                "Selection",
                                "selection",
                                field -> mapping(field)
                                        .filter(MappingDef::isSelection)
                                        .isPresent(),
                                mapped),
                        columns.check("Partition", "partition", FieldDef::isPartition, field -> ownsTable()),
                        columns.of(
                                        "If unfit",
                                        5,
                                        "unfit",
                                        field -> ofMapping(field, found -> found.isNullIfUnfit() ? "null" : "stop"),
                                        mapped)
                                .dimmed(field -> mapping(field)
                                        .filter(MappingDef::isNullIfUnfit)
                                        .isEmpty())
                                .choices(field -> List.of(
                                        new Catalog.Entry("stop", "Stop the request"),
                                        new Catalog.Entry("null", "Write NULL, and log the original")))));
        editor = grid.editable();
        Ui.contextMenu(grid.control(), this::fillMenu);
        Runnable show = () -> grid.show(fields());
        draft.follow(grid.control(), show);
        // A table of the Data Dictionary changes in an editor of its own.
        Desk.follow(grid.control(), () -> {
            if (!ownsTable() && !grid.rows().equals(fields())) {
                show.run();
            }
        });
    }

    void reveal(String feature) {
        FieldColumns.reveal(grid, editor, feature, HEADINGS);
    }

    void finishTyping() {
        editor.finishTyping();
    }

    private void fillMenu(IMenuManager menu) {
        List<FieldDef> selected = grid.selection().stream()
                .filter(field -> !Definitions.isRequest(field))
                .toList();
        List<FieldDef> mapped =
                selected.stream().filter(field -> mapping(field).isPresent()).toList();
        menu.add(Ui.action(
                "Edit Rule…",
                "edit",
                selected.size() == 1,
                () -> new RuleDialog(draft, selected.get(0).getName()).ask()));
        var rules = new MenuManager("Set Rule");
        var functions = new MenuManager("Business Function");
        RuleActions.rules(draft)
                .forEach(rule -> (rule.id().startsWith(Rule.FUNCTION) ? functions : rules)
                        .add(Ui.action(
                                rule.label(),
                                "",
                                !selected.isEmpty(),
                                () -> RuleActions.choose(draft, selected, rule.id()))));
        rules.add(functions);
        menu.add(rules);
        menu.add(new Separator());
        if (ownsTable()) {
            menu.add(Ui.action(
                    "Add Text Field", "add", !mapped.isEmpty(), () -> RuleActions.addTextFields(draft, mapped)));
            menu.add(Ui.action("Use Meaningful Values", "", () -> RuleActions.useMeaningfulValues(draft)));
        }
        menu.add(Ui.action("Apply Rules", "", () -> RuleActions.applyRules(draft)));
        menu.add(Ui.action("Customize Meaningful Values", "customizing", Editors::openCustomizing));
        menu.add(new Separator());
        if (ownsTable()) {
            menu.add(Ui.action("Add Source Field…", "add", this::addField));
            menu.add(Ui.action("Add Computed Field…", "add", this::addComputedField));
            menu.add(Ui.action(
                    "Remove Field", "delete", !selected.isEmpty(), () -> columns.set(selected, "remove", "true")));
            menu.add(Ui.action(
                    "Use Meaningful Fields",
                    "edit",
                    () -> draft.edit(copy -> Tables.nameByLabels((PackagedDef) copy))));
        } else {
            menu.add(Ui.action(
                    "Open Table",
                    "table",
                    () -> Editors.open(Key.of(Desk.engine().tableOf(extractor())))));
            menu.add(Ui.action(
                    "Map by Name and Origin",
                    "",
                    () -> draft.edit(copy -> Mappings.mapByName(Desk.engine(), (ExtractorDef) copy))));
            menu.add(Ui.action("Remove Mapping", "delete", !mapped.isEmpty(), () -> columns.set(mapped, "source", "")));
        }
        menu.add(Ui.action(
                "Read Source Fields Again",
                "refresh",
                () -> QuickFix.readSource(draft, extractor().getObject())));
    }

    private void addField() {
        ValueHelp.fields("Source Field", () -> extractor().getSourceFields())
                .choose("")
                .flatMap(name -> Definitions.find(extractor().getSourceFields(), name))
                .ifPresent(field -> draft.edit(copy -> Mappings.include(
                        Desk.engine().registry(), (ExtractorDef) copy, List.of(Definitions.column(field)))));
    }

    private void addComputedField() {
        FieldDef field = FieldList.blank(extractor().getOwnTable());
        draft.edit(copy -> Tables.append(((ExtractorDef) copy).getOwnTable(), List.of(field)));
        reveal(field.getName() + ".name");
        new RuleDialog(draft, field.getName()).ask();
    }

    private static String ruleText(MappingDef mapping) {
        String label = Engine.attempt(() -> Desk.engine()
                        .registry()
                        .get(Rule.class, mapping.getRule())
                        .label())
                .orElse(mapping.getRule());
        return Mappings.details(mapping).isEmpty() ? label : label + ": " + Mappings.details(mapping);
    }

    private String ofMapping(FieldDef field, Function<MappingDef, String> text) {
        return mapping(field).map(text).orElse("");
    }

    private Optional<MappingDef> mapping(FieldDef field) {
        return Mappings.of(extractor(), field.getName());
    }

    private List<FieldDef> fields() {
        return Engine.attempt(
                        () -> List.copyOf(Desk.engine().tableOf(extractor()).getFields()))
                .orElse(List.of());
    }

    private boolean ownsTable() {
        return extractor().getOwnTable() != null;
    }

    private ExtractorDef extractor() {
        return (ExtractorDef) draft.current();
    }
}
