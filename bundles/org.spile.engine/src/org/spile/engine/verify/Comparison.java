package org.spile.engine.verify;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.LongPredicate;
import org.apache.commons.lang3.math.NumberUtils;
import org.spile.api.Cancellation;
import org.spile.api.data.Batch;
import org.spile.api.data.BytesVector;
import org.spile.api.data.Column;
import org.spile.api.data.ColumnVector;
import org.spile.api.data.Hasher;
import org.spile.api.data.KeyedRows;
import org.spile.api.data.Kind;
import org.spile.api.data.LongVector;
import org.spile.api.data.RowCodec;
import org.spile.api.data.Type;
import org.spile.api.storage.TableSpec;
import org.spile.engine.run.RowIdentity;

/**
 * Compares two streams of a table's rows, in any order and in bounded memory. Keys fall into ranges by their hash.
 * Only a range whose count or checksum differs is looked at key by key.
 */
final class Comparison implements AutoCloseable {
    enum Difference {
        MISSING,
        EXTRA,
        CHANGED
    }

    /** Hears of each key that differs. */
    interface Listener {
        /** @param variant the position of the one that selects the row, unless it is extra */
        void differs(Difference difference, Batch key, int variant);
    }

    /** A field, and the values with which it says that a row is gone. */
    record DeletionMark(int column, List<String> values) {
        boolean isOn(Batch batch, int row) {
            return batch.column(column) instanceof BytesVector texts
                    && !texts.isNull(row)
                    && texts.length(row) > 0
                    && values.contains(texts.string(row));
        }
    }

    /** One key's rows on both sides. */
    private static final class Tally {
        private final byte[] key;
        private int variant;
        private long sourceRows;
        private long sourceSum;
        private long request;
        private long targetRows;
        private long targetSum;

        Tally(byte[] key) {
            this.key = key;
        }
    }

    /** The source's length is not known ahead; this many keys still fit comfortably. */
    private static final long EXPECTED_ROWS = 100_000_000;

    /** Odd, so that multiplying by it loses nothing. */
    private static final long BLENDER = 0x9E3779B97F4A7C15L;

    private static final Type NUMBER = Type.of(Kind.INT8);

    private final RowIdentity identity;
    private final int requestColumn;
    private final boolean history;
    private final LongPredicate isCurrent;
    private final List<DeletionMark> marks;
    private final Optional<DeletionMark> cancelling;
    private final KeyedRows rows;
    private final long[] surplus;
    private final long[] checksums;
    private final BitSet withDeletions = new BitSet();
    private long sourceRows;
    private long targetRows;

    /**
     * @param history whether a key's row of the newest request stands for all of them
     * @param isCurrent of a request
     */
    Comparison(
            RowIdentity identity,
            TableSpec table,
            long delivered,
            boolean history,
            LongPredicate isCurrent,
            List<DeletionMark> marks) {
        this.identity = identity;
        requestColumn = table.indexOf(TableSpec.REQUEST);
        this.history = history;
        this.isCurrent = isCurrent;
        this.marks = marks;
        cancelling = identity.recordMode().map(column -> new DeletionMark(column, List.of("X", "R", "D")));
        rows = new KeyedRows(Math.max(EXPECTED_ROWS, 2 * delivered), List.of(NUMBER, NUMBER, NUMBER));
        surplus = new long[rows.buckets()];
        checksums = new long[rows.buckets()];
    }

    long sourceRows() {
        return sourceRows;
    }

    /** Final once the differences have been asked for. */
    long targetRows() {
        return targetRows;
    }

    /** From any thread. */
    void addSource(Batch batch, int variant) {
        long[] prints = prints(batch);
        List<ColumnVector> key = identity.keyOf(batch);
        synchronized (this) {
            for (int row = 0; row < prints.length; row++) {
                if (weight(batch, row) > 0) {
                    int range = rows.add(key, row, -1L - variant, prints[row], 1);
                    surplus[range]++;
                    checksums[range] += prints[row];
                    sourceRows++;
                }
            }
        }
    }

