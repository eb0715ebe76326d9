package org.spile.api.data;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.eclipse.jdt.annotation.Nullable;

/** Some rows, column by column. Whoever made it reuses it: it is valid until the next one is asked for. */
public record Batch(List<ColumnVector> columns) {
    /** Small enough to stay in the processor's cache from reader to writer. */
    public static final int ROWS = 1024;

    /** A reader ends a batch early once it holds this much. */
    public static final long BYTES = 4 << 20;

    public static Batch of(List<Type> types) {
        return new Batch(types.stream().map(ColumnVector::of).toList());
    }

    public ColumnVector column(int index) {
        return columns.get(index);
    }

    public int size() {
        return columns.get(0).size();
    }

    public long bytes() {
        long bytes = 0;
        for (ColumnVector column : columns) {
            bytes += column.bytes();
        }
        return bytes;
    }

    public void clear() {
        columns.forEach(ColumnVector::clear);
    }

    public void addRow(Batch other, int row) {
        for (int i = 0; i < columns.size(); i++) {
            columns.get(i).addFrom(other.columns.get(i), row);
        }
    }

    /** Like {@link #row}, with the empty text for NULL. */
    public List<String> texts(int row) {
        return row(row).stream().map(value -> Objects.toString(value, "")).toList();
    }

    /** For people and small results; a hot loop reads the vectors. */
    public List<@Nullable String> row(int row) {
        List<@Nullable String> values = new ArrayList<>();
        columns.forEach(column -> values.add(Values.text(column, row)));
        return values;
    }
}
