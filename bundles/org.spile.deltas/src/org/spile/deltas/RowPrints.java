package org.spile.deltas;

import java.io.Serializable;
import java.util.Comparator;
import java.util.List;
import org.spile.api.data.Batch;
import org.spile.api.data.ColumnVector;
import org.spile.api.data.Hasher;
import org.spile.api.delta.Reading;
import org.spile.api.source.Input;

/** Fingerprints of source rows, by their own fields in the order of their names, so that a change to the mapping's order changes none. */
final class RowPrints {
    record Columns(List<Integer> key, List<Integer> content) implements Serializable {
        static Columns of(Reading reading) {
            List<Input> columns = reading.rows().columns();
            return new Columns(
                    Input.fields(reading.setting().object().key()).stream()
                            .map(columns::indexOf)
                            .toList(),
                    columns.stream()
                            .filter(input -> input instanceof Input.Field
                                    || input instanceof Input.Lookup lookup && lookup.header())
                            .sorted(Comparator.comparing(input -> input instanceof Input.Lookup lookup
                                    ? lookup.object() + "-" + lookup.field()
                                    : ((Input.Field) input).name()))
                            .map(columns::indexOf)
                            .toList());
        }
    }

    private final Hasher hasher = new Hasher();
    private final Columns columns;
    private List<ColumnVector> key = List.of();
    private List<ColumnVector> content = List.of();

    RowPrints(Columns columns) {
        this.columns = columns;
    }

    void moveTo(Batch source) {
        key = columns.key().stream().map(source::column).toList();
        content = columns.content().stream().map(source::column).toList();
    }

    long[] key(int row) {
        return hasher.of(key, row);
    }

    /** Is only ever compared with that of the same key, so half of the bits are plenty. */
    long content(int row) {
        return hasher.of(content, row)[0];
    }
}
