package org.spile.api.data;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.eclipse.jdt.annotation.Nullable;

/** Groups any number of rows in bounded memory. What outgrows it goes to a temporary file that no crash leaves behind. */
public final class RowBuckets implements AutoCloseable {
    private static final long MEMORY = 16 << 20;

    /** Each chunk in the file ends with the place of the bucket's chunk before it. */
    private static final class Bucket {
        ByteBuilder rows = new ByteBuilder();
        long lastChunk;
        int lastChunkLength;
    }

    private final List<Bucket> buckets = new ArrayList<>();
    private @Nullable FileChannel file;
    private long inMemory;

    public void add(int bucket, Batch batch, int row) {
        while (buckets.size() <= bucket) {
            buckets.add(new Bucket());
        }
        ByteBuilder rows = buckets.get(bucket).rows;
        int before = rows.size();
        RowCodec.write(batch.columns(), row, rows);
        inMemory += rows.size() - before;
        if (inMemory > MEMORY) {
            spill();
        }
    }

    /** Hands over a bucket's rows, in no particular order, through the given batch. */
    public void drain(int number, Batch batch, Consumer<Batch> receiver) {
        if (number >= buckets.size()) {
            return;
        }
        Bucket bucket = buckets.set(number, new Bucket());
        batch.clear();
        decode(ByteBuffer.wrap(bucket.rows.data(), 0, bucket.rows.size()), batch, receiver);
        while (bucket.lastChunkLength > 0) {
            ByteBuffer chunk =
                    TemporaryFiles.read(Objects.requireNonNull(file), bucket.lastChunk, bucket.lastChunkLength);
            int end = chunk.limit() - Long.BYTES - Integer.BYTES;
            bucket.lastChunk = chunk.getLong(end);
            bucket.lastChunkLength = chunk.getInt(end + Long.BYTES);
            decode(chunk.limit(end), batch, receiver);
        }
        if (batch.size() > 0) {
            receiver.accept(batch);
        }
    }

    @Override
    public void close() {
        try (FileChannel open = file) {
            file = null;
        } catch (IOException e) {
            throw TemporaryFiles.failure(e);
        }
    }

    private static void decode(ByteBuffer rows, Batch batch, Consumer<Batch> receiver) {
        for (rows.order(ByteOrder.LITTLE_ENDIAN); rows.hasRemaining(); ) {
            RowCodec.read(rows, batch);
            if (batch.size() == Batch.ROWS || batch.bytes() > Batch.BYTES) {
                receiver.accept(batch);
                batch.clear();
            }
        }
    }

    private void spill() {
        FileChannel out = Objects.requireNonNullElseGet(file, TemporaryFiles::open);
        file = out;
        for (Bucket bucket : buckets) {
            if (bucket.rows.size() > 0) {
                bucket.rows.addLong(bucket.lastChunk);
                bucket.rows.addInt(bucket.lastChunkLength);
                bucket.lastChunk = TemporaryFiles.append(bucket.rows, out);
                bucket.lastChunkLength = bucket.rows.size();
                bucket.rows = new ByteBuilder();
            }
        }
        inMemory = 0;
    }
}
