package org.spile.api.data;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/** A growing byte array for encoders. Unlike the JDK's streams it takes no lock and shows its array. */
public final class ByteBuilder {
    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

    private byte[] data = new byte[64];
    private int size;

    public byte[] data() {
        return data;
    }

    public int size() {
        return size;
    }

    public void clear() {
        size = 0;
    }

    public void dropLast(int length) {
        size -= length;
    }

    /** Appends room for the caller to fill in {@link #data}, and says where it starts. Two more words may be written beyond it. */
    public int extend(int length) {
        int start = size;
        size += length;
        if (size + Words.PAIR > data.length) {
            data = Arrays.copyOf(data, Math.max(size + Words.PAIR, 2 * data.length));
        }
        return start;
    }

    public void addByte(int value) {
        int at = extend(1);
        data[at] = (byte) value;
    }

    /** Little-endian. */
    public void addInt(int value) {
        int at = extend(Integer.BYTES);
        INTS.set(data, at, value);
    }

    /** Little-endian. */
    public void addLong(long value) {
        addWord(value, Long.BYTES);
    }

    /** The first bytes of a word. */
    public void addWord(long word, int length) {
        int at = extend(length);
        Words.set(data, at, word);
    }

    /** The first bytes of two words. */
    public void addPair(long first, long second, int length) {
        int at = extend(length);
        Words.set(data, at, first);
        Words.set(data, at + Long.BYTES, second);
    }

    public void add(byte[] bytes, int from, int length) {
        if (Words.isPair(bytes, from, length)) {
            addPair(Words.get(bytes, from), Words.get(bytes, from + Long.BYTES), length);
        } else {
            int at = extend(length);
            System.arraycopy(bytes, from, data, at, length);
        }
    }

    public void add(byte[] bytes) {
        add(bytes, 0, bytes.length);
    }
}
