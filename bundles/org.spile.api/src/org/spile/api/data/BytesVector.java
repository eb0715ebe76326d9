package org.spile.api.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** Text as UTF-8, or bytes, end to end in one array. */
public final class BytesVector extends ColumnVector {
    private byte[] data = new byte[8 * INITIAL_ROWS];
    private int[] offsets = new int[INITIAL_ROWS + 1];

    public BytesVector(Type type) {
        super(type);
    }

    /** Valid until the next append. */
    public byte[] data() {
        return data;
    }

    public int start(int row) {
        return offsets[row];
    }

    public int length(int row) {
        return offsets[row + 1] - offsets[row];
    }

    public String string(int row) {
        return new String(data, start(row), length(row), UTF_8);
    }

    /** The length in Unicode code points. */
    public int characters(int row) {
        int characters = 0;
        for (int i = offsets[row]; i < offsets[row + 1]; i++) {
            characters += (data[i] & 0xC0) == 0x80 ? 0 : 1;
        }
        return characters;
    }

    public void add(byte[] bytes, int from, int length) {
        int end = offsets[size];
        if (end + length > data.length) {
            data = Arrays.copyOf(data, Math.max(2 * data.length, end + length));
        }
        if (size + 1 == offsets.length) {
            offsets = Arrays.copyOf(offsets, 2 * offsets.length);
        }
        System.arraycopy(bytes, from, data, end, length);
        offsets[++size] = end + length;
    }

    public void add(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        add(bytes, 0, bytes.length);
    }

    @Override
    public void addFrom(ColumnVector other, int row) {
        if (other.isNull(row)) {
            addNull();
        } else {
            var bytes = (BytesVector) other;
            add(bytes.data, bytes.start(row), bytes.length(row));
        }
    }

    @Override
    public void addRange(ColumnVector other, int from, int to) {
        if (other.hasNulls()) {
            super.addRange(other, from, to);
            return;
        }
        var bytes = (BytesVector) other;
        int first = size;
        int shift = offsets[first] - bytes.offsets[from];
        // As one long value, which the offsets then divide.
        add(bytes.data, bytes.offsets[from], bytes.offsets[to] - bytes.offsets[from]);
        size = first + to - from;
        if (size >= offsets.length) {
            offsets = Arrays.copyOf(offsets, 2 * size);
        }
        for (int row = first + 1; row <= size; row++) {
            offsets[row] = bytes.offsets[from + row - first] + shift;
        }
    }

    @Override
    public long bytes() {
        return offsets[size] + (long) Integer.BYTES * size;
    }

    @Override
    void addPlaceholder() {
        add(data, 0, 0);
    }
}
