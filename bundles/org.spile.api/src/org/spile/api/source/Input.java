package org.spile.api.source;

import java.io.Serializable;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.spile.api.data.Column;

/** A value that can be had for each row of a source object. */
public sealed interface Input extends Serializable {
    /** One of the row's own fields. */
    record Field(String name) implements Input {}

    record Constant(String text) implements Input {}

    /**
     * A field of the one row of another object that has this key, in the same client; NULL if there is none.
     *
     * @param key a value for every key field but the client, so that a look-up never multiplies rows
     */
    record Lookup(String object, Map<String, Input> key, String field) implements Input {
        public Lookup {
            key = Collections.unmodifiableMap(new TreeMap<>(key));
        }
    }

    static List<Input> fields(List<Column> columns) {
        return columns.stream().<Input>map(column -> new Field(column.name())).toList();
    }
}
