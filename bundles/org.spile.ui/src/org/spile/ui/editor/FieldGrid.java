package org.spile.ui.editor;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.Separator;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.spile.api.SpileException;
import org.spile.api.data.Kind;
import org.spile.api.data.Shape;
import org.spile.api.source.Catalog;
import org.spile.api.source.SourceSession;
import org.spile.engine.Definitions;
import org.spile.engine.edit.FieldList;
import org.spile.engine.edit.Tables;
import org.spile.model.Definition;
import org.spile.model.FieldDef;
import org.spile.model.TableDef;
import org.spile.ui.core.Desk;
import org.spile.ui.core.Task;
import org.spile.ui.core.Ui;
import org.spile.ui.widgets.Grid;
import org.spile.ui.widgets.GridColumn;
import org.spile.ui.widgets.GridEditor;
import org.spile.ui.widgets.ValueHelp;

/** A table's fields, edited like a spreadsheet. */
final class FieldGrid {
    private static final Map<String, String> HEADINGS =
            Map.of("name", "Name", "key", "Key", "type", "Type", "partition", "Partition", "reference", "Reference");

    private final Draft draft;
    private final FieldColumns columns;
    private final Grid<FieldDef> grid;
    private final GridEditor<FieldDef> editor;

    FieldGrid(Composite parent, Draft draft) {
        this.draft = draft;
        columns = new FieldColumns(draft);
        List<Action> actions = List.of(
                action("Append", "add", () -> addBlank(-1)),
                action("Insert", "insert", () -> addBlank(insertionPoint())),
                action("Delete", "delete", this::delete),
                action("Up", "up", () -> move(-1)),
                action("Down", "down", () -> move(1)),
                action("Paste", "paste", this::paste),
                action("Import Fields…", "import", () -> ImportDialog.ask(draft)));
        Action flag = action("Add Deletion Flag", "flag", () -> edit(FieldList::addDeletionFlag));
        List<Action> rarer = List.of(flag, action("Use Meaningful Fields", "edit", () -> edit(Tables::nameByLabels)));
        Ui.toolBar(parent, Stream.concat(actions.stream(), Stream.of(flag)).toList());
        grid = new Grid<>(parent, SWT.MULTI | SWT.BORDER, columns());
        editor = grid.editable();
        Ui.contextMenu(grid.control(), menu -> {
            actions.forEach(menu::add);
            menu.add(new Separator());
            rarer.forEach(menu::add);
        });
        grid.control().addListener(SWT.KeyDown, this::press);
        draft.follow(grid.control(), () -> grid.show(List.copyOf(table().getFields())));
    }

    void reveal(String feature) {
        FieldColumns.reveal(grid, editor, feature, HEADINGS);
    }

    void finishTyping() {
        editor.finishTyping();
    }

    private List<GridColumn<FieldDef>> columns() {
        Predicate<FieldDef> own = field -> !Definitions.isRequest(field);
        Predicate<FieldDef> hasLength =
                field -> Kind.named(field.getType()).map(Kind::hasLength).orElse(true);
        Predicate<FieldDef> hasDecimals = field -> Kind.named(field.getType())
                .filter(kind -> kind.shape() == Shape.DECIMAL)
                .isPresent();
        return List.of(
                columns.of("Name", 20, "name", FieldDef::getName, own).fitted(),
                columns.check("Key", "key", FieldDef::isKey, own),
                columns.of("Data element", 13, "data-element", FieldDef::getDataElement, own)
                        .editable(own, this::applyElement)
                        .help(field -> ValueHelp.inSource(
                                "Data Element",
                                this::dictionary,
                                (source, pattern) -> source.searchDataElements(pattern, ValueHelp.MOST_RESULTS))),
                columns.of("Type", 10, "type", FieldDef::getType, own)
                        .editable(
                                own,
                                (field, kind) ->
                                        columns.set(List.of(field), kind.contains("(") ? "type" : "kind", kind))
                        .help(field -> ValueHelp.of(
                                "Type",
                                () -> Stream.of(Kind.values())
                                        .filter(kind -> kind.isStorable() && kind != Kind.DATS)
                                        .map(kind -> new Catalog.Entry(kind.name(), kind.description()))
                                        .toList())),
                columns.of(
                                "Length",
                                6,
                                "length",
                                field -> hasLength.test(field) ? String.valueOf(field.getLength()) : "",
                                own.and(hasLength))
                        .rightAligned(),
                columns.of(
                                "Decimals",
                                8,
                                "decimals",
                                field -> hasDecimals.test(field) ? String.valueOf(field.getDecimals()) : "",
                                own.and(hasDecimals))
                        .rightAligned(),
                columns.of("Short text", 20, "description", FieldDef::getDescription, own),
                columns.check("Partition", "partition", FieldDef::isPartition, field -> true),
                columns.of("Reference", 10, "reference", FieldDef::getReference, own)
                        .help(field -> ValueHelp.fields("Reference Field", () -> table().getFields())));
    }

