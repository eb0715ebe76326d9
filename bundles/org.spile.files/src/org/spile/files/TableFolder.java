package org.spile.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.spile.api.Names;
import org.spile.api.SpileException;
import org.spile.api.data.Values;
import org.spile.api.storage.TableSpec;

/**
 * Where a table's files lie. The bookkeeping is beside the table's folder, not in it, under a name that Hive and
 * Spark skip, and none of its files has a data suffix.
 */
record TableFolder(FileStore store, String container, String table) {
    static final int FORMAT_VERSION = 1;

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
        var json = new JsonObject();
        json.addProperty("formatVersion", FORMAT_VERSION);
        Json.GSON.toJsonTree(content).getAsJsonObject().asMap().forEach(json::add);
        String draft = staging() + "/" + Names.digest(path);
        try (OutputStream out = store.create(draft)) {
            out.write((Json.GSON.toJson(json) + "\n").getBytes(UTF_8));
        }
        store.move(draft, path);
    }

    <T> T readJson(String path, Class<T> type) throws IOException {
        String text;
        try (InputStream in = store.content(path).openAt(0)) {
            text = new String(in.readAllBytes(), UTF_8);
        }
        try {
            JsonObject json = JsonParser.parseString(text).getAsJsonObject();
            if (json.get("formatVersion").getAsInt() <= FORMAT_VERSION) {
                return Json.GSON.fromJson(json, type);
            }
        } catch (RuntimeException e) {
            throw SpileException.failed(store.locate(path) + " is damaged, so the state of table " + table
                    + " is unknown. Restore the file; nothing was changed.");
        }
        throw SpileException.failed(
                store.locate(path) + " was written by a newer Spile. Upgrade; nothing was changed.");
    }

    void touch(String path) throws IOException {
        store.create(path).close();
    }

    SpileException failure(String what, IOException cause) {
        return SpileException.failed(
                "Cannot " + what + " " + store.locate(data()),
                cause,
                "Check that the storage is reachable, writable and not full, then try again.");
    }

    /** Loaded on first use: splits never need it. */
    private static final class Json {
        static final Gson GSON =
                new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create();
    }
}
