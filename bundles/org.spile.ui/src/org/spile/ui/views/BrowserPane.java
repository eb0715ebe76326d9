package org.spile.ui.views;

import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.spile.api.Cancellation;
import org.spile.engine.Amounts;
import org.spile.engine.Browse;
import org.spile.model.workspace.Key;
import org.spile.ui.core.Desk;
import org.spile.ui.core.Task;
import org.spile.ui.core.Ui;
import org.spile.ui.widgets.Grid;
import org.spile.ui.widgets.GridColumn;
import org.spile.ui.widgets.Notice;
import org.spile.ui.widgets.Placeholder;

/** One page of a table's rows. Each page is read on its own, so no connection stays open. */
final class BrowserPane {
    private final Placeholder placeholder;
    private final Notice notice;
    private final Action previous;
    private final Action next;
    private Optional<Grid<List<@Nullable String>>> grid = Optional.empty();
    private Cancellation loading = new Cancellation();
    private LongConsumer turn = rows -> {};

    BrowserPane(Placeholder placeholder) {
        this.placeholder = placeholder;
        notice = new Notice(placeholder.content());
        GridLayoutFactory.fillDefaults().numColumns(3).margins(8, 0).applyTo(notice.control());
        previous = Ui.action("Previous", "up", () -> turn.accept(-Browse.USUAL_ROWS));
        next = Ui.action("Next", "down", () -> turn.accept(Browse.USUAL_ROWS));
        Ui.toolBar(notice.control(), List.of(previous, next, Ui.action("Reload", "refresh", () -> turn.accept(0))));
        notice.centre();
        placeholder.show("Right-click a table or an extractor and choose Browse Data to see what its storage holds.");
    }

    void load(Key key, long offset) {
        turn = rows -> load(key, offset + rows);
        previous.setEnabled(false);
        next.setEnabled(false);
        notice.show("progress", "Reading " + key.name() + "…");
        placeholder.show("");
        loading.cancel();
        loading = Task.of(
                        "Browse " + key.name(),
                        (monitor, cancellation) ->
                                Browse.page(Desk.engine(), key, offset, Browse.USUAL_ROWS, cancellation))
                .onFailure(failure -> {
                    clear();
                    notice.show("error", String.valueOf(failure.getMessage()));
                })
                .start(page -> show(key, page));
    }

    private void show(Key key, Browse.Page page) {
        clear();
        List<GridColumn<List<@Nullable String>>> columns = IntStream.range(
                        0, page.columns().size())
                .mapToObj(i -> ValueColumns.of(
                        page.columns().get(i).name(), page.columns().get(i).type(), page.rows(), row -> row.get(i)))
                .toList();
        var rows = new Grid<>(placeholder.content(), SWT.MULTI, columns);
        rows.control().setLinesVisible(true);
        rows.show(page.rows());
        grid = Optional.of(rows);
        previous.setEnabled(page.offset() > 0);
        next.setEnabled(page.more());
        notice.show(
                "table",
                key.name()
                        + (page.rows().isEmpty()
                                ? " holds no rows yet. Run its extractor."
                                : ": rows " + Amounts.number(page.offset() + 1) + " to "
                                        + Amounts.number(
                                                page.offset() + page.rows().size())
                                        + (page.more() ? "" : ", the last")));
        placeholder.content().layout(true, true);
    }

    private void clear() {
        grid.ifPresent(old -> old.control().dispose());
        grid = Optional.empty();
    }
}
