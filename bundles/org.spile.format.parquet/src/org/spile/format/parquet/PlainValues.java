package org.spile.format.parquet;

import java.util.Arrays;
import org.apache.parquet.column.statistics.Statistics;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.spile.api.data.ByteBuilder;
import org.spile.api.data.BytesVector;
import org.spile.api.data.ColumnVector;
import org.spile.api.data.LongVector;

/** Parquet's PLAIN encoding of one column's values, and their bounds. */
final class PlainValues {
    private final PrimitiveType type;
    private final PrimitiveTypeName physical;

    PlainValues(PrimitiveType type) {
        this.type = type;
        physical = type.getPrimitiveTypeName();
    }

    boolean isBoolean() {
        return physical == PrimitiveTypeName.BOOLEAN;
    }

    /** The vector holds no NULLs. */
    void write(ColumnVector values, ByteBuilder out) {
        if (values instanceof BytesVector bytes) {
            for (int row = 0; row < bytes.size(); row++) {
                out.addInt(bytes.length(row));
                out.add(bytes.data(), bytes.start(row), bytes.length(row));
            }
            return;
        }
        var numbers = (LongVector) values;
        for (int row = 0; row < numbers.size(); row++) {
            switch (physical) {
                case INT32 -> out.addInt((int) numbers.get(row));
                case FIXED_LEN_BYTE_ARRAY -> addBigEndian(numbers, row, out);
                case BOOLEAN -> {
                    if (row % Byte.SIZE == 0) {
                        out.addByte(0);
                    }
                    out.data()[out.size() - 1] |= (byte) (numbers.get(row) << row % Byte.SIZE);
                }
                default -> out.addLong(numbers.get(row));
            }
        }
    }

    Statistics<?> emptyBounds() {
        return Statistics.createStats(type);
    }

    /** Widens the bounds to hold the values from a row on. */
    void include(ColumnVector values, int fromRow, Statistics<?> bounds) {
        int least = fromRow;
        int greatest = fromRow;
        for (int row = fromRow; row < values.size(); row++) {
            if (physical == PrimitiveTypeName.DOUBLE) {
                // The library knows what NaN and -0.0 do to bounds.
                include(values, bounds, row);
            } else if (compare(values, row, greatest) > 0) {
                greatest = row;
            } else if (compare(values, row, least) < 0) {
                least = row;
            }
        }
        if (fromRow < values.size()) {
            include(values, bounds, least);
            include(values, bounds, greatest);
        }
    }

    private void include(ColumnVector values, Statistics<?> bounds, int row) {
        if (values instanceof BytesVector bytes) {
            bounds.updateStats(Binary.fromReusedByteArray(bytes.data(), bytes.start(row), bytes.length(row)));
            return;
        }
        var numbers = (LongVector) values;
        switch (physical) {
            case INT32 -> bounds.updateStats((int) numbers.get(row));
            case BOOLEAN -> bounds.updateStats(numbers.get(row) != 0);
            case DOUBLE -> bounds.updateStats(Double.longBitsToDouble(numbers.get(row)));
            case FIXED_LEN_BYTE_ARRAY -> {
                var digits = new ByteBuilder();
                addBigEndian(numbers, row, digits);
                bounds.updateStats(Binary.fromReusedByteArray(digits.data(), 0, digits.size()));
            }
            default -> bounds.updateStats(numbers.get(row));
        }
    }

    private static int compare(ColumnVector values, int a, int b) {
        if (values instanceof BytesVector bytes) {
            byte[] data = bytes.data();
            return Arrays.compareUnsigned(
                    data,
                    bytes.start(a),
                    bytes.start(a) + bytes.length(a),
                    data,
                    bytes.start(b),
                    bytes.start(b) + bytes.length(b));
        }
        var numbers = (LongVector) values;
        return numbers.isWide(a) || numbers.isWide(b)
                ? numbers.unscaled(a).compareTo(numbers.unscaled(b))
                : Long.compare(numbers.get(a), numbers.get(b));
    }

    private static void addBigEndian(LongVector numbers, int row, ByteBuilder out) {
        boolean wide = numbers.isWide(row);
        out.addLong(Long.reverseBytes(
                wide ? numbers.unscaled(row).shiftRight(Long.SIZE).longValue() : numbers.get(row) >> Long.SIZE - 1));
        out.addLong(Long.reverseBytes(wide ? numbers.unscaled(row).longValue() : numbers.get(row)));
    }
}
