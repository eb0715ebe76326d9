package org.spile.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.spile.api.ConnectionLost;
import org.spile.api.Names;
import org.spile.api.SpileException;
import org.spile.api.data.Values;
import org.spile.api.storage.StoredJson;
import org.spile.api.storage.TableSpec;

/**
 * Where a table's files lie. The bookkeeping is beside the table's folder, not in it, under a name that Hive and
 * Spark skip, and none of its files has a data suffix.
 */
record TableFolder(FileStore store, String container, String table) {

    String data() {
        return container + "/" + table;
    }

    String books() {
        return container + "/_spile/" + table;
    }

    String staging() {
        return books() + "/staging";
    }

    String staging(long request) {
        return staging() + "/" + TableSpec.requestId(request);
    }

    /** @param file where it is to lie, inside {@link #data} */
    String staged(long request, String file) {
        return staging(request) + "/" + Names.digest(file);
    }

    /** A receipt is a file that anyone could have edited, and must not lead out of the table. */
    String published(String file) {
        if (file.matches("(?s)(|.*/)\\.{0,2}(/.*|)|.*[\\\\:].*")) {
            throw SpileException.failed("A receipt in " + store.locate(books()) + " lists the path "
                    + Values.quote(file) + ", which is not inside the table. Restore the receipt.");
        }
        return data() + "/" + file;
    }

    /** Appears whole or not at all. */
    void writeJson(String path, Object content) throws IOException {
        String draft = staging() + "/" + Names.digest(path);
        try (OutputStream out = store.create(draft)) {
            out.write(StoredJson.write(content).getBytes(UTF_8));
        }
        store.move(draft, path);
    }

    <T> T readJson(String path, Class<T> type) throws IOException {
        try (InputStream in = store.content(path).openAt(0)) {
            return StoredJson.read(new String(in.readAllBytes(), UTF_8), type, store.locate(path));
        }
    }

    void touch(String path) throws IOException {
        store.create(path).close();
    }

    SpileException failure(String what, IOException cause) {
        String failed = "Cannot " + what + " " + store.locate(data());
        return cause instanceof FileStore.Lost
                ? new ConnectionLost(failed, cause)
                : SpileException.failed(
                        failed, cause, "Check that the storage is reachable, writable and not full, then try again.");
    }
}
