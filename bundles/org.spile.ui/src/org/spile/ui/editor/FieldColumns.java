package org.spile.ui.editor;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.spile.engine.Definitions;
import org.spile.engine.edit.Features;
import org.spile.model.FieldDef;
import org.spile.ui.core.Desk;
import org.spile.ui.widgets.Grid;
import org.spile.ui.widgets.GridColumn;
import org.spile.ui.widgets.GridEditor;

/** Grid columns for rows that are a table's fields, each showing and setting one {@code FIELD.property}. */
record FieldColumns(Draft draft) {
    GridColumn<FieldDef> of(
            String heading,
            int characters,
            String property,
            Function<FieldDef, String> text,
            Predicate<FieldDef> editable) {
        return GridColumn.of(heading, characters, text)
                .findings(field -> draft.findings(field.getName() + "." + property))
                .dimmed(Definitions::isRequest)
                .editable(editable, (field, value) -> set(List.of(field), property, value));
    }

    GridColumn<FieldDef> check(
            String heading, String property, Predicate<FieldDef> ticked, Predicate<FieldDef> editable) {
        return of(
                        heading,
                        0,
                        property,
                        field -> editable.test(field) || ticked.test(field) ? String.valueOf(ticked.test(field)) : "",
                        editable)
                .asCheckBox();
    }

    /** One step to undo. */
    void set(List<FieldDef> fields, String property, String value) {
        draft.edit(copy -> fields.forEach(
                field -> new Features(Desk.engine(), copy).set(field.getName() + "." + property, value)));
    }

    /** @param headings by property; the first column serves for any other */
    static void reveal(Grid<FieldDef> grid, GridEditor<FieldDef> editor, String feature, Map<String, String> headings) {
        int dot = feature.lastIndexOf('.');
        int row = dot < 0 ? -1 : Definitions.names(grid.rows()).indexOf(feature.substring(0, dot));
        if (row < 0) {
            grid.control().setFocus();
        } else {
            editor.moveTo(row, headings.getOrDefault(feature.substring(dot + 1), ""));
        }
    }
}
