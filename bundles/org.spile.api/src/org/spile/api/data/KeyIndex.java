package org.spile.api.data;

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
        if (isShortNumber(key, row)) {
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
        if (isShortNumber(key, row)) {
            return index.find(((LongVector) key.get(0)).get(row));
        }
        encode(key, row);
        return index.find(encoded.data(), 0, encoded.size());
    }

    public void clear() {
        index.clear();
    }

    private static boolean isShortNumber(List<ColumnVector> key, int row) {
        return key.size() == 1
                && key.get(0) instanceof LongVector numbers
                && !numbers.isNull(row)
                && !numbers.isWide(row)
                && BytesIndex.isShort(numbers.get(row));
    }

    private void encode(List<ColumnVector> key, int row) {
        encoded.clear();
        RowCodec.write(key, row, encoded);
    }
}
