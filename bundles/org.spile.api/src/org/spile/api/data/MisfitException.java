package org.spile.api.data;

/** A writer's refusal of one value. The runtime adds the row's key. */
public final class MisfitException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final int row;
    private final String field;
    private final String value;

    /** @param reasonAndWayOn continues the sentence "the value ..." */
    public MisfitException(int row, String field, String value, String reasonAndWayOn) {
        super(reasonAndWayOn);
        this.row = row;
        this.field = field;
        this.value = value;
    }

    public String field() {
        return field;
    }

    public Misfit misfit() {
        return new Misfit(row, value, String.valueOf(getMessage()));
    }
}
