package org.spile.ui.widgets;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.resource.JFaceColors;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.spile.ui.core.Icons;
import org.spile.ui.core.Ui;

/** A table of any length: only the rows on screen are asked for their text. */
public final class Grid<T> {
    private static final int WIDEST_FITTED = 48;

    private final Table table;
    private final List<GridColumn<T>> columns;
    private final int character;
    private final BitSet withIcons = new BitSet();
    private List<T> rows = List.of();

    public Grid(Composite parent, int style, List<GridColumn<T>> columns) {
        this.columns = columns;
        table = new Table(parent, style | SWT.VIRTUAL | SWT.FULL_SELECTION);
        table.setHeaderVisible(true);
        GridDataFactory.fillDefaults().grab(true, true).hint(100, 60).applyTo(table);
        character = Ui.width(table, 1);
        Font bold = JFaceResources.getFontRegistry().getBold(JFaceResources.DEFAULT_FONT);
        // GTK complains of a table that is shown before it has a size.
        table.setSize(200, 100);
        for (GridColumn<T> column : columns) {
            var widget = new TableColumn(table, column.alignment);
            widget.setText(column.heading);
            widget.setWidth(
                    Math.max(character * column.characters, Ui.width(table, bold, column.heading)) + 2 * character);
        }
        table.addListener(SWT.SetData, event -> fill((TableItem) event.item, event.index));
        table.addListener(
                SWT.MouseHover,
                event -> table.setToolTipText(cellAt(event)
                        .map(cell -> Ui.plain(columns.get(cell.x).tip.apply(rows.get(cell.y))))
                        .orElse("")));
        table.addListener(SWT.KeyDown, event -> {
            if (event.stateMask == SWT.MOD1 && event.keyCode == 'c') {
                copy();
            } else if (event.stateMask == SWT.MOD1 && event.keyCode == 'a') {
                table.selectAll();
            }
        });
    }

    public Table control() {
        return table;
    }

    /** Lets the user change the cells that the columns call editable. */
    public GridEditor<T> editable() {
        table.setLinesVisible(true);
        return new GridEditor<>(this);
    }

    /** The selection stays on the same positions. */
    public void show(List<T> next) {
        // GTK asks for rows and reports the selection while it removes them.
        table.deselect(next.size(), Math.max(next.size(), table.getItemCount()));
        rows = next;
        table.setItemCount(next.size());
        table.clearAll();
        IntStream.range(0, columns.size()).filter(i -> columns.get(i).fitted).forEach(this::widen);
    }

    private void widen(int index) {
        String longest = rows.stream()
                .map(columns.get(index).text)
                .max(Comparator.comparing(String::length))
                .orElse("");
        int room = withIcons.get(index) ? 4 : 2;
        int needed = Math.min(Ui.width(table, table.getFont(), longest) + room * character, WIDEST_FITTED * character);
        if (table.getColumn(index).getWidth() < needed) {
            table.getColumn(index).setWidth(needed);
        }
    }

    public List<T> rows() {
        return rows;
    }

    public List<Integer> selectedPositions() {
        return Arrays.stream(table.getSelectionIndices()).sorted().boxed().toList();
    }

    public List<T> selection() {
        return selectedPositions().stream()
                .filter(position -> position < rows.size())
                .map(rows::get)
                .toList();
    }

    public void select(int... positions) {
        table.setSelection(positions);
    }

    public void scrollToColumn(int index) {
        table.showColumn(table.getColumn(index));
        // GTK ignores that while it has rows left to measure.
        table.getHorizontalBar()
                .setSelection(Stream.of(table.getColumns())
                        .limit(index)
                        .mapToInt(TableColumn::getWidth)
                        .sum());
    }

    public void onSelect(Runnable listener) {
        table.addListener(SWT.Selection, event -> listener.run());
    }

    /** On a double click or Enter. */
    public void onOpen(Consumer<T> listener) {
        table.addListener(
                SWT.DefaultSelection, event -> selection().stream().findFirst().ifPresent(listener));
    }

    List<GridColumn<T>> columns() {
        return columns;
    }

    /** The column as x and the row as y. */
    Optional<Point> cellAt(Event mouse) {
        TableItem item = table.getItem(new Point(mouse.x, mouse.y));
        if (item == null) {
            return Optional.empty();
        }
        return IntStream.range(0, columns.size())
                .filter(column -> mouse.x < item.getBounds(column).x + item.getBounds(column).width)
                .mapToObj(column -> new Point(column, table.indexOf(item)))
                .findFirst();
    }

    private void fill(TableItem item, int position) {
        if (position < 0 || position >= rows.size()) {
            return;
        }
        T row = rows.get(position);
        for (int i = 0; i < columns.size(); i++) {
            GridColumn<T> column = columns.get(i);
            String text = column.text.apply(row);
            item.setText(i, column.check ? "" : text);
            String icon = column.check
                    ? Map.of("true", "ticked", "false", "unticked").getOrDefault(text, "")
                    : column.icon.apply(row);
            if (!icon.isEmpty()) {
                item.setImage(i, Icons.image(icon));
                makeRoomForIcons(table.getColumn(i), i);
            }
            if (column.dimmed.test(row)) {
                item.setForeground(i, Ui.blend(table.getForeground(), table.getBackground(), 0.45));
            }
            if (column.marked.test(row)) {
                item.setBackground(
                        i, Ui.blend(table.getBackground(), JFaceColors.getHyperlinkText(table.getDisplay()), 0.16));
            }
        }
    }

    /** GTK draws a column's first icon only once that column has been hidden and shown again. */
    private void makeRoomForIcons(TableColumn column, int index) {
        if (!withIcons.get(index)) {
            withIcons.set(index);
            Ui.whenOpen(table, () -> {
                int width = column.getWidth();
                column.setWidth(0);
                column.setWidth(width);
            });
        }
    }

    /** As a spreadsheet pastes it. */
    private void copy() {
        String text = selection().stream()
                .map(row ->
                        columns.stream().map(column -> column.text.apply(row)).collect(Collectors.joining("\t")))
                .collect(Collectors.joining(System.lineSeparator()));
        if (!text.isEmpty()) {
            var clipboard = new Clipboard(table.getDisplay());
            clipboard.setContents(new Object[] {text}, new Transfer[] {TextTransfer.getInstance()});
            clipboard.dispose();
        }
    }
}
