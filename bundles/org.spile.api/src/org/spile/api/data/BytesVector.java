package org.spile.api.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import org.apache.commons.lang3.ArrayUtils;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Text as UTF-8, or bytes, end to end in one array. A <em>view</em> holds no bytes of its own: its rows are numbers of
 * entries in a dictionary, which spares copying a looked-up text and lets a writer know it again.
 */
public final class BytesVector extends ColumnVector {
    /** The entry of a dictionary that is the empty text. */
    public static final int EMPTY_ENTRY = 0;

    private final @Nullable BytesVector dictionary;
    private byte[] data = new byte[8 * INITIAL_ROWS];

    /** Where each value starts, and the last one ends; in a view, each row's entry. */
    private int[] offsets = new int[INITIAL_ROWS + 1];

    public BytesVector(Type type) {
        this(type, null);
    }

    private BytesVector(Type type, @Nullable BytesVector dictionary) {
        super(type);
        this.dictionary = dictionary;
    }

    /** It may grow while it has views, and is never cleared. */
    public static BytesVector newDictionary(Type type) {
        var dictionary = new BytesVector(type);
        dictionary.addPlaceholder();
        return dictionary;
    }

    /** Takes only entries and NULLs. */
    public BytesVector newView() {
        return new BytesVector(type(), this);
    }

    /** Null unless this is a view. */
    public @Nullable BytesVector dictionary() {
        return dictionary;
    }

    public int entry(int row) {
        return offsets[row];
    }

    public void addEntry(int entry) {
        if (size == offsets.length) {
            offsets = Arrays.copyOf(offsets, 2 * size);
        }
        offsets[size++] = entry;
    }

    /** Valid until the next append. */
    public byte[] data() {
        BytesVector entries = dictionary;
        return entries == null ? data : entries.data;
    }

    public int start(int row) {
        BytesVector entries = dictionary;
        return entries == null ? offsets[row] : entries.offsets[offsets[row]];
    }

    public int length(int row) {
        BytesVector entries = dictionary;
        return entries == null
                ? offsets[row + 1] - offsets[row]
                : entries.offsets[offsets[row] + 1] - entries.offsets[offsets[row]];
    }

    public String string(int row) {
        return new String(data(), start(row), length(row), UTF_8);
    }

    /** The length in Unicode code points. */
    public int characters(int row) {
        byte[] bytes = data();
        int characters = 0;
        for (int i = start(row), end = i + length(row); i < end; i++) {
            characters += (bytes[i] & 0xC0) == 0x80 ? 0 : 1;
        }
        return characters;
    }

    /** The first row that holds this byte, or -1. */
    public int rowWith(byte wanted) {
        byte[] bytes = data();
        boolean possible = dictionary != null || ArrayUtils.lastIndexOf(bytes, wanted, offsets[size] - 1) >= 0;
        for (int row = 0; possible && row < size; row++) {
            for (int i = start(row), end = i + length(row); i < end; i++) {
                if (bytes[i] == wanted) {
                    return row;
                }
            }
        }
        return -1;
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
            add(bytes.data(), bytes.start(row), bytes.length(row));
        }
    }

    @Override
    public void addRange(ColumnVector other, int from, int to) {
        var bytes = (BytesVector) other;
        if (bytes.hasNulls() || bytes.dictionary != null) {
            super.addRange(other, from, to);
            return;
        }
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
        return (dictionary == null ? offsets[size] : 0) + (long) Integer.BYTES * size;
    }

    @Override
    void addPlaceholder() {
        if (dictionary == null) {
            add(data, 0, 0);
        } else {
            addEntry(EMPTY_ENTRY);
        }
    }
}
