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

    /** A test of one of the row's own fields. */
    sealed interface OnField extends Condition {
        String field();
    }

    record All(List<Condition> parts) implements Condition {}

    record Any(List<Condition> parts) implements Condition {}

    record Not(Condition negated) implements Condition {}

    /** The value is in the text form of {@link Values}. */
    record Compare(String field, Operator operator, String value) implements OnField {}

    record In(String field, List<String> values) implements OnField {}

    /** SAP's pattern: {@code *} is any run, {@code +} one character, and {@code #} takes the next literally. */
    record Matches(String field, String pattern) implements OnField {}

    /** For searching: the text occurs in the field, in any letter case; {@code *} is any run. */
    record Contains(String field, String text) implements OnField {}

    /** For a source that reads by SQL. */
    record IsNull(String field) implements OnField {}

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

    /** Whether the field may have a say in it. */
    default boolean dependsOn(String name) {
        if (this instanceof All all) {
            return all.parts().stream().anyMatch(part -> part.dependsOn(name));
        } else if (this instanceof Any any) {
            return any.parts().stream().anyMatch(part -> part.dependsOn(name));
        } else if (this instanceof Not not) {
            return not.negated().dependsOn(name);
        }
        return !(this instanceof OnField test) || test.field().equalsIgnoreCase(name);
    }

    default Condition negate() {
        return new Not(this);
    }
}
