package org.spile.runtime;

import java.io.Serializable;
import org.spile.api.SpileException;
import org.spile.api.data.Misfit;

/**
 * A value that its target field cannot get.
 *
 * @param key such as {@code BUKRS='1000', BELNR='0100000001'}
 */
public record Unfit(String key, String field, Misfit misfit, boolean nullIfUnfit) implements Serializable {
    public String describe() {
        return Misfit.describe(field, key, misfit.value(), misfit.reason());
    }

    public SpileException toException() {
        String orNull =
                "or let such values become NULL (" + field + ".unfit=null). 'spile check --data' counts them all.";
        return SpileException.failed(describe()
                + switch (misfit.cause()) {
                    case TYPE -> " Correct it in the source, give the field a wider or a text type, " + orNull;
                    case REFERENCE -> " Add what is missing in the source, " + orNull;
                    case ROUTINE -> " Mend the routine, or let it skip() such rows.";
                });
    }
}
