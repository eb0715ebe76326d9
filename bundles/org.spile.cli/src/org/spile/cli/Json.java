package org.spile.cli;

import com.google.gson.GsonBuilder;
import java.util.LinkedHashMap;
import java.util.Map;
import org.spile.model.workspace.Key;

/** Results for programs. */
final class Json {
    private Json() {}

    /** From keys and values in turn, in that order. */
    static Map<String, Object> object(Object... keysAndValues) {
        Map<String, Object> object = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            object.put((String) keysAndValues[i], keysAndValues[i + 1]);
        }
        return object;
    }

    /** One that says which of the workspace's objects it is about. */
    static Map<String, Object> about(Key key, Object... keysAndValues) {
        Map<String, Object> object = object("kind", key.kind().noun(), "name", key.name());
        object.putAll(object(keysAndValues));
        return object;
    }

    static String of(Object result) {
        return new GsonBuilder()
                .setPrettyPrinting()
                .disableHtmlEscaping()
                .serializeNulls()
                .create()
                .toJson(result);
    }
}
