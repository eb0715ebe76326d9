package org.spile.files;

import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import org.eclipse.jdt.annotation.Nullable;
import org.spile.api.SpileException;
import org.spile.api.data.Batch;
import org.spile.api.data.BatchReader;
import org.spile.api.data.Column;
import org.spile.api.data.ColumnVector;
import org.spile.api.data.Misfit;
import org.spile.api.data.Values;
import org.spile.api.storage.Format;
import org.spile.api.storage.Fragment;
import org.spile.api.storage.TableSpec;

/** Reads some of a table's files, in the order given. */
final class TableReader implements BatchReader {
    private final TableFolder folder;
    private final TableSpec table;
    private final Format format;
    private final Partitioning partitioning;
    private final Iterator<Fragment.Part> files;
    private final Batch batch;
    private final Batch fileValues;
    private Format.@Nullable Decoder decoder;
    private String file = "";

    TableReader(TableFolder folder, TableSpec table, Format format, List<Fragment.Part> parts) {
        this.folder = folder;
        this.table = table;
        this.format = format;
        partitioning = new Partitioning(table);
        files = parts.iterator();
        batch = Batch.of(Column.types(table.columns()));
        fileValues = partitioning.fileValues(batch);
    }

    @Override
    public @Nullable Batch next() {
        batch.clear();
        try {
            for (Format.Decoder open = nextDecoder(); open != null; open = nextDecoder()) {
                open.read();
                if (fileValues.size() > 0) {
                    partitioning.fill(batch, file);
                    requireWhole();
                    return batch;
                }
                close();
            }
            return null;
        } catch (IOException e) {
            throw SpileException.failed(
                    "Cannot read " + folder.store().locate(folder.published(file)),
                    e,
                    "Restore it, or run with --replace.");
        }
    }

    /** A value that somebody has edited into nonsense must not be copied on as NULL. */
    private void requireWhole() throws IOException {
        for (ColumnVector vector : batch.columns()) {
            for (Misfit misfit : vector.misfits()) {
                throw new IOException(Values.quote(misfit.value()) + " " + misfit.reason());
            }
        }
    }

    /** Skips files that a consumer has moved away. */
    private Format.@Nullable Decoder nextDecoder() throws IOException {
        while (decoder == null && files.hasNext()) {
            file = files.next().name();
            if (folder.store().exists(folder.published(file))) {
                decoder = format.decoder(
                        folder.store().content(folder.published(file)),
                        partitioning.fileColumns(),
                        table.options(),
                        fileValues);
            }
        }
        return decoder;
    }

    @Override
    public void close() {
        try (Format.Decoder open = decoder) {
            decoder = null;
        } catch (IOException e) {
            throw folder.failure("read", e);
        }
    }
}
