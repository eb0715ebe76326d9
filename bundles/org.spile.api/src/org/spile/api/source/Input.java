package org.spile.api.source;

import java.io.Serializable;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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

    /** Resolves {@code FIELD}, {@code TABLE-FIELD} or {@code 'constant'}. */
    static Input reference(String reference, SourceObject object, Catalog catalog) {
        if (reference.matches("'.*'")) {
            return new Constant(reference.substring(1, reference.length() - 1));
        }
        int dash = reference.indexOf('-');
        if (dash < 0 || object.find(reference).isPresent()) {
            return new Field(object.column(reference).name());
        }
        SourceObject other = catalog.describe(reference.substring(0, dash));
        String field = other.column(reference.substring(dash + 1)).name();
        if (other.name().equals(object.name())) {
            return new Field(field);
        }
        if (other.key().isEmpty()) {
            throw SpileException.invalid(other.name() + " has no key, so a row of " + object.name()
                    + " cannot be matched to one of its rows.");
        }
        // The dictionary does not give the join. Only the whole key, field for field, leaves no doubt.
        Map<String, Input> key = new HashMap<>();
        for (Column part : other.businessKey()) {
            key.put(
                    part.name(),
                    namesake(part, object)
                            .orElseThrow(() -> SpileException.invalid(object.name() + " has no field " + part.name()
                                    + " " + part.type() + " with which to find its row in " + other.name() + ".")));
        }
        // Company codes are in the key of most documents, and are customizing all the same.
        return new Lookup(
                other.name(),
                key,
                field,
                fields(object.key()).containsAll(key.values()) && !other.name().equals("T001"));
    }

    /** The object's field of the same name and type. */
    static Optional<Input> namesake(Column column, SourceObject object) {
        return object.find(column.name())
                .filter(found -> found.type().equals(column.type()))
                .map(own -> new Field(own.name()));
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
