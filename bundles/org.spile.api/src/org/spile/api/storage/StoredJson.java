package org.spile.api.storage;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import org.spile.api.SpileException;

/** Receipts and layouts as a target keeps them: JSON with a format version. The records' component names are its keys. */
public final class StoredJson {
    private static final String VERSION_KEY = "formatVersion";
    private static final int VERSION = 1;
    private static final Gson GSON =
            new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create();

    private StoredJson() {}

    public static String write(Object content) {
        var json = new JsonObject();
        json.addProperty(VERSION_KEY, VERSION);
        GSON.toJsonTree(content).getAsJsonObject().asMap().forEach(json::add);
        return GSON.toJson(json) + "\n";
    }

    /** A delta's state, as a receipt holds it. */
    public static <T> T readPointer(String state, Class<T> type) {
        return read(state, type, "The pointer in the newest receipt");
    }

    /** @param where names the text's place in a message */
    public static <T> T read(String text, Class<T> type, String where) {
        try {
            JsonObject json = JsonParser.parseString(text).getAsJsonObject();
            if (json.get(VERSION_KEY).getAsInt() <= VERSION) {
                return GSON.fromJson(json, type);
            }
        } catch (RuntimeException e) {
            throw SpileException.failed(
                    where + " is damaged, so the table's state is unknown. Restore it; nothing was changed.");
        }
        throw SpileException.failed(where + " was written by a newer Spile. Upgrade; nothing was changed.");
    }
}
