package org.spile.api.data;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Numbers distinct byte strings 0, 1, 2 and so on, without an object for any. */
public final class BytesIndex {
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    private static final int SHORT = Long.BYTES - 1;

    private final byte[] word = new byte[Long.BYTES];
    private final BytesVector keys = new BytesVector(Type.of(Kind.RSTR));
    /** For keys of up to seven bytes the fingerprint is the key itself, which spares comparing bytes. */
    private long[] fingerprints = new long[16];
    /** A key's number plus one; zero is free. */
    private int[] slots = new int[64];

    public BytesVector keys() {
        return keys;
    }

    public int size() {
        return keys.size();
    }

    /** The key's number, or -1. */
    public int find(byte[] bytes, int from, int length) {
        return slots[slotOf(fingerprint(bytes, from, length), bytes, from, length)] - 1;
    }

    /** The key's number; a new key gets the next. */
    public int intern(byte[] bytes, int from, int length) {
        long fingerprint = fingerprint(bytes, from, length);
        int slot = slotOf(fingerprint, bytes, from, length);
        return slots[slot] != 0 ? slots[slot] - 1 : insert(slot, fingerprint, bytes, from, length);
    }

    /** Whether {@link #find(long)} and {@link #intern(long)} take this number, as a key of seven bytes. */
    public static boolean isShort(long number) {
        return number << Byte.SIZE >> Byte.SIZE == number;
    }

    public int find(long number) {
        return slots[slotOf(fingerprint(number), word, 0, SHORT)] - 1;
    }

    public int intern(long number) {
        int known = find(number);
        if (known >= 0) {
            return known;
        }
        WORDS.set(word, 0, number);
        return intern(word, 0, SHORT);
    }

    private static long fingerprint(long number) {
        return number << Byte.SIZE >>> Byte.SIZE | (long) SHORT << 56;
    }

    public void clear() {
        keys.clear();
        Arrays.fill(slots, 0);
    }

    private int insert(int slot, long fingerprint, byte[] bytes, int from, int length) {
        int id = keys.size();
        keys.add(bytes, from, length);
        if (id == fingerprints.length) {
            fingerprints = Arrays.copyOf(fingerprints, 2 * id);
        }
        fingerprints[id] = fingerprint;
        slots[slot] = id + 1;
        if (2 * id > slots.length) {
            slots = new int[2 * slots.length];
            for (int each = 0; each <= id; each++) {
                slots[slotOf(fingerprints[each], keys.data(), keys.start(each), keys.length(each))] = each + 1;
            }
        }
        return id;
    }

    private int slotOf(long fingerprint, byte[] bytes, int from, int length) {
        int mask = slots.length - 1;
        int slot = (int) (fingerprint * GOLDEN_RATIO >>> Long.numberOfLeadingZeros(mask));
        for (int id = slots[slot] - 1; id >= 0; id = slots[slot] - 1) {
            if (fingerprints[id] == fingerprint && (length < Long.BYTES || isKey(id, bytes, from, length))) {
                break;
            }
            slot = slot + 1 & mask;
        }
        return slot;
    }

    private boolean isKey(int id, byte[] bytes, int from, int length) {
        int start = keys.start(id);
        // A word at a time, which for keys this short is quicker than Arrays.equals.
        byte[] known = keys.data();
        int lastWord = length - Long.BYTES;
        if (keys.length(id) != length) {
            return false;
        }
        long difference = (long) WORDS.get(known, start + lastWord) ^ (long) WORDS.get(bytes, from + lastWord);
        for (int i = 0; i < lastWord; i += Long.BYTES) {
            difference |= (long) WORDS.get(known, start + i) ^ (long) WORDS.get(bytes, from + i);
        }
        return difference == 0;
    }

    private static long fingerprint(byte[] bytes, int from, int length) {
        if (length < Long.BYTES) {
            long word = 0;
            if (from + Long.BYTES <= bytes.length) {
                word = (long) WORDS.get(bytes, from) & (1L << Byte.SIZE * length) - 1;
            } else {
                for (int i = 0; i < length; i++) {
                    word |= (bytes[from + i] & 0xFFL) << Byte.SIZE * i;
                }
            }
            return word | (long) length << 56;
        }
        long hash = length;
        int lastWord = from + length - Long.BYTES;
        for (int i = from; i < lastWord; i += Long.BYTES) {
            hash = Long.rotateLeft((hash ^ (long) WORDS.get(bytes, i)) * GOLDEN_RATIO, 29);
        }
        // The top bit keeps these apart from the short keys.
        return Long.rotateLeft((hash ^ (long) WORDS.get(bytes, lastWord)) * GOLDEN_RATIO, 29) | Long.MIN_VALUE;
    }
}
