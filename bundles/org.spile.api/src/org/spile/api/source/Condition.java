package org.spile.api.source;

import java.io.Serializable;
import java.util.List;
import org.spile.api.data.Values;

/**
 * Which rows to read. The logic is two-valued: a NULL fails every comparison, and so passes its negation. That is
 * what makes a condition and its negation cover every row once.
 */
public sealed interface Condition extends Serializable {
    Condition ALWAYS = new All(List.of());
    Condition NEVER = new Any(List.of());

    enum Operator {
        EQ,
        LT,
        LE,
        GT,
        GE;

        /** Whether the operator accepts this result of a {@code compareTo}. */
        public boolean accepts(int order) {
            return switch (this) {
                case EQ -> order == 0;
                case LT -> order < 0;
                case LE -> order <= 0;
                case GT -> order > 0;
                case GE -> order >= 0;
            };
        }
    }

    record All(List<Condition> parts) implements Condition {}

    record Any(List<Condition> parts) implements Condition {}

    record Not(Condition negated) implements Condition {}

    /** The value is in the text form of {@link Values}. */
    record Compare(String field, Operator operator, String value) implements Condition {}

    record In(String field, List<String> values) implements Condition {}

    /** SAP's pattern: {@code *} is any run, {@code +} one character, and {@code #} takes the next literally. */
    record Matches(String field, String pattern) implements Condition {}

    /** For searching: the text occurs in the field, in any letter case; {@code *} is any run. */
    record Contains(String field, String text) implements Condition {}

    /** For a source that reads by SQL. */
    record IsNull(String field) implements Condition {}

    /** The row that the look-up finds meets a condition on its own fields. For a source that reads by SQL. */
    record InOther(Input.Lookup other, Condition condition) implements Condition {}

    static Condition is(String field, String value) {
        return new Compare(field, Operator.EQ, value);
    }

    static Condition all(Condition... parts) {
        return new All(List.of(parts));
    }

    static Condition any(Condition... parts) {
        return new Any(List.of(parts));
    }

    default Condition negate() {
        return new Not(this);
    }
}
