package org.spile.files;

import java.io.BufferedOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ThreadLocalRandom;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.spile.api.Options;
import org.spile.api.data.Batch;
import org.spile.api.data.Column;
import org.spile.api.storage.Format;
import org.spile.api.storage.Fragment;
import org.spile.api.storage.TableSpec;

/** The files of one attempt at a split, written one after another into the request's staging folder. */
final class StagedFiles {
    /** Large enough for Hadoop, and small enough to copy around. */
    static final long USUAL_BYTES = 512L << 20;

    private final TableFolder folder;
    private final long request;
    private final Options options;
    private final List<Column> columns;
    private final Format format;
    private final long mostRows;
    private final long mostBytes;
    private final String attempt =
            HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong(), 12);
    private final List<Fragment.Part> finished = new ArrayList<>();
    private @Nullable OpenFile open;

    StagedFiles(TableFolder folder, long request, TableSpec table, Format format, long mostRows, long mostBytes) {
        this.folder = folder;
        this.request = request;
        this.format = format;
        this.mostRows = mostRows;
        this.mostBytes = mostBytes;
        options = table.options();
        columns = new Partitioning(table).fileColumns();
    }

    /** @param partition its folder, with a slash at the end */
    void write(String partition, Batch batch) throws IOException {
        for (int from = 0; from < batch.size(); ) {
            OpenFile file = open;
            if (file == null
                    || !file.partition.equals(partition)
                    || file.rows >= mostRows
                    || file.out.bytes >= mostBytes
                    || file.encoder.isFull()) {
                finishFile();
                file = new OpenFile(partition);
                open = file;
            }
            int rows = (int) Math.min(batch.size() - from, mostRows - file.rows);
            file.encoder.write(batch, from, from + rows);
            file.rows += rows;
            from += rows;
        }
    }

    Fragment finish() throws IOException {
        finishFile();
        return new Fragment(List.copyOf(finished));
    }

    /** Lets go of an unfinished file. The staging folder's clean-up removes it. */
    void abandon() throws IOException {
        OpenFile file = open;
        open = null;
        if (file != null) {
            file.out.close();
        }
    }

    private void finishFile() throws IOException {
        OpenFile file = open;
        if (file != null) {
            file.encoder.finish();
            open = null;
            file.out.close();
            finished.add(new Fragment.Part(file.name, file.rows, file.out.bytes));
        }
    }

    private final class OpenFile {
        final String partition;
        final String name;
        final CountingStream out;
        final Format.Encoder encoder;
        long rows;

        OpenFile(String partition) throws IOException {
            this.partition = partition;
            name = String.format(
                    Locale.ROOT,
                    "%spart-%010d-%s-%05d%s",
                    partition,
                    request,
                    attempt,
                    finished.size(),
                    format.suffix(options));
            out = new CountingStream(
                    new BufferedOutputStream(folder.store().create(folder.staged(request, name)), 1 << 16));
            encoder = format.encoder(out, columns, options);
        }
    }

    @NonNullByDefault({})
    private static final class CountingStream extends FilterOutputStream {
        long bytes;

        CountingStream(OutputStream out) {
            super(out);
        }

        @Override
        public void write(int value) throws IOException {
            out.write(value);
            bytes++;
        }

        @Override
        public void write(byte[] data, int from, int length) throws IOException {
            out.write(data, from, length);
            bytes += length;
        }
    }
}
