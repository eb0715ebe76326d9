package org.spile.rules.sap;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.spile.api.SpileException;
import org.spile.api.data.Column;
import org.spile.api.data.Shape;
import org.spile.api.data.Type;
import org.spile.api.source.Catalog;
import org.spile.api.source.Input;
import org.spile.api.source.Query;
import org.spile.api.source.SourceObject;

/** Resolves what a rule's option points at: {@code FIELD}, {@code TABLE-FIELD} or {@code 'constant'}. */
final class References {
    static final String COMPANY_CODES = "T001";

    private References() {}

    static Input resolve(String reference, SourceObject object, Catalog catalog) {
        if (reference.matches("'.*'")) {
            return new Input.Constant(reference.substring(1, reference.length() - 1));
        }
        int dash = reference.indexOf('-');
        if (dash < 0 || object.find(reference).isPresent()) {
            return new Input.Field(object.column(reference).name());
        }
        SourceObject other = catalog.describe(reference.substring(0, dash));
        String field = other.column(reference.substring(dash + 1)).name();
        if (other.name().equals(object.name())) {
            return new Input.Field(field);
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
        boolean header = Input.fields(object.key()).containsAll(key.values())
                && !other.name().equals(COMPANY_CODES);
        return new Input.Lookup(other.name(), key, field, header);
    }

    /** For a code that the rule looks up, and so finds out if it is misspelt: that may go without quotes. */
    static Input code(String reference, SourceObject object, Catalog catalog) {
        boolean bare = object.find(reference).isEmpty() && reference.matches("[^'-]+|\\d{4}-\\d\\d-\\d\\d");
        return bare ? new Input.Constant(reference) : resolve(reference, object, catalog);
    }

    static Optional<Input> namesake(Column part, SourceObject object) {
        return object.find(part.name())
                .filter(found -> found.type().equals(part.type()))
                .map(own -> new Input.Field(own.name()));
    }

    /** The client field and then these fields of one of SAP's customizing tables. */
    static Query customizing(Catalog catalog, String table, String... fields) {
        SourceObject object = catalog.describe(table);
        Stream<String> names = Stream.concat(Stream.of("MANDT"), Stream.of(fields));
        return Query.of(table, Input.fields(names.map(object::column).toList()));
    }

    static boolean isDate(Type type) {
        return type.shape() == Shape.DATE || type.shape() == Shape.TEXT;
    }
}
