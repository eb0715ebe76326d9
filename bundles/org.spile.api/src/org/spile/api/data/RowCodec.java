package org.spile.api.data;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.List;

/** Values as bytes that are equal exactly when the values are: for hash keys and temporary files. */
public final class RowCodec {
    private static final int NULL = -1;
    private static final int LONG = -2;

    private RowCodec() {}

    public static void write(ColumnVector vector, int row, ByteBuilder out) {
        if (vector.isNull(row)) {
            out.addInt(NULL);
        } else if (vector instanceof BytesVector bytes) {
            out.addInt(bytes.length(row));
            out.add(bytes.data(), bytes.start(row), bytes.length(row));
        } else if (((LongVector) vector).isWide(row)) {
            byte[] digits = ((LongVector) vector).unscaled(row).toByteArray();
            out.addInt(digits.length);
            out.add(digits);
        } else {
            out.addInt(LONG);
            out.addLong(((LongVector) vector).get(row));
        }
    }

    public static void write(List<ColumnVector> vectors, int row, ByteBuilder out) {
        for (int i = 0; i < vectors.size(); i++) {
            write(vectors.get(i), row, out);
        }
    }

    /** Appends one row from a little-endian buffer that wraps a whole array. */
    public static void read(ByteBuffer in, Batch batch) {
        for (ColumnVector vector : batch.columns()) {
            int length = in.getInt();
            if (length == NULL) {
                vector.addNull();
            } else if (length == LONG) {
                ((LongVector) vector).add(in.getLong());
            } else {
                if (vector instanceof BytesVector bytes) {
                    bytes.add(in.array(), in.position(), length);
                } else {
                    ((LongVector) vector).addUnscaled(new BigInteger(in.array(), in.position(), length));
                }
                in.position(in.position() + length);
            }
        }
    }
}
