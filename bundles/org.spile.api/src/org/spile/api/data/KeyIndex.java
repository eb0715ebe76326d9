package org.spile.api.data;

import java.util.Arrays;
import java.util.List;

/** Numbers the distinct keys of rows 0, 1, 2 and so on. */
public final class KeyIndex {
    private final BytesIndex index = new BytesIndex();
    private final ByteBuilder encoded = new ByteBuilder();

    public int size() {
        return index.size();
    }

    /** The key's number; a new key gets the next. */
    public int intern(List<ColumnVector> key, int row) {
        if (key.size() == 1 && key.get(0) instanceof BytesVector text && !text.isNull(row)) {
            return index.intern(text.data(), text.start(row), text.length(row));
        }
        if (isNumber(key, row)) {
            return index.intern(((LongVector) key.get(0)).get(row));
        }
        encode(key, row);
        return index.intern(encoded.data(), 0, encoded.size());
    }

    /** The key's number, or -1. */
    public int find(List<ColumnVector> key, int row) {
        if (key.size() == 1 && key.get(0) instanceof BytesVector text && !text.isNull(row)) {
            return index.find(text.data(), text.start(row), text.length(row));
        }
        if (isNumber(key, row)) {
            return index.find(((LongVector) key.get(0)).get(row));
        }
        encode(key, row);
        return index.find(encoded.data(), 0, encoded.size());
    }

    /**
     * {@link #find} for the first so many rows.
     *
     * @param withBlanks false if no known key has an empty or NULL text in it
     */
    void findAll(List<ColumnVector> key, int rows, boolean withBlanks, int[] numbers) {
        if (key.size() == 1 && !key.get(0).hasNulls()) {
            index.guess(key.get(0), 0, rows, numbers, 0);
        } else {
            Arrays.fill(numbers, 0, rows, -1);
        }
        // Most codes of a wide table are blank, and those need no search.
        BytesVector[] texts = key.stream()
                .filter(part -> !withBlanks && part instanceof BytesVector)
                .toArray(BytesVector[]::new);
        for (int row = 0; row < rows; row++) {
            if (numbers[row] < 0 && !isAnyBlank(texts, row)) {
                numbers[row] = find(key, row);
            }
        }
    }

    private static boolean isAnyBlank(BytesVector[] texts, int row) {
        for (BytesVector text : texts) {
            if (text.length(row) == 0) {
                return true;
            }
        }
        return false;
    }

    public void clear() {
        index.clear();
    }

    private static boolean isNumber(List<ColumnVector> key, int row) {
        return key.size() == 1
                && key.get(0) instanceof LongVector numbers
                && !numbers.isNull(row)
                && !numbers.isWide(row);
    }

    private void encode(List<ColumnVector> key, int row) {
        encoded.clear();
        RowCodec.write(key, row, encoded);
    }
}
