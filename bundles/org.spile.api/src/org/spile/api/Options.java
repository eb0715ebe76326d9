package org.spile.api;

import java.io.Serializable;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/** Values for {@link Option}s, by key. */
public record Options(Map<String, String> values) implements Serializable {
    public static final Options NONE = new Options(Map.of());

    public Options {
        values = Collections.unmodifiableMap(new TreeMap<>(values));
    }

    public String text(Option option) {
        return values.getOrDefault(option.key(), option.defaultValue());
    }

    /** Empty if there is none. */
    public String text(String key) {
        return values.getOrDefault(key, "");
    }

    public boolean flag(Option option) {
        return Boolean.parseBoolean(text(option));
    }

    public int number(Option option) {
        return Integer.parseInt(text(option));
    }

    public Options with(Option option, String value) {
        Map<String, String> copy = new HashMap<>(values);
        copy.put(option.key(), value);
        return new Options(copy);
    }
}
