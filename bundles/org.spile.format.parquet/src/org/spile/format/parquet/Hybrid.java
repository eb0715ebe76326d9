package org.spile.format.parquet;

import java.util.Arrays;
import org.apache.parquet.column.values.bitpacking.BytePacker;
import org.apache.parquet.column.values.bitpacking.Packer;
import org.spile.api.data.ByteBuilder;

/** Parquet's mix of runs and bit-packed groups, for a whole array at once. */
final class Hybrid {
    /** Values are judged in blocks of this many: all equal, or packed. */
    private static final int BLOCK = 64;

    private Hybrid() {}

    /** The array must have room for seven more values, which pad the last group. */
    static void write(int[] values, int count, int bitWidth, ByteBuilder out) {
        Arrays.fill(values, count, count + 7, 0);
        int packedFrom = 0;
        for (int from = 0; from < count; ) {
            int mismatch = Arrays.mismatch(values, from, count - 1, values, from + 1, count);
            int run = mismatch < 0 ? count - from : (mismatch + 1) / BLOCK * BLOCK;
            if (run == 0) {
                from += BLOCK;
            } else {
                pack(values, packedFrom, from, bitWidth, out);
                run(values[from], run, bitWidth, out);
                from += run;
                packedFrom = from;
            }
        }
        pack(values, packedFrom, count, bitWidth, out);
    }

    static void run(int value, int count, int bitWidth, ByteBuilder out) {
        varint(count << 1, out);
        for (int shift = 0; shift < bitWidth; shift += Byte.SIZE) {
            out.addByte(value >>> shift);
        }
    }

    private static void pack(int[] values, int from, int to, int bitWidth, ByteBuilder out) {
        int groups = (to - from + 7) / 8;
        if (groups > 0) {
            varint(groups << 1 | 1, out);
            BytePacker packer = Packer.LITTLE_ENDIAN.newBytePacker(bitWidth);
            int at = out.extend(groups * bitWidth);
            for (int group = 0; group < groups; group++) {
                packer.pack8Values(values, from + 8 * group, out.data(), at + bitWidth * group);
            }
        }
    }

    private static void varint(int value, ByteBuilder out) {
        int rest = value;
        for (; rest >= 0x80; rest >>>= 7) {
            out.addByte(rest | 0x80);
        }
        out.addByte(rest);
    }
}
