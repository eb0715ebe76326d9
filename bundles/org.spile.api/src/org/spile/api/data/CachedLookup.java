package org.spile.api.data;

import java.util.List;
import java.util.stream.IntStream;

/** Answers a look-up from a small table in memory, for one thread. */
public final class CachedLookup {
    /** Of a table that is worth reading in place of a join. */
    public static final int MOST_ROWS = 100_000;

    private final KeyIndex index = new KeyIndex();
    private final ColumnVector values;
    private final ColumnVector out;
    private final boolean hasBlank;
    private int[] numbers = new int[0];

    /** @param rows the key fields, and then the value. Only the last row may repeat a key, and is then ignored */
    public CachedLookup(Batch rows) {
        List<ColumnVector> keys = rows.columns().subList(0, rows.columns().size() - 1);
        values = rows.column(keys.size());
        if (values instanceof BytesVector texts) {
            BytesVector dictionary = BytesVector.newDictionary(values.type());
            dictionary.addRange(texts, 0, texts.size());
            out = dictionary.newView();
        } else {
            out = ColumnVector.of(values.type());
        }
        for (int row = 0; row < rows.size(); row++) {
            index.intern(keys, row);
        }
        hasBlank = keys.stream()
                .anyMatch(key -> key instanceof BytesVector text
                        && IntStream.range(0, rows.size()).anyMatch(row -> text.length(row) == 0));
    }

    /** NULL where the table has no such key. The result is valid until the next call. */
    public ColumnVector apply(List<ColumnVector> key, int rows) {
        if (key.isEmpty() && out.size() == rows) {
            return out;
        }
        numbers = numbers.length < rows ? new int[rows] : numbers;
        index.findAll(key, rows, hasBlank, numbers);
        out.clear();
        for (int row = 0; row < rows; row++) {
            int found = numbers[row];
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
}
