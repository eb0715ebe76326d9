package org.spile.api.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The values of one column in one batch. It is filled by appending, cleared, and filled again. */
public abstract sealed class ColumnVector permits BytesVector, LongVector {
    static final int INITIAL_ROWS = 16;

    private final Type type;
    private final List<Misfit> misfits = new ArrayList<>();
    private boolean[] nulls = new boolean[0];
    private int nullCount;
    int size;

    ColumnVector(Type type) {
        this.type = type;
    }

    public static ColumnVector of(Type type) {
        return type.shape().isBytes() ? new BytesVector(type) : new LongVector(type);
    }

    public final Type type() {
        return type;
    }

    public final int size() {
        return size;
    }

    public final boolean hasNulls() {
        return nullCount > 0;
    }

    public final boolean isNull(int row) {
        return nullCount > 0 && row < nulls.length && nulls[row];
    }

    public final void addNull() {
        if (size >= nulls.length) {
            nulls = Arrays.copyOf(nulls, 2 * size + INITIAL_ROWS);
        }
        nulls[size] = true;
        nullCount++;
        addPlaceholder();
    }

    /** Appends a NULL that stands for a value which does not fit. */
    public final void addMisfit(String value, String reason) {
        addMisfit(value, reason, Misfit.Cause.TYPE);
    }

    public final void addMisfit(String value, String reason, Misfit.Cause cause) {
        misfits.add(new Misfit(size, value, reason, cause));
        addNull();
    }

    /** Appends another vector's NULL, as a misfit if it is one. */
    public final void addNullOf(ColumnVector other, int row) {
        other.misfitAt(row)
                .ifPresentOrElse(misfit -> addMisfit(misfit.value(), misfit.reason(), misfit.cause()), this::addNull);
    }

    public final Optional<Misfit> misfitAt(int row) {
        return misfits.isEmpty()
                ? Optional.empty()
                : misfits.stream().filter(misfit -> misfit.row() == row).findFirst();
    }

    /** In row order. */
    public final List<Misfit> misfits() {
        return misfits;
    }

    public void clear() {
        if (nullCount > 0) {
            Arrays.fill(nulls, false);
            misfits.clear();
            nullCount = 0;
        }
        size = 0;
    }

    /** Appends one value of a vector that has the same shape and decimals. */
    public abstract void addFrom(ColumnVector other, int row);

    /** Like {@link #addFrom}, for the rows from one up to another. */
    public void addRange(ColumnVector other, int from, int to) {
        for (int row = from; row < to; row++) {
            addFrom(other, row);
        }
    }

    public abstract long bytes();

    abstract void addPlaceholder();
}
