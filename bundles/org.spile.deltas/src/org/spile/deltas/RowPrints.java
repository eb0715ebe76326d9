package org.spile.deltas;

import java.util.Comparator;
import java.util.List;
import org.spile.api.data.Batch;
import org.spile.api.data.ColumnVector;
import org.spile.api.data.Hasher;
import org.spile.api.delta.Reading;
import org.spile.api.source.Input;

/** Fingerprints of source rows, by their own fields in the order of their names, so that a change to the mapping's order changes none. */
final class RowPrints {
    private final Hasher hasher = new Hasher();
    private final List<Integer> keyColumns;
    private final List<Integer> contentColumns;
    private List<ColumnVector> key = List.of();
    private List<ColumnVector> content = List.of();

    RowPrints(Reading reading) {
        List<Input> columns = reading.rows().columns();
        keyColumns = Input.fields(reading.setting().object().key()).stream()
                .map(columns::indexOf)
                .toList();
        contentColumns = columns.stream()
                .filter(input ->
                        input instanceof Input.Field || input instanceof Input.Lookup lookup && lookup.header())
                .sorted(Comparator.comparing(input -> input instanceof Input.Lookup lookup
                        ? lookup.object() + "-" + lookup.field()
                        : ((Input.Field) input).name()))
                .map(columns::indexOf)
                .toList();
    }

    void moveTo(Batch source) {
        key = keyColumns.stream().map(source::column).toList();
        content = contentColumns.stream().map(source::column).toList();
    }

    long[] key(int row) {
        return hasher.of(key, row);
    }

    /** Is only ever compared with that of the same key, so half of the bits are plenty. */
    long content(int row) {
        return hasher.of(content, row)[0];
    }
}
