package org.spile.rules.sap;

import java.util.HashMap;
import java.util.Map;
import org.spile.api.SpileException;
import org.spile.api.data.Column;
import org.spile.api.source.Catalog;
import org.spile.api.source.Input;
import org.spile.api.source.SourceObject;

/** Resolves what a rule's option points at: {@code FIELD}, {@code TABLE-FIELD} or {@code 'constant'}. */
final class References {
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
            Column own = object.find(part.name())
                    .filter(found -> found.type().equals(part.type()))
                    .orElseThrow(() -> SpileException.invalid(object.name() + " has no field " + part.name() + " "
                            + part.type() + " with which to find its row in " + other.name() + "."));
            key.put(part.name(), new Input.Field(own.name()));
        }
        return new Input.Lookup(other.name(), key, field);
    }
}
