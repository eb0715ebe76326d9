package org.spile.runtime;

import java.util.List;
import java.util.stream.IntStream;
import org.spile.api.data.Batch;
import org.spile.api.data.BytesVector;
import org.spile.api.data.ColumnVector;
import org.spile.api.data.KeyIndex;

/** Answers a look-up from a small table in memory. */
final class CachedLookup {
    private final List<Integer> keySlots;
    private final KeyIndex index = new KeyIndex();
    private final ColumnVector values;
    private final ColumnVector out;
    private final boolean hasBlank;

    CachedLookup(Flow.Derived table) {
        keySlots = table.keySlots();
        Batch rows = table.rows().unpack();
        values = rows.column(keySlots.size());
        if (values instanceof BytesVector texts) {
            BytesVector dictionary = BytesVector.newDictionary(table.type());
            IntStream.range(0, texts.size()).forEach(row -> dictionary.addFrom(texts, row));
            out = dictionary.newView();
        } else {
            out = ColumnVector.of(table.type());
        }
        List<ColumnVector> keys = rows.columns().subList(0, keySlots.size());
        for (int row = 0; row < rows.size(); row++) {
            index.intern(keys, row);
        }
        hasBlank = keys.stream()
                .anyMatch(key -> key instanceof BytesVector text
                        && IntStream.range(0, rows.size()).anyMatch(row -> text.length(row) == 0));
    }

    ColumnVector apply(List<ColumnVector> slots, int rows) {
        if (keySlots.isEmpty() && out.size() == rows) {
            return out;
        }
        List<ColumnVector> key = keySlots.stream().map(slots::get).toList();
        // Most codes of a wide table are blank, and those need no search.
        BytesVector[] texts = key.stream()
                .filter(part -> !hasBlank && part instanceof BytesVector)
                .toArray(BytesVector[]::new);
        out.clear();
        for (int row = 0; row < rows; row++) {
            int found = isAnyBlank(texts, row) ? -1 : index.find(key, row);
            if (found < 0 || values.isNull(found)) {
                out.addNull();
            } else if (out instanceof BytesVector view) {
                view.addEntry(found + 1);
            } else {
                out.addFrom(values, found);
            }
        }
        return out;
    }

    private static boolean isAnyBlank(BytesVector[] texts, int row) {
        for (BytesVector text : texts) {
            if (text.length(row) == 0) {
                return true;
            }
        }
        return false;
    }
}
