package org.spile.jdbc;

import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.eclipse.jdt.annotation.Nullable;
import org.spile.api.SpileException;
import org.spile.api.data.Batch;
import org.spile.api.data.BatchReader;
import org.spile.api.data.ColumnVector;
import org.spile.api.data.Type;

/** Streams a result as batches, holding a bounded number of bytes. */
final class ResultReader implements BatchReader {
    private static final int FIRST_FETCH_OF_LONG_VALUES = 16;
    private static final int WIDEST_COLUMN_UNWATCHED = 4096;
    private static final long LARGEST_FETCH_BYTES = 16 << 20;
    /** Working through so many takes about eight microseconds. */
    private static final long FETCH_BYTES_PER_MICROSECOND = 2048;

    private static final int NEARBY_FETCH_ROWS = 256;
    /** What a driver spends on a value besides its bytes. */
    private static final int VALUE_OVERHEAD = 24;

    private final PreparedStatement statement;
    private final ResultSet rows;
    private final Batch batch;
    private final ColumnVector[] vectors;
    private final Getters.Getter[] getters;
    private final List<ColumnVector> unbounded;
    private final Function<SQLException, SpileException> failure;

    private final int mostRows;
    private final long fetchBytes;
    private int fetchSize;
    private boolean ended;

    ResultReader(
            PreparedStatement statement,
            List<Type> types,
            List<Getters.Getter> getters,
            Function<SQLException, SpileException> failure,
            int mostRows,
            Duration roundTrip)
            throws SQLException {
        fetchBytes =
                Math.min(LARGEST_FETCH_BYTES, TimeUnit.MICROSECONDS.convert(roundTrip) * FETCH_BYTES_PER_MICROSECOND);
        this.statement = statement;
        this.getters = getters.toArray(Getters.Getter[]::new);
        this.failure = failure;

        batch = Batch.of(types);
        vectors = batch.columns().toArray(ColumnVector[]::new);
        unbounded = batch.columns().stream()
                .filter(vector -> isUnbounded(vector.type()))
                .toList();

        // Long values may come in bursts, which a fetch that is sized for many short ones would not survive.
        long widestRow =
                types.stream().mapToLong(type -> type.length() + VALUE_OVERHEAD).sum();
        long safeRows = unbounded.isEmpty() ? Math.max(Batch.ROWS, 3 * LARGEST_FETCH_BYTES / widestRow) : Batch.ROWS;
        this.mostRows = (int) Math.min(mostRows, safeRows);
        fetchSize = Math.min(mostRows, unbounded.isEmpty() ? Batch.ROWS : FIRST_FETCH_OF_LONG_VALUES);
        statement.setFetchSize(fetchSize);
        rows = statement.executeQuery();
    }

    @Override
    public @Nullable Batch next() {
        batch.clear();
        try {
            for (int row = 0; row < Math.min(fetchSize, Batch.ROWS) && !ended && !isFull(); row++) {
                ended = !readRow();
            }
            if (!ended) {
                resizeFetch();
            }
        } catch (SQLException e) {
            throw failure.apply(e);
        }
        return batch.size() == 0 ? null : batch;
    }

    /**
     * The driver holds a whole fetch, so its size follows the rows that were just seen. A small one stays in the cache and lets the
     * server work alongside; it grows until the round trip is a small part of its time.
     */
    private void resizeFetch() throws SQLException {
        long rowBytes = batch.bytes() / batch.size() + (long) VALUE_OVERHEAD * vectors.length;
        long fitting = Math.max(fetchBytes / rowBytes, Math.min(NEARBY_FETCH_ROWS, Batch.BYTES / rowBytes));
        fetchSize = (int) Math.max(1, Math.min(fitting, Math.min(mostRows, 4L * fetchSize)));
        rows.setFetchSize(fetchSize);
    }

    private boolean readRow() throws SQLException {
        if (!rows.next()) {
            return false;
        }
        for (int i = 0; i < getters.length; i++) {
            if (getters[i] instanceof Getters.Text text) {
                text.read(rows, i + 1, vectors[i]);
            } else {
                getters[i].read(rows, i + 1, vectors[i]);
            }
        }
        return true;
    }

    private boolean isFull() {
        long bytes = 0;
        for (int i = 0; i < unbounded.size(); i++) {
            bytes += unbounded.get(i).bytes();
        }
        return bytes > Batch.BYTES;
    }

    private static boolean isUnbounded(Type type) {
        return type.shape().isBytes() && (type.length() == 0 || type.length() > WIDEST_COLUMN_UNWATCHED);
    }

    @Override
    public void close() {
        Database.quietly(statement);
    }
}
