package org.spile.api.data;

import org.eclipse.jdt.annotation.Nullable;
import org.spile.api.SpileException;

/** A writer's refusal of one value. The runtime adds the row's key. */
public final class MisfitException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final int row;
    private final String field;
    private final @Nullable String value;

    /** @param reasonAndWayOn continues the sentence "the value ..." */
    public MisfitException(int row, String field, @Nullable String value, String reasonAndWayOn) {
        super(reasonAndWayOn);
        this.row = row;
        this.field = field;
        this.value = value;
    }

    public int row() {
        return row;
    }

    /** @param key identifies the row */
    public SpileException inRow(String key) {
        return SpileException.failed(Misfit.describe(field, key, value, String.valueOf(getMessage())));
    }
}