    /** From any thread. */
    void addTarget(Batch batch) {
        long[] prints = prints(batch);
        List<ColumnVector> key = identity.keyOf(batch);
        var requests = (BytesVector) batch.column(requestColumn);
        synchronized (this) {
            for (int row = 0; row < prints.length; row++) {
                long request = NumberUtils.toLong(requests.string(row));
                if (isCurrent.test(request)) {
                    int present = weight(batch, row);
                    int range = rows.add(key, row, request, prints[row], present);
                    surplus[range] -= present;
                    checksums[range] -= prints[row];
                    targetRows += present;
                    if (present == 0) {
                        withDeletions.set(range);
                    }
                }
            }
        }
    }

    void differences(Listener listener, Cancellation cancellation) {
        List<Type> types = Column.types(identity.key());
        for (int range = 0; range < surplus.length; range++) {
            cancellation.check();
            if (surplus[range] != 0 || checksums[range] != 0 || withDeletions.get(range)) {
                for (Tally tally : tallies(range)) {
                    judge(tally).ifPresent(difference -> {
                        Batch key = Batch.of(types);
                        RowCodec.read(ByteBuffer.wrap(tally.key).order(ByteOrder.LITTLE_ENDIAN), key);
                        listener.differs(difference, key, tally.variant);
                    });
                }
            }
        }
    }

    @Override
    public void close() {
        rows.close();
    }

    private List<Tally> tallies(int range) {
        List<Tally> tallies = new ArrayList<>();
        rows.drain(range, (batch, row, id) -> {
            if (id == tallies.size()) {
                var keys = (BytesVector) batch.column(0);
                tallies.add(new Tally(
                        Arrays.copyOfRange(keys.data(), keys.start(row), keys.start(row) + keys.length(row))));
            }
            count(
                    tallies.get(id),
                    ((LongVector) batch.column(1)).get(row),
                    ((LongVector) batch.column(2)).get(row),
                    ((LongVector) batch.column(3)).get(row));
        });
        return tallies;
    }

    /** @param origin a request of the target, or below zero a variant of the source */
    private void count(Tally tally, long origin, long print, long present) {
        if (origin < 0) {
            tally.variant = (int) (-1 - origin);
            tally.sourceRows++;
            tally.sourceSum += print;
            return;
        }
        if (history && origin > tally.request) {
            targetRows -= tally.targetRows;
            tally.request = origin;
            tally.targetRows = 0;
            tally.targetSum = 0;
        }
        if (history && origin < tally.request) {
            targetRows -= present;
        } else {
            tally.targetRows += present;
            tally.targetSum += print;
        }
    }

    private Optional<Difference> judge(Tally tally) {
        if (tally.sourceSum == tally.targetSum
                && (tally.sourceRows == tally.targetRows || identity.addsUp() && !identity.hasKey())) {
            return Optional.empty();
        } else if ((identity.hasKey() || identity.addsUp()) && tally.sourceRows > 0 && tally.targetRows > 0) {
            return Optional.of(Difference.CHANGED);
        }
        return Optional.of(tally.sourceRows > tally.targetRows ? Difference.MISSING : Difference.EXTRA);
    }

    private boolean isDeleted(Batch batch, int row) {
        for (DeletionMark mark : marks) {
            if (mark.isOn(batch, row)) {
                return true;
            }
        }
        return false;
    }

    /** 1, or -1 for an image that takes an earlier one back. */
    private int weight(Batch batch, int row) {
        return !identity.addsUp()
                ? isDeleted(batch, row) ? 0 : 1
                : cancelling.filter(mark -> mark.isOn(batch, row)).isPresent() ? -1 : 1;
    }

    /** Where rows add up, so do these: each is its content's hash times a blend of its figures. */
    private long[] prints(Batch batch) {
        var hasher = new Hasher();
        List<ColumnVector> content = identity.contentOf(batch);
        List<ColumnVector> figures = identity.figuresOf(batch);
        long[] prints = new long[batch.size()];
        for (int row = 0; row < prints.length; row++) {
            long blend = identity.addsUp() && !identity.hasKey() ? 0 : weight(batch, row);
            for (ColumnVector figure : figures) {
                var numbers = (LongVector) figure;
                blend = blend * BLENDER
                        + (numbers.isNull(row)
                                ? 0
                                : numbers.isWide(row) ? numbers.unscaled(row).longValue() : numbers.get(row));
            }
            prints[row] = blend * (hasher.of(content, row)[0] | 1);
        }
        return prints;
    }
}
