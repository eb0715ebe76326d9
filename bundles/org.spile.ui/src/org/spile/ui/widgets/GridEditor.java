package org.spile.ui.widgets;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.NonNull;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.TableEditor;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.spile.api.SpileException;
import org.spile.api.source.Catalog;
import org.spile.ui.core.Ui;

/**
 * Edits a grid like a spreadsheet. Arrows and clicks move a cell cursor; Enter, F2, a double click or typing edits;
 * Space ticks; F4 and Ctrl+Space give value help; Tab goes on to the next cell.
 */
public final class GridEditor<T> {
    private final Grid<T> grid;
    private final Table table;
    private final TableEditor placer;
    private final TableEditor cursor;
    private final Canvas underline;
    private int column;
    private Runnable finishTyping = () -> {};

    GridEditor(Grid<T> grid) {
        this.grid = grid;
        table = grid.control();
        placer = new TableEditor(table);
        placer.grabHorizontal = true;
        table.addListener(SWT.MouseDown, event -> grid.cellAt(event).ifPresent(cell -> click(cell, event)));
        table.addListener(
                SWT.MouseDoubleClick,
                event -> grid.cellAt(event).filter(cell -> !current().check).ifPresent(cell -> edit("")));
        table.addListener(SWT.KeyDown, this::press);
        cursor = new TableEditor(table);
        cursor.grabHorizontal = true;
        cursor.grabVertical = false;
        cursor.verticalAlignment = SWT.BOTTOM;
        cursor.minimumHeight = 3;
        underline = new Canvas(table, SWT.NO_FOCUS);
        underline.setVisible(false);
        underline.addListener(SWT.Paint, paint -> {
            paint.gc.setBackground(table.getForeground());
            paint.gc.fillRectangle(underline.getClientArea());
        });
        IntStream.of(SWT.Selection, SWT.FocusIn, SWT.FocusOut)
                .forEach(type -> table.addListener(type, event -> Ui.whenOpen(table, this::placeCursor)));
    }

    /** Puts the cursor on a cell, given its column's heading. */
    public void moveTo(int row, String heading) {
        grid.select(row);
        moveTo(grid.columns().stream().map(each -> each.heading).toList().indexOf(heading));
        table.setFocus();
    }

    /** Takes over what is being typed, before a save or any other action. */
    public void finishTyping() {
        finishTyping.run();
    }

    /** @param typed the first character, if typing began the edit */
    public void edit(String typed) {
        editableRow().ifPresent(row -> {
            GridColumn<T> spec = current();
            if (spec.check) {
                set(spec, row, String.valueOf(!Boolean.parseBoolean(spec.text.apply(row))));
            } else if (spec.dialog.isPresent()) {
                spec.dialog.get().accept(row);
            } else if (!spec.choices.apply(row).isEmpty()) {
                dropDown(spec, row);
            } else {
                type(spec, row, typed);
            }
        });
    }

    private GridColumn<T> current() {
        return grid.columns().get(column);
    }

    private Optional<@NonNull T> editableRow() {
        int position = table.getSelectionIndex();
        return position < 0
                ? Optional.empty()
                : Optional.ofNullable(grid.rows().get(position)).filter(current().editable);
    }

    private void moveTo(int next) {
        column = Math.max(0, Math.min(next, grid.columns().size() - 1));
        table.showColumn(table.getColumn(column));
        placeCursor();
    }

    private void click(Point cell, Event mouse) {
        finishTyping();
        moveTo(cell.x);
        if (mouse.button == 1 && (mouse.stateMask & SWT.MODIFIER_MASK) == 0 && current().check) {
            grid.select(cell.y);
            edit("");
        }
    }

