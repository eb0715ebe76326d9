package org.spile.files;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.spile.api.storage.Format;

/** The few things that the commit needs of a file system. Paths are relative and separated by slashes. */
public interface FileStore extends Closeable {
    /** A failure of the network or a server, which may pass. */
    final class Lost extends IOException {
        private static final long serialVersionUID = 1L;

        public Lost(IOException cause) {
            super(cause.getMessage(), cause);
        }
    }

    /** For people. */
    String locate(String path);

    /** The names in a folder; none if it does not exist. */
    List<String> list(String folder) throws IOException;

    boolean exists(String path) throws IOException;

    void makeFolder(String folder) throws IOException;

    /** Creates the file and its folders. Once the stream is closed without error, the content is durable. */
    OutputStream create(String path) throws IOException;

    Format.Content content(String path);

    /** Durable, and the new file appears whole. After a crash the old one may be there too; moving again is then safe. Creates folders. */
    void move(String from, String to) throws IOException;

    /** Deletes a file or an empty folder; leaves a full folder alone, and does not mind a missing one. */
    void delete(String path) throws IOException;

    void deleteTree(String folder) throws IOException;
}
