package org.spile.runtime;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.spile.api.SpileException;
import org.spile.api.data.Batch;
import org.spile.api.data.Column;
import org.spile.api.data.ColumnVector;
import org.spile.api.data.KeyedRows;
import org.spile.api.data.MisfitException;
import org.spile.api.data.Values;
import org.spile.api.storage.TableSpec;

/** Enable update needs a key in every row, and no key twice in a request: nobody could say which row is the newer. */
final class KeyWatch implements AutoCloseable {
    /** A file's length is not known ahead; this many keys still fit comfortably. */
    private static final long EXPECTED_ROWS = 200_000_000;

    private final TableSpec table;
    private final List<Integer> key;
    private final Optional<KeyedRows> seen;

    /** @param unique whether the source vouches that its keys are */
    KeyWatch(TableSpec table, boolean unique) {
        this.table = table;
        key = table.isUpdating()
                ? table.key().stream()
                        .map(column -> table.indexOf(column.name()))
                        .toList()
                : List.of();
        seen = key.isEmpty() || unique ? Optional.empty() : Optional.of(new KeyedRows(EXPECTED_ROWS, List.of()));
    }

    void watch(Batch batch) {
        for (int index : key) {
            for (int row = 0; batch.column(index).hasNulls() && row < batch.size(); row++) {
                if (batch.column(index).isNull(row)) {
                    throw new MisfitException(
                            row,
                            table.columns().get(index).name(),
                            null,
                            "cannot be used: Enable update needs a key in every row. Correct it in the source");
                }
            }
        }
        List<ColumnVector> vectors = key.stream().map(batch::column).toList();
        seen.ifPresent(keys -> IntStream.range(0, batch.size()).forEach(row -> keys.add(vectors, row)));
    }

    void finish() {
        seen.ifPresent(keys -> keys.drain(() -> {
            var met = new BitSet();
            return (batch, row, id) -> {
                if (met.get(id)) {
                    throw SpileException.failed(
                            "The source has two rows with the key " + Column.names(table.key()) + " = "
                                    + KeyedRows.keyOf(batch, row, Column.types(table.key())).row(0).stream()
                                            .map(Values::quote)
                                            .toList()
                                    + ", and table " + table.name()
                                    + " keeps one row for each key. Remove one, or make the key longer.");
                }
                met.set(id);
            };
        }));
    }

    @Override
    public void close() {
        seen.ifPresent(KeyedRows::close);
    }
}
