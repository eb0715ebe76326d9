package org.spile.ui.views;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.spile.api.Names;
import org.spile.api.SpileException;
import org.spile.engine.Preview;
import org.spile.model.workspace.Key;
import org.spile.ui.core.Ui;
import org.spile.ui.widgets.Grid;
import org.spile.ui.widgets.GridColumn;
import org.spile.ui.widgets.Notice;
import org.spile.ui.widgets.Placeholder;

/** Rows after the rules. A field that a rule has changed has its source values beside it. */
final class PreviewPane {

    private final Placeholder placeholder;
    private final Notice notice;
    private final Button changedOnly;
    private Optional<Grid<List<Preview.Cell>>> grid = Optional.empty();
    private Runnable redraw = () -> {};

    PreviewPane(Placeholder placeholder) {
        this.placeholder = placeholder;
        notice = new Notice(placeholder.content());
        GridLayoutFactory.fillDefaults().numColumns(3).margins(8, 5).applyTo(notice.control());
        notice.centre();
        changedOnly = new Button(notice.control(), SWT.CHECK);
        changedOnly.setText("Changed fields only");
        changedOnly.addListener(SWT.Selection, event -> redraw.run());
        placeholder.show(
                "Select an extractor and press Test (F7) to see its first rows before and after the rules. Nothing is written.");
    }

    /** Rows that an earlier rule gave must not pass for this one's. */
    void showFailure(Key key, SpileException failure) {
        redraw = () -> {};
        grid.ifPresent(old -> old.control().dispose());
        grid = Optional.empty();
        placeholder.show(Ui.plain("No preview of " + key.name() + ". " + failure.getMessage()));
    }

    void show(Key key, Preview preview, String field) {
        redraw = () -> show(key, preview, field);
        grid.ifPresent(old -> old.control().dispose());
        List<GridColumn<List<Preview.Cell>>> columns = new ArrayList<>();
        for (int i = 0; i < preview.fields().size(); i++) {
            addColumns(preview, i, columns);
        }
        var next = new Grid<>(placeholder.content(), SWT.MULTI, columns);
        next.control().setLinesVisible(true);
        next.show(preview.rows());
        grid = Optional.of(next);
        String unfit = preview.unfit().isEmpty()
                ? ""
                : " " + Names.count(preview.unfit().size(), "unfit value") + ". "
                        + preview.unfit().get(0);
        notice.show(
                unfit.isEmpty() ? "done" : "warning",
                key.name() + ": " + StringUtils.uncapitalize(preview.summary()) + unfit + " " + preview.scratch());
        placeholder.show("");
        placeholder.content().layout(true, true);
        IntStream.range(0, columns.size())
                .filter(i ->
                        next.control().getColumn(i).getText().replace("→ ", "").equals(field))
                .forEach(i -> Ui.whenPainted(next.control(), () -> next.scrollToColumn(Math.max(0, i - 1))));
    }

    private void addColumns(Preview preview, int index, List<GridColumn<List<Preview.Cell>>> columns) {
        Preview.Field field = preview.fields().get(index);
        boolean changed = preview.rows().stream().anyMatch(row -> row.get(index).isChanged());
        if (changed) {
            columns.add(
                    column(field.source(), preview, field, row -> row.get(index).source()));
        }
        if (changed || !changedOnly.getSelection()) {
            columns.add(column(
                            (changed ? "→ " : "") + field.target(),
                            preview,
                            field,
                            row -> row.get(index).result())
                    .marked(row -> row.get(index).isChanged())
                    .icon(row -> row.get(index).problem().isEmpty() ? "" : "error")
                    .tip(row -> row.get(index).problem()));
        }
    }

    private static GridColumn<List<Preview.Cell>> column(
            String heading,
            Preview preview,
            Preview.Field field,
            Function<List<Preview.Cell>, @Nullable String> value) {
        return ValueColumns.of(heading, field.type(), preview.rows(), value);
    }
}
