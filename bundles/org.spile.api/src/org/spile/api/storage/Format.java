package org.spile.api.storage;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import org.spile.api.Contribution;
import org.spile.api.Option;
import org.spile.api.Options;
import org.spile.api.data.Batch;
import org.spile.api.data.Column;

/** A way to lay out rows in a file. It reads what it wrote. */
public interface Format extends Contribution {
    /** Encodes one file. */
    interface Encoder {
        void write(Batch batch, int fromRow, int toRow) throws IOException;

        /** Whether further rows had better go into another file. */
        default boolean isFull() {
            return false;
        }

        /** Completes the file's content, and leaves the stream open. */
        default void finish() throws IOException {}
    }

    /** Decodes one file into the batch that it was opened with. */
    interface Decoder extends Closeable {
        /** Appends up to {@link Batch#ROWS} rows; none at the end. */
        void read() throws IOException;
    }

    /** A file that can be read from any position. */
    interface Content {
        long length() throws IOException;

        InputStream openAt(long position) throws IOException;
    }

    /** With the dot, such as ".csv.gz". */
    String suffix(Options options);

    /** Whether a variant's package size limits the rows of a file. */
    boolean filesArePackages();

    /** Whether columns are found by position, so that new ones may only be appended. */
    boolean isPositional();

    /** The options whose change would make earlier files unreadable. */
    default List<Option> layoutOptions() {
        return List.of();
    }

    /** The ASCII characters that it turns into spaces. */
    default String blankedCharacters(Options options) {
        return "";
    }

    Encoder encoder(OutputStream out, List<Column> columns, Options options) throws IOException;

    /** The file may have been written with fewer or narrower columns. */
    Decoder decoder(Content file, List<Column> columns, Options options, Batch into) throws IOException;
}