    private void press(Event key) {
        if (key.keyCode == SWT.INSERT && key.stateMask == 0) {
            addBlank(insertionPoint());
        } else if (key.keyCode == SWT.DEL) {
            delete();
        } else if (key.stateMask == SWT.MOD1 && key.keyCode == 'v') {
            paste();
        } else if (key.stateMask == SWT.ALT && (key.keyCode == SWT.ARROW_UP || key.keyCode == SWT.ARROW_DOWN)) {
            key.doit = false;
            move(key.keyCode == SWT.ARROW_UP ? -1 : 1);
        }
    }

    private void addBlank(int position) {
        FieldDef field = FieldList.blank(table());
        add(List.of(field), position);
        editor.moveTo(Definitions.names(table().getFields()).indexOf(field.getName()), "Name");
        editor.edit("");
    }

    private void paste() {
        add(FieldList.parse(Ui.clipboardText(), table()), -1);
    }

    /** @param position -1 to append */
    private void add(List<FieldDef> added, int position) {
        edit(table -> {
            if (position < 0) {
                Tables.append(table, added);
            } else {
                table.getFields().addAll(position, added);
            }
        });
        List<FieldDef> typedByElement = added.stream()
                .filter(field ->
                        field.getType().isEmpty() && !field.getDataElement().isEmpty())
                .toList();
        if (!typedByElement.isEmpty()) {
            applyElements(
                    typedByElement.stream().collect(Collectors.toMap(FieldDef::getName, FieldDef::getDataElement)));
        }
    }

    private int insertionPoint() {
        return grid.selectedPositions().stream().findFirst().orElse(0);
    }

    private void delete() {
        columns.set(
                grid.selection().stream()
                        .filter(field -> !Definitions.isRequest(field))
                        .toList(),
                "remove",
                "true");
        grid.select(Math.min(insertionPoint(), grid.rows().size() - 1));
    }

    private void move(int by) {
        List<Integer> positions = grid.selectedPositions();
        Definition before = draft.current();
        edit(table -> FieldList.move(table, positions, by));
        if (before != draft.current()) {
            grid.select(positions.stream().mapToInt(position -> position + by).toArray());
        }
    }

    private void applyElement(FieldDef field, String element) {
        if (element.isBlank()) {
            columns.set(List.of(field), "data-element", "");
        } else {
            applyElements(Map.of(field.getName(), element.strip()));
        }
    }

    private void applyElements(Map<String, String> byField) {
        String source = dictionary();
        Task.of("Look up data elements", (monitor, cancellation) -> {
                    try (SourceSession session = Desk.engine().openSource(source, cancellation)) {
                        return byField.keySet().stream()
                                .collect(Collectors.toMap(
                                        field -> field, field -> session.dataElement(byField.getOrDefault(field, ""))));
                    }
                })
                .start(elements -> edit(table -> elements.forEach((name, element) -> Definitions.find(
                                table.getFields(), name)
                        .ifPresent(field -> FieldList.applyElement(Desk.engine().registry(), field, element)))));
    }

    private String dictionary() {
        if (table().getDictionary().isEmpty()) {
            throw SpileException.usage(
                    "Data elements come from an SAP source's dictionary. Choose one under Attributes, in 'Data elements from'.");
        }
        return table().getDictionary();
    }

    private Action action(String label, String icon, Runnable work) {
        return Ui.action(label, icon, () -> {
            finishTyping();
            work.run();
        });
    }

    private void edit(Consumer<TableDef> change) {
        draft.edit(copy -> change.accept((TableDef) copy));
    }

    private TableDef table() {
        return (TableDef) draft.current();
    }
}
