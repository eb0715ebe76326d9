package org.spile.api.delta;

import java.util.List;
import org.spile.api.Options;
import org.spile.api.SpileException;
import org.spile.api.data.Column;
import org.spile.api.source.SourceObject;

/**
 * How an extractor uses its delta type.
 *
 * @param fields as they follow the type's id
 * @param carried the source fields outside the key that a deleted row must still have: those that select or partition
 * @param target tells this extractor's target from any other; empty without a connection
 */
public record Setting(
        SourceObject object,
        List<String> fields,
        Options options,
        List<String> carried,
        boolean updating,
        String target) {
    public void requireKey(Delta delta) {
        if (object.key().isEmpty()) {
            throw SpileException.invalid("The delta type '" + delta.id() + "' needs a key, and " + object.name()
                    + " has none. Load it in full.");
        }
    }

    public Column onlyField(Delta delta) {
        if (fields.size() != 1) {
            throw SpileException.invalid(
                    "The delta type '" + delta.id() + "' takes one field. Write it like " + delta.id() + ":FIELD.");
        }
        return object.column(fields.get(0));
    }
}
