package org.spile.engine.generate;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import org.spile.api.data.Batch;
import org.spile.api.data.BatchReader;
import org.spile.api.data.ByteBuilder;
import org.spile.api.data.LongVector;
import org.spile.api.data.TemporaryFiles;
import org.spile.api.data.Values;

/**
 * A field's distinct values in the source's own order, with running totals. It lies in temporary files, so that its
 * length costs no memory. Group 0 is whatever has no value that could be a bound, NULL above all, and may be empty.
 */
final class Histogram implements AutoCloseable {
    /** Each entry says how much comes before its group, and a last one how much there is. */
    private enum Total {
        ROWS,
        BYTES,
        TEXT
    }

    private static final int ENTRY_BYTES = Total.values().length * Long.BYTES;

    private final FileChannel entries = TemporaryFiles.open();
    private final FileChannel texts = TemporaryFiles.open();
    private long values;
    private long unboundedRows;
    private long unboundedBytes;

    /** @param groups each value, its count and, if it was measured, the bytes of its rows' texts */
    void read(BatchReader groups, Predicate<String> canBound, long bytesPerRow, Consumer<Batch> progress) {
        long[] totals = new long[Total.values().length];
        var entry = new ByteBuilder();
        var text = new ByteBuilder();
        String last = null;
        for (Batch batch = groups.next(); batch != null; batch = groups.next()) {
            for (int row = 0; row < batch.size(); row++) {
                String value = Values.text(batch.column(0), row);
                long rows = ((LongVector) batch.column(1)).get(row);
                long bytes =
                        rows * bytesPerRow + (batch.columns().size() > 2 ? ((LongVector) batch.column(2)).get(row) : 0);
                if (value != null && !value.equals(last) && canBound.test(value)) {
                    LongStream.of(totals).forEach(entry::addLong);
                    byte[] encoded = value.getBytes(UTF_8);
                    text.add(encoded);
                    totals[Total.TEXT.ordinal()] += encoded.length;
                    last = value;
                    values++;
                }
                // Databases differ in where they sort NULL, but it passes no lower bound.
                if (last == null
                        || value == null && batch.column(0).misfitAt(row).isEmpty()) {
                    unboundedRows += rows;
                    unboundedBytes += bytes;
                } else {
                    totals[Total.ROWS.ordinal()] += rows;
                    totals[Total.BYTES.ordinal()] += bytes;
                }
            }
            append(entry, entries);
            append(text, texts);
            progress.accept(batch);
        }
        LongStream.of(totals).forEach(entry::addLong);
        append(entry, entries);
    }

    /** The groups are numbered from here up to {@link #end}. */
    long first() {
        return unboundedRows > 0 ? 0 : 1;
    }

    long end() {
        return values + 1;
    }

    long rowsBefore(long group) {
        return group == 0 ? 0 : unboundedRows + total(group, Total.ROWS);
    }

    long bytesBefore(long group) {
        return group == 0 ? 0 : unboundedBytes + total(group, Total.BYTES);
    }

    /** Not of group 0. */
    String value(long group) {
        long start = total(group, Total.TEXT);
        return new String(
                TemporaryFiles.read(texts, start, (int) (total(group + 1, Total.TEXT) - start))
                        .array(),
                UTF_8);
    }

    @Override
    public void close() {
        try (entries;
                texts) {
            values = 0;
        } catch (IOException e) {
            throw TemporaryFiles.failure(e);
        }
    }

    private long total(long group, Total total) {
        return TemporaryFiles.read(entries, (group - 1) * ENTRY_BYTES + (long) total.ordinal() * Long.BYTES, Long.BYTES)
                .getLong(0);
    }

    private static void append(ByteBuilder bytes, FileChannel file) {
        TemporaryFiles.append(bytes, file);
        bytes.clear();
    }
}
