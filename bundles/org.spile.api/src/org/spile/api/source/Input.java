package org.spile.api.source;

import java.io.Serializable;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.spile.api.SpileException;
import org.spile.api.data.Column;
import org.spile.api.data.Type;

/** A value that can be had for each row of a source object. */
public sealed interface Input extends Serializable {
    /** One of the row's own fields. */
    record Field(String name) implements Input {}

    record Constant(String text) implements Input {}

    /**
     * A field of the one row of another object that has this key, in the same client; NULL if there is none.
     *
     * @param key values for fields that find one row at most, which the planner makes sure of
     * @param header whether the other object gains rows along with this one, so that both must be read at one moment
     */
    record Lookup(String object, Map<String, Input> key, String field, boolean header) implements Input {
        public Lookup {
            key = Collections.unmodifiableMap(new TreeMap<>(key));
        }

        public Lookup(String object, Map<String, Input> key, String field) {
            this(object, key, field, false);
        }
    }

    /** The first of some look-ups that finds a text which is not blank. They differ only in constants, such as a language. */
    record FirstText(List<Lookup> lookups) implements Input {}

    default Type type(SourceObject object, Catalog catalog) {
        if (this instanceof FirstText text) {
            return text.lookups().get(0).type(object, catalog);
        } else if (this instanceof Lookup lookup) {
            return catalog.describe(lookup.object()).column(lookup.field()).type();
        }
        return this instanceof Field field ? object.column(field.name()).type() : Type.STRING;
    }

    /** The client that a row of the object belongs to. Throws if nobody can say. */
    static Input client(SourceObject object, Catalog catalog) {
        return catalog.client()
                .<Input>map(Constant::new)
                .or(() -> object.clientField().map(column -> new Field(column.name())))
                .orElseThrow(() -> SpileException.invalid(object.name()
                        + " has no client, so it cannot look into the tables of one. Use a source with one client."));
    }

    static List<Input> named(Collection<String> fields) {
        return fields.stream().<Input>map(Field::new).toList();
    }

    static List<Input> fields(List<Column> columns) {
        return named(Column.names(columns));
    }
}
