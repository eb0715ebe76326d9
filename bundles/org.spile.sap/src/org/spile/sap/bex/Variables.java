package org.spile.sap.bex;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.spile.api.SpileException;
import org.spile.api.source.Condition;
import org.spile.api.source.SelectOption;

/** A selection's condition as the values of a query's variables. */
final class Variables {
    private final List<SelectOption> options = new ArrayList<>();

    /** Throws for a selection on a field that is no variable. */
    Variables(Condition selection, Structure structure) {
        add(selection, "I");
        List<String> known =
                structure.variables().stream().map(Structure.Element::name).toList();
        options.stream()
                .map(SelectOption::field)
                .filter(field -> !known.contains(field))
                .findFirst()
                .ifPresent(field -> {
                    throw SpileException.invalid(
                            field + " is no variable of " + structure.name() + ", and BW selects only by those. "
                                    + (known.isEmpty()
                                            ? "Give the query one."
                                            : "Select by " + String.join(", ", known) + "."));
                });
    }

    Map<String, String> parameters() {
        Map<String, String> parameters = new LinkedHashMap<>();
        for (int n = 1; n <= options.size(); n++) {
            SelectOption option = options.get(n - 1);
            parameters.put("VAR_NAME_" + n, option.field());
            if (isSingleValue(option)) {
                parameters.put("VAR_VALUE_EXT_" + n, option.low());
            } else {
                parameters.put("VAR_SIGN_" + n, option.sign());
                parameters.put("VAR_OPERATOR_" + n, option.operator());
                parameters.put("VAR_VALUE_LOW_EXT_" + n, option.low());
                if (option.isInterval()) {
                    parameters.put("VAR_VALUE_HIGH_EXT_" + n, option.high());
                }
            }
        }
        return parameters;
    }

    /** What a variable's field holds. */
    String textOf(String variable) {
        return options.stream()
                .filter(option -> option.field().equals(variable))
                .map(option ->
                        isSingleValue(option) ? option.low() : option.toString().substring(variable.length() + 1))
                .collect(Collectors.joining("; "));
    }

    private void add(Condition condition, String sign) {
        if (condition instanceof Condition.All all) {
            all.parts().forEach(part -> add(part, sign));
        } else if (condition instanceof Condition.Not not) {
            add(not.negated(), "E");
        } else if (condition instanceof Condition.Any any) {
            any.parts().forEach(part -> addRow(part, sign, false));
        } else {
            addRow(condition, sign, false);
        }
    }

    private void addRow(Condition row, String sign, boolean negated) {
        if (row instanceof Condition.Not not) {
            addRow(not.negated(), sign, true);
        } else if (row instanceof Condition.In in) {
            in.values().forEach(value -> options.add(new SelectOption(in.field(), sign, "EQ", value, "")));
        } else if (row instanceof Condition.Matches matches) {
            options.add(new SelectOption(matches.field(), sign, negated ? "NP" : "CP", matches.pattern(), ""));
        } else if (row instanceof Condition.Compare compare) {
            options.add(new SelectOption(
                    compare.field(), sign, negated ? "NE" : compare.operator().name(), compare.value(), ""));
        } else if (row instanceof Condition.All bounds
                && bounds.parts().get(0) instanceof Condition.Compare low
                && bounds.parts().get(1) instanceof Condition.Compare high) {
            options.add(new SelectOption(low.field(), sign, negated ? "NB" : "BT", low.value(), high.value()));
        } else {
            throw SpileException.invalid("A BEx query can be selected only by its variables.");
        }
    }

    private static boolean isSingleValue(SelectOption option) {
        return option.sign().equals("I") && option.operator().equals("EQ");
    }
}
