package org.spile.api.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.Objects;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Text as UTF-8, or bytes, as slices of one array. It copies its values into an array of its own, or else is one of two kinds
 * that copy nothing: it {@linkplain #borrow borrows} a reader's buffer, or is a <em>view</em>, whose rows are entries of a
 * dictionary, which lets a writer know a looked-up text again.
 */
public final class BytesVector extends ColumnVector {
    /** The entry of a dictionary that is the empty text. */
    public static final int EMPTY_ENTRY = 0;

    private final @Nullable BytesVector dictionary;
    private byte[] data = new byte[8 * INITIAL_ROWS];
    private int[] starts = new int[INITIAL_ROWS];
    private int[] lengths = new int[INITIAL_ROWS];
    private int[] entries = new int[0];
    private int used;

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
        return entries[row];
    }

    public void addEntry(int entry) {
        BytesVector all = Objects.requireNonNull(dictionary);
        if (size == entries.length) {
            entries = Arrays.copyOf(entries, 2 * size + INITIAL_ROWS);
        }
        if (data != all.data) {
            data = all.data;
        }
        entries[size] = entry;
        addSlice(all.starts[entry], all.lengths[entry]);
    }

    /** From now on it takes only slices of this array, and NULLs. */
    public void borrow(byte[] buffer) {
        data = buffer;
    }

    public void addSlice(int from, int length) {
        if (size == starts.length) {
            starts = Arrays.copyOf(starts, 2 * size);
            lengths = Arrays.copyOf(lengths, 2 * size);
        }
        starts[size] = from;
        lengths[size++] = length;
        used += length;
    }

    /** Like {@link #addSlice}, for the arrays' elements from one up to another. */
    public void addSlices(int[] sliceStarts, int[] sliceLengths, int from, int to) {
        int count = to - from;
        if (size + count > starts.length) {
            starts = Arrays.copyOf(starts, 2 * size + count);
            lengths = Arrays.copyOf(lengths, 2 * size + count);
        }
        System.arraycopy(sliceStarts, from, starts, size, count);
        System.arraycopy(sliceLengths, from, lengths, size, count);
        size += count;
        int bytes = 0;
        for (int i = from; i < to; i++) {
            bytes += sliceLengths[i];
        }
        used += bytes;
    }

    /** Valid until the next append. */
    public byte[] data() {
        return data;
    }

    public int start(int row) {
        return starts[row];
    }

    public int length(int row) {
        return lengths[row];
    }

    public String string(int row) {
        return new String(data, starts[row], lengths[row], UTF_8);
    }

    /** The length in Unicode code points. */
    public int characters(int row) {
        int characters = 0;
        for (int i = starts[row], end = i + lengths[row]; i < end; i++) {
            characters += (data[i] & 0xC0) == 0x80 ? 0 : 1;
        }
        return characters;
    }

    /** The first row that holds this byte, or -1. */
    public int rowWith(byte wanted) {
        long pattern = Words.repeat(wanted);
        for (int row = 0; row < size; row++) {
            int from = starts[row];
            int length = lengths[row];
            boolean possible = !Words.isPair(data, from, length)
                    || (Words.equal(Words.get(data, from), pattern) & Words.mask(length)
                                    | Words.equal(Words.get(data, from + Long.BYTES), pattern)
                                            & Words.mask(length - Long.BYTES))
                            != 0;
            for (int i = from; possible && i < from + length; i++) {
                if (data[i] == wanted) {
                    return row;
                }
            }
        }
        return -1;
    }

    public void add(byte[] bytes, int from, int length) {
        makeRoom(length);
        if (Words.isPair(bytes, from, length)) {
            Words.set(data, used, Words.get(bytes, from));
            Words.set(data, used + Long.BYTES, Words.get(bytes, from + Long.BYTES));
        } else {
            System.arraycopy(bytes, from, data, used, length);
        }
        addSlice(used, length);
    }

    public void add(String text) {
        add(text, text.length());
    }

    /** Its first so many chars. */
    public void add(String text, int length) {
        if (length > 4 * Words.PAIR || !copyAscii(text, length)) {
            byte[] bytes = text.substring(0, length).getBytes(UTF_8);
            add(bytes, 0, bytes.length);
        }
    }

    @Override
    public void addFrom(ColumnVector other, int row) {
        if (other.isNull(row)) {
            addNull();
        } else {
            var bytes = (BytesVector) other;
            add(bytes.data, bytes.starts[row], bytes.lengths[row]);
        }
    }

    @Override
    public void clear() {
        super.clear();
        used = 0;
    }

    @Override
    public long bytes() {
        return used + (long) Integer.BYTES * size;
    }

    @Override
    void addPlaceholder() {
        if (dictionary == null) {
            addSlice(0, 0);
        } else {
            addEntry(EMPTY_ENTRY);
        }
    }

    /** Spares a short text the array that encoding it would make. */
    private boolean copyAscii(String text, int length) {
        makeRoom(length);
        byte[] out = data;
        int at = used;
        int bits = 0;
        for (int i = 0; i < length; i++) {
            char next = text.charAt(i);
            out[at + i] = (byte) next;
            bits |= next;
        }
        if (bits < 0x80) {
            addSlice(at, length);
        }
        return bits < 0x80;
    }

    private void makeRoom(int length) {
        if (used + length + Words.PAIR > data.length) {
            data = Arrays.copyOf(data, Math.max(2 * data.length, used + length + Words.PAIR));
        }
    }
}
