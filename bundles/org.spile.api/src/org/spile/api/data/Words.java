package org.spile.api.data;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.stream.LongStream;

/**
 * Eight bytes at a time, little-endian. Most of SAP's values fit into two such words, and can then be copied, searched and
 * compared without a loop whose end the processor cannot foresee.
 */
public final class Words {
    /** The bytes in two words. */
    public static final int PAIR = 2 * Long.BYTES;

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long ONES = 0x0101010101010101L;
    private static final long LOW_BITS = 0x7F * ONES;
    private static final long[] MASKS = LongStream.rangeClosed(-Long.BYTES, PAIR)
            .map(bytes -> bytes <= 0 ? 0 : bytes >= Long.BYTES ? -1 : (1L << Byte.SIZE * bytes) - 1)
            .toArray();

    private Words() {}

    public static long get(byte[] bytes, int at) {
        return (long) LONGS.get(bytes, at);
    }

    public static void set(byte[] bytes, int at, long word) {
        LONGS.set(bytes, at, word);
    }

    /** Whether a value is within two words, and those within its array. */
    public static boolean isPair(byte[] bytes, int from, int length) {
        return length <= PAIR && from + PAIR <= bytes.length;
    }

    /** Keeps so many of a word's first bytes, from -8 to 16. */
    public static long mask(int bytes) {
        return MASKS[bytes + Long.BYTES];
    }

    public static long repeat(int value) {
        return (value & 0xFF) * ONES;
    }

    /** The top bit of each byte that is the same in both. */
    public static long equal(long word, long other) {
        return below(word ^ other, 1);
    }

    /** The top bit of each byte that is less than a limit of up to 128. */
    public static long below(long word, int limit) {
        return ~((word & LOW_BITS) + (0x80 - limit) * ONES | word | LOW_BITS);
    }

    /**
     * Quicker than {@link #below}, to learn whether there is such a byte at all: only the first one's top bit can be relied on.
     *
     * @param limits {@linkplain #repeat repeated}
     */
    public static long firstBelow(long word, long limits) {
        return word - limits & ~word & ~LOW_BITS;
    }

    /** Like {@link #firstBelow}, for {@link #equal}. */
    public static long firstEqual(long word, long other) {
        return firstBelow(word ^ other, ONES);
    }

    /** The eight top bits, side by side. */
    public static long gather(long topBits) {
        return (topBits >>> 7) * 0x0102040810204080L >>> 56;
    }
}
