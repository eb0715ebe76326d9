package org.spile.api.data;

import java.util.Arrays;

/** Numbers distinct byte strings 0, 1, 2 and so on, without an object for any. */
public final class BytesIndex {
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;
    /** Up to here the table is kept sparse: a collision costs more than its few cache lines. */
    private static final int SPARSE_SLOTS = 1 << 13;

    private static final int LENGTH_SHIFT = 56;
    /** The second word of a key that does not fit into two. */
    private static final long HASHED = -1;

    private static final long NO_KEY = -2;
    private static final long NUMBER = (long) Long.BYTES << LENGTH_SHIFT;
    private static final int BLOCK = 64;

    private final BytesVector keys = new BytesVector(Type.of(Kind.RSTR));
    private final byte[] scratch = new byte[Words.PAIR];
    private final long[] loaded = new long[2 * BLOCK];
    /** Two for each key: a short one's bytes and length, which spares comparing it, or a long one's hash. */
    private long[] words = new long[32];
    /** A key's number plus one; zero is free. */
    private int[] slots = new int[128];

    public BytesVector keys() {
        return keys;
    }

    public int size() {
        return keys.size();
    }

    /** The key's number, or -1. */
    public int find(byte[] bytes, int from, int length) {
        return search(bytes, from, length, false);
    }

    /** The key's number; a new key gets the next. */
    public int intern(byte[] bytes, int from, int length) {
        return search(bytes, from, length, true);
    }

    /** A number is the key of its eight bytes. */
    public int find(long number) {
        return slots[slotOf(number, NUMBER)] - 1;
    }

    public int intern(long number) {
        int known = find(number);
        if (known >= 0) {
            return known;
        }
        Words.set(scratch, 0, number);
        return intern(scratch, 0, Long.BYTES);
    }

    /**
     * Finds most of a column's known keys, and gives -1 for the other rows, NULLs aside. Each step is a loop of its own without
     * branches, so that the processor waits for many cache lines at once.
     */
    public void guess(ColumnVector column, int from, int to, int[] ids, int at) {
        for (int block = from; block < to; block += BLOCK) {
            int count = Math.min(BLOCK, to - block);
            if (column instanceof BytesVector texts) {
                load(texts, block, count);
            } else {
                load((LongVector) column, block, count);
            }
            guessLoaded(count, ids, at + block - from);
        }
    }

    private void load(BytesVector texts, int from, int count) {
        byte[] bytes = texts.data();
        for (int i = 0; i < count; i++) {
            int start = texts.start(from + i);
            int length = Math.min(texts.length(from + i), Words.PAIR);
            boolean inside = start + Words.PAIR <= bytes.length;
            loaded[2 * i] = inside ? firstWord(bytes, start, length) : 0;
            loaded[2 * i + 1] = inside ? secondWord(bytes, start, length) : NO_KEY;
        }
    }

    private void load(LongVector numbers, int from, int count) {
        for (int i = 0; i < count; i++) {
            loaded[2 * i] = numbers.get(from + i);
            loaded[2 * i + 1] = numbers.isWide(from + i) ? NO_KEY : NUMBER;
        }
    }

    private void guessLoaded(int count, int[] ids, int at) {
        for (int i = 0; i < count; i++) {
            ids[at + i] = slots[home(loaded[2 * i], loaded[2 * i + 1])] - 1;
        }
        for (int i = 0; i < count; i++) {
            int id = ids[at + i];
            int word = 2 * (id & ~(id >> Integer.SIZE - 1));
            long difference = words[word] ^ loaded[2 * i] | words[word + 1] ^ loaded[2 * i + 1];
            ids[at + i] = id | (int) ((difference | -difference) >> Long.SIZE - 1);
        }
    }

    private static long firstWord(byte[] bytes, int from, int length) {
        return Words.get(bytes, from) & Words.mask(length);
    }

    /** For a length of 16 it is no key's. */
    private static long secondWord(byte[] bytes, int from, int length) {
        return Words.get(bytes, from + Long.BYTES) & Words.mask(length - Long.BYTES) & -1L >>> Byte.SIZE
                | (long) length << LENGTH_SHIFT;
    }

    private int home(long first, long second) {
        long mixed = first * GOLDEN_RATIO;
        return (int) ((mixed ^ mixed >>> Integer.SIZE ^ second) * GOLDEN_RATIO
                >>> Long.numberOfLeadingZeros(slots.length - 1L));
    }

    public void clear() {
        keys.clear();
        Arrays.fill(slots, 0);
    }

    private int search(byte[] bytes, int from, int length, boolean adding) {
        if (length >= Words.PAIR || from + Words.PAIR > bytes.length) {
            return searchSlowly(bytes, from, length, adding);
        }
        long first = firstWord(bytes, from, length);
        long second = secondWord(bytes, from, length);
        int slot = slotOf(first, second);
        return slots[slot] == 0 && adding ? insert(slot, first, second, bytes, from, length) : slots[slot] - 1;
    }

    private int searchSlowly(byte[] bytes, int from, int length, boolean adding) {
        if (length < Words.PAIR) {
            System.arraycopy(bytes, from, scratch, 0, length);
            return search(scratch, 0, length, adding);
        }
        int lastWord = from + length - Long.BYTES;
        long hash = length;
        for (int i = from; i < lastWord; i += Long.BYTES) {
            hash = Long.rotateLeft((hash ^ Words.get(bytes, i)) * GOLDEN_RATIO, 29);
        }
        hash ^= Words.get(bytes, lastWord);
        // Another key with the same hash sends this one on to the next hash.
        for (; ; hash++) {
            int slot = slotOf(hash, HASHED);
            int id = slots[slot] - 1;
            if (id < 0) {
                return adding ? insert(slot, hash, HASHED, bytes, from, length) : -1;
            } else if (Arrays.equals(
                    keys.data(), keys.start(id), keys.start(id) + keys.length(id), bytes, from, from + length)) {
                return id;
            }
        }
    }

    private int slotOf(long first, long second) {
        int mask = slots.length - 1;
        int slot = home(first, second);
        for (int id = slots[slot] - 1;
                id >= 0 && (words[2 * id] ^ first | words[2 * id + 1] ^ second) != 0;
                id = slots[slot] - 1) {
            slot = slot + 1 & mask;
        }
        return slot;
    }

    private int insert(int slot, long first, long second, byte[] bytes, int from, int length) {
        int id = keys.size();
        keys.add(bytes, from, length);
        if (2 * id == words.length) {
            words = Arrays.copyOf(words, 4 * id);
        }
        words[2 * id] = first;
        words[2 * id + 1] = second;
        slots[slot] = id + 1;
        if ((slots.length < SPARSE_SLOTS ? 16 : 3) * id > slots.length) {
            slots = new int[2 * slots.length];
            for (int each = 0; each <= id; each++) {
                slots[slotOf(words[2 * each], words[2 * each + 1])] = each + 1;
            }
        }
        return id;
    }
}
