package org.spile.runtime;

import java.util.List;
import org.spile.api.data.Batch;
import org.spile.api.data.ColumnVector;
import org.spile.api.data.KeyIndex;

/** Answers a look-up from a small table in memory. */
final class CachedLookup {
    private final List<Integer> keySlots;
    private final KeyIndex index = new KeyIndex();
    private final ColumnVector values;
    private final ColumnVector out;

    CachedLookup(Flow.Derived table) {
        keySlots = table.keySlots();
        Batch rows = table.rows().unpack();
        values = rows.column(keySlots.size());
        out = ColumnVector.of(table.type());
        List<ColumnVector> keys = rows.columns().subList(0, keySlots.size());
        for (int row = 0; row < rows.size(); row++) {
            index.intern(keys, row);
        }
    }

    ColumnVector apply(List<ColumnVector> slots, int rows) {
        if (keySlots.isEmpty() && out.size() == rows) {
            return out;
        }
        List<ColumnVector> keys = keySlots.stream().map(slots::get).toList();
        out.clear();
        for (int row = 0; row < rows; row++) {
            int found = index.find(keys, row);
            if (found < 0) {
                out.addNull();
            } else {
                out.addFrom(values, found);
            }
        }
        return out;
    }
}
