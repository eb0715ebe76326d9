package org.spile.runtime;

import java.util.List;
import org.eclipse.jdt.annotation.Nullable;
import org.spile.api.data.Batch;
import org.spile.api.data.ByteBuilder;
import org.spile.api.data.BytesIndex;
import org.spile.api.data.ColumnVector;
import org.spile.api.data.RowCodec;
import org.spile.api.data.Values;

/** Answers a look-up from a small table in memory. */
final class CachedLookup {
    private final List<Integer> keySlots;
    private final BytesIndex index = new BytesIndex();
    private final ByteBuilder key = new ByteBuilder();
    private final ColumnVector values;
    private final ColumnVector out;

    CachedLookup(Flow.Derived table) {
        keySlots = table.keySlots();
        Batch rows = Batch.of(table.types());
        values = rows.column(keySlots.size());
        out = ColumnVector.of(table.type());
        for (List<@Nullable String> row : table.rows()) {
            for (int i = 0; i < row.size(); i++) {
                Values.addText(rows.column(i), row.get(i));
            }
            encode(rows.columns().subList(0, keySlots.size()), rows.size() - 1);
            index.intern(key.data(), 0, key.size());
        }
    }

    ColumnVector apply(List<ColumnVector> slots, int rows) {
        List<ColumnVector> keys = keySlots.stream().map(slots::get).toList();
        out.clear();
        for (int row = 0; row < rows; row++) {
            encode(keys, row);
            int found = index.find(key.data(), 0, key.size());
            if (found < 0) {
                out.addNull();
            } else {
                out.addFrom(values, found);
            }
        }
        return out;
    }

    private void encode(List<ColumnVector> keys, int row) {
        key.clear();
        RowCodec.write(keys, row, key);
    }
}
