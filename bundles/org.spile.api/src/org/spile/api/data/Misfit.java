package org.spile.api.data;

import java.io.Serializable;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A value that could not be had. Its row stays NULL in the vector, and the runtime decides what follows.
 *
 * @param reason continues the sentence "the value ..."
 */
public record Misfit(int row, String value, String reason, Cause cause) implements Serializable {
    public enum Cause {
        /** Its type cannot hold it. */
        TYPE,
        /** A rule lacks a row of another table, such as a rate. */
        REFERENCE,
        /** A routine has thrown. */
        ROUTINE
    }

    public static String describe(String field, String key, @Nullable String value, String reason) {
        return "Field " + field + " of the row " + key + ": the value " + Values.quote(value) + " " + reason + ".";
    }
}
