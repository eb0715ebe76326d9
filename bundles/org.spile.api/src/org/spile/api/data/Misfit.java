package org.spile.api.data;

import org.eclipse.jdt.annotation.Nullable;

/**
 * A value that its type cannot hold. Its row stays NULL in the vector, and the runtime decides what follows.
 *
 * @param reason continues the sentence "the value ..."
 */
public record Misfit(int row, String value, String reason) {
    public static String describe(String field, String key, @Nullable String value, String reason) {
        return "Field " + field + " of the row " + key + ": the value " + Values.quote(value) + " " + reason + ".";
    }
}
