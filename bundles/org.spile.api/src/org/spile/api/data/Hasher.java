package org.spile.api.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import org.apache.commons.codec.digest.MurmurHash3;

/** Makes fingerprints of rows' values: 128 bits, as two longs. They are stored, so they must never change. For one thread. */
public final class Hasher {
    private final ByteBuilder encoded = new ByteBuilder();

    public long[] of(List<ColumnVector> values, int row) {
        encoded.clear();
        RowCodec.write(values, row, encoded);
        return MurmurHash3.hash128x64(encoded.data(), 0, encoded.size(), 1);
    }

    public static long[] of(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        return MurmurHash3.hash128x64(bytes, 0, bytes.length, 2);
    }
}