    private void press(Event key) {
        boolean plain = (key.stateMask & ~SWT.SHIFT) == 0;
        if (ValueHelp.isAskedFor(key)) {
            help();
        } else if (plain && (key.keyCode == SWT.ARROW_LEFT || key.keyCode == SWT.ARROW_RIGHT)) {
            moveTo(column + (key.keyCode == SWT.ARROW_LEFT ? -1 : 1));
        } else if (plain && (key.keyCode == SWT.F2 || key.character == SWT.CR || key.character == ' ')) {
            edit("");
        } else if (plain && !Character.isISOControl(key.character) && !current().check) {
            edit(String.valueOf(key.character));
        } else {
            return;
        }
        key.doit = false;
    }

    private void help() {
        GridColumn<T> spec = current();
        editableRow()
                .ifPresent(row -> spec.help
                        .apply(row)
                        .ifPresentOrElse(
                                help -> help.choose(spec.text.apply(row)).ifPresent(value -> set(spec, row, value)),
                                () -> edit("")));
    }

    private void dropDown(GridColumn<T> spec, T row) {
        var menu = new Menu(table);
        for (Catalog.Entry choice : spec.choices.apply(row)) {
            var item = new MenuItem(menu, SWT.CHECK);
            item.setText(choice.description());
            item.setSelection(List.of(choice.name(), choice.description())
                    .contains(spec.text.apply(row).split(": ")[0]));
            item.addListener(SWT.Selection, event -> set(spec, row, choice.name()));
        }
        // The selection arrives after the menu has closed.
        menu.addListener(SWT.Hide, event -> table.getDisplay().timerExec(500, menu::dispose));
        Rectangle cell = table.getItem(table.getSelectionIndex()).getBounds(column);
        menu.setLocation(table.toDisplay(cell.x, cell.y + cell.height));
        menu.setVisible(true);
    }

    private void type(GridColumn<T> spec, T row, String typed) {
        String before = spec.text.apply(row);
        var text = new Text(table, SWT.NONE);
        text.setText(typed.isEmpty() ? before : typed);
        placer.setEditor(text, table.getItem(table.getSelectionIndex()), column);
        text.setFocus();
        text.setSelection(typed.length(), text.getCharCount());
        finishTyping = () -> {
            String value = text.getText();
            close(text);
            if (!value.equals(before)) {
                set(spec, row, value);
            }
        };
        text.addListener(SWT.FocusOut, event -> finishTyping());
        text.addListener(SWT.Traverse, event -> leave(text, event));
        text.addListener(SWT.KeyDown, event -> {
            if (ValueHelp.isAskedFor(event)) {
                event.doit = false;
                close(text);
                help();
            }
        });
    }

    private void leave(Text text, Event traversal) {
        int how = traversal.detail;
        if (how == SWT.TRAVERSE_ESCAPE) {
            close(text);
        } else if (how == SWT.TRAVERSE_RETURN || how == SWT.TRAVERSE_TAB_NEXT || how == SWT.TRAVERSE_TAB_PREVIOUS) {
            finishTyping();
            moveTo(column + (how == SWT.TRAVERSE_RETURN ? 0 : how == SWT.TRAVERSE_TAB_NEXT ? 1 : -1));
        } else {
            return;
        }
        traversal.detail = SWT.TRAVERSE_NONE;
        traversal.doit = true;
    }

    private void close(Text text) {
        finishTyping = () -> {};
        if (text.isFocusControl()) {
            table.setFocus();
        }
        text.setVisible(false);
        // Not from inside one of its own events.
        Ui.later(text::dispose);
    }

    private void set(GridColumn<T> spec, T row, String value) {
        try {
            spec.setter.accept(row, value);
        } catch (SpileException e) {
            Ui.later(() -> Ui.showError(spec.heading, String.valueOf(e.getMessage())));
        }
    }

    /** A control of its own, because drawing into a table's items makes GTK drop their colours. */
    private void placeCursor() {
        boolean shown = table.getSelectionCount() == 1 && table.isFocusControl();
        if (shown) {
            cursor.setEditor(underline, table.getSelection()[0], column);
        }
        underline.setVisible(shown);
    }
}
