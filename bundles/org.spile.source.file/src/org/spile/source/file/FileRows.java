package org.spile.source.file;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.eclipse.jdt.annotation.Nullable;
import org.spile.api.data.Batch;
import org.spile.api.data.BatchReader;
import org.spile.api.data.Column;
import org.spile.api.data.ColumnVector;
import org.spile.api.source.Input;
import org.spile.api.source.Query;
import org.spile.api.source.SourceObject;

/** A query's rows from a file. */
final class FileRows implements BatchReader {
    private record Cell(CellReader reader, ColumnVector out) {}

    private final TableFile file;
    private final Cells rows;
    private final Batch batch;
    private final List<Cell> columns;
    private final Map<String, Cell> tested = new HashMap<>();
    private final BooleanSupplier wanted;
    private long left;

    FileRows(FileProfile profile, SourceObject object, Query query) {
        file = profile.file();
        Function<String, Cell> cell = name -> {
            Column column = object.column(name);
            return new Cell(
                    profile.reader(column.name()),
                    ColumnVector.of(query.readAs().getOrDefault(column.name(), column.type())));
        };
        columns = query.columns().stream()
                .map(input -> cell.apply(((Input.Field) input).name()))
                .toList();
        batch = new Batch(columns.stream().map(Cell::out).toList());
        wanted = RowFilter.of(
                query.where(), name -> tested.computeIfAbsent(name, cell).out());
        left = query.limit() > 0 ? query.limit() : Long.MAX_VALUE;
        rows = file.open();
    }

    @Override
    public @Nullable Batch next() {
        batch.clear();
        try {
            Cells.Row row;
            while (left > 0
                    && batch.size() < Batch.ROWS
                    && batch.bytes() < Batch.BYTES
                    && (row = rows.next()) != null) {
                add(row);
            }
        } catch (IOException e) {
            throw file.unreadable(e);
        }
        return batch.size() == 0 ? null : batch;
    }

    private void add(Cells.Row row) {
        for (Cell cell : tested.values()) {
            cell.out().clear();
            cell.reader().read(row, cell.out());
        }
        if (tested.isEmpty() || wanted.getAsBoolean()) {
            columns.forEach(cell -> cell.reader().read(row, cell.out()));
            left--;
        }
    }

    @Override
    public void close() {
        try {
            rows.close();
        } catch (IOException e) {
            throw file.unreadable(e);
        }
    }
}
