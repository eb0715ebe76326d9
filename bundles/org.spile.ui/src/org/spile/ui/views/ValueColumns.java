package org.spile.ui.views;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.eclipse.jdt.annotation.Nullable;
import org.spile.api.data.Type;
import org.spile.api.data.Values;
import org.spile.ui.widgets.GridColumn;

/** Grid columns for data. NULL and the empty text show dimmed, and differ. */
final class ValueColumns {
    private static final int WIDEST = 36;

    private ValueColumns() {}

    static <T> GridColumn<T> of(String heading, Type type, List<T> rows, Function<T, @Nullable String> value) {
        int width = rows.stream()
                .mapToInt(row -> Values.show(value.apply(row)).length())
                .max()
                .orElse(0);
        GridColumn<T> column = GridColumn.<T>of(heading, Math.min(width, WIDEST), row -> Values.show(value.apply(row)))
                .dimmed(row -> Objects.toString(value.apply(row), "").isEmpty());
        return type.shape().isExactNumber() ? column.rightAligned() : column;
    }
}
