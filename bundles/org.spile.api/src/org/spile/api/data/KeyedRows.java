package org.spile.api.data;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.zip.CRC32C;

/** Brings rows with equal keys together, for any number of rows in bounded memory: by a hash, a bucket at a time. */
public final class KeyedRows implements AutoCloseable {
    /** Sees the rows of one bucket. */
    public interface Visitor {
        /**
         * @param batch holds the row; its first column is the key's bytes, and the payload follows
         * @param key the same for rows with equal keys, counting from 0 in each bucket
         */
        void visit(Batch batch, int row, int key);
    }

    private static final long ROWS_PER_BUCKET = 250_000;

    private final RowBuckets buckets = new RowBuckets();
    private final ByteBuilder encoded = new ByteBuilder();
    private final Batch pending;
    private final int count;

    public KeyedRows(long expectedRows, List<Type> payload) {
        count = (int) (expectedRows / ROWS_PER_BUCKET + 1);
        pending = Batch.of(
                Stream.concat(Stream.of(Type.of(Kind.RSTR)), payload.stream()).toList());
    }

    public int buckets() {
        return count;
    }

    /** Gives the row's bucket. */
    public int add(List<ColumnVector> key, int row, long... payload) {
        encoded.clear();
        RowCodec.write(key, row, encoded);
        pending.clear();
        ((BytesVector) pending.column(0)).add(encoded.data(), 0, encoded.size());
        for (int i = 0; i < payload.length; i++) {
            ((LongVector) pending.column(i + 1)).add(payload[i]);
        }
        var hash = new CRC32C();
        hash.update(encoded.data(), 0, encoded.size());
        int bucket = (int) (hash.getValue() % count);
        buckets.add(bucket, pending, 0);
        return bucket;
    }

    /** @param visitors gives a fresh visitor for each bucket */
    public void drain(Supplier<Visitor> visitors) {
        for (int bucket = 0; bucket < count; bucket++) {
            drain(bucket, visitors.get());
        }
    }

    public void drain(int bucket, Visitor visitor) {
        var index = new BytesIndex();
        buckets.drain(bucket, pending, batch -> {
            var keys = (BytesVector) batch.column(0);
            for (int row = 0; row < batch.size(); row++) {
                visitor.visit(batch, row, index.intern(keys.data(), keys.start(row), keys.length(row)));
            }
        });
    }

    /** A visited row's key, as values of these types again. */
    public static Batch keyOf(Batch batch, int row, List<Type> types) {
        var keys = (BytesVector) batch.column(0);
        Batch key = Batch.of(types);
        RowCodec.read(
                ByteBuffer.wrap(keys.data(), keys.start(row), keys.length(row)).order(ByteOrder.LITTLE_ENDIAN), key);
        return key;
    }

    @Override
    public void close() {
        buckets.close();
    }
}
