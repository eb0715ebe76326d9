package org.spile.api.data;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** Numbers, dates and times as longs. Only a decimal whose digits outgrow a long costs an object. */
public final class LongVector extends ColumnVector {
    private static final int WIDE_VALUE_BYTES = 96;

    /** Every unscaled value of this many digits fits both the type and a long. */
    final int safeDigits;

    private final Map<Integer, BigInteger> wide = new HashMap<>();
    private long[] values = new long[INITIAL_ROWS];
    private boolean hasWide;

    public LongVector(Type type) {
        super(type);
        safeDigits = Math.min(
                type.shape() == Shape.DECIMAL ? type.length() : type.integerDigits() - 1, Decimals.LONG_DIGITS);
    }

    /** Not for a row that {@link #isWide is wide}. */
    public long get(int row) {
        return values[row];
    }

    public boolean isWide(int row) {
        return hasWide && wide.containsKey(row);
    }

    public BigInteger unscaled(int row) {
        return isWide(row) ? Objects.requireNonNull(wide.get(row)) : BigInteger.valueOf(values[row]);
    }

    public BigDecimal decimal(int row) {
        return new BigDecimal(unscaled(row), type().decimals());
    }

    public void add(long value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, 2 * size);
        }
        values[size++] = value;
    }

    public void addUnscaled(BigInteger value) {
        if (value.bitLength() >= Long.SIZE) {
            wide.put(size, value);
            hasWide = true;
        }
        add(value.longValue());
    }

    @Override
    public void addFrom(ColumnVector other, int row) {
        var longs = (LongVector) other;
        if (other.isNull(row)) {
            addNull();
        } else if (longs.isWide(row)) {
            addUnscaled(longs.unscaled(row));
        } else {
            add(longs.values[row]);
        }
    }

    @Override
    public void clear() {
        super.clear();
        wide.clear();
        hasWide = false;
    }

    @Override
    public long bytes() {
        return (long) Long.BYTES * size + (long) WIDE_VALUE_BYTES * wide.size();
    }

    @Override
    void addPlaceholder() {
        add(0);
    }
}
