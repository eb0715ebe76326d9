package org.spile.api.source;

import java.io.Serializable;
import java.util.List;

/** One row of an SAP select-option, with its values as the source stores them. */
public record SelectOption(String field, String sign, String operator, String low, String high)
        implements Serializable {
    public static final List<String> SIGNS = List.of("I", "E");
    public static final List<String> OPERATORS = List.of("EQ", "NE", "GT", "GE", "LT", "LE", "BT", "NB", "CP", "NP");

    public boolean isInterval() {
        return operator.equals("BT") || operator.equals("NB");
    }

    public boolean isPattern() {
        return operator.equals("CP") || operator.equals("NP");
    }

    Condition condition() {
        return switch (operator) {
            case "NE" -> compare(Condition.Operator.EQ, low).negate();
            case "BT" -> between();
            case "NB" -> between().negate();
            case "CP" -> new Condition.Matches(field, low);
            case "NP" -> new Condition.Matches(field, low).negate();
            default -> compare(Condition.Operator.valueOf(operator), low);
        };
    }

    private Condition between() {
        return Condition.all(compare(Condition.Operator.GE, low), compare(Condition.Operator.LE, high));
    }

    private Condition compare(Condition.Operator comparison, String value) {
        return new Condition.Compare(field, comparison, value);
    }

    /** As {@code --where} takes it. */
    @Override
    public String toString() {
        return field + " " + sign + " " + operator + " " + word(low) + (isInterval() ? " " + word(high) : "");
    }

    private static String word(String value) {
        return value.matches("[^\\s\"']+") ? value : '"' + value.replace("\"", "\"\"") + '"';
    }
}
