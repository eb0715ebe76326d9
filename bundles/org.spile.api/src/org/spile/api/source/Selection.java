package org.spile.api.source;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The select-options of a variant, in an order of their own: two selections are equal if they say the same. */
public record Selection(List<SelectOption> options) implements Serializable {
    public static final Selection ALL = new Selection(List.of());

    public Selection {
        options = options.stream()
                .distinct()
                .sorted(Comparator.comparing(SelectOption::toString))
                .toList();
    }

    /** Per field, a row must match an include, if there is one, and no exclude. */
    public Condition condition() {
        Map<String, List<SelectOption>> byField = new TreeMap<>();
        options.forEach(option -> byField.computeIfAbsent(option.field(), field -> new ArrayList<>())
                .add(option));
        List<Condition> parts = new ArrayList<>();
        for (List<SelectOption> rows : byField.values()) {
            anyOf(rows, "I").ifPresent(parts::add);
            anyOf(rows, "E").map(Condition::negate).ifPresent(parts::add);
        }
        return new Condition.All(parts);
    }

    /** Whether some field is given single values or intervals in both, none of which can meet. Asks no source. */
    public boolean isKnownApartFrom(Selection other) {
        return options.stream().map(SelectOption::field).distinct().anyMatch(field -> {
            List<SelectOption> own = included(field);
            List<SelectOption> others = other.included(field);
            return !own.isEmpty()
                    && !others.isEmpty()
                    && own.stream().allMatch(one -> others.stream().allMatch(each -> areApart(one, each)));
        });
    }

    private List<SelectOption> included(String field) {
        return options.stream()
                .filter(option -> option.field().equals(field) && option.sign().equals("I"))
                .toList();
    }

    private static boolean areApart(SelectOption one, SelectOption other) {
        if (one.operator().equals("EQ") && other.operator().equals("EQ")) {
            return !one.low().equals(other.low());
        }
        List<String> bounds = Stream.of(one, other)
                .filter(option -> option.operator().matches("EQ|BT"))
                .flatMap(option -> Stream.of(option.low(), option.isInterval() ? option.high() : option.low()))
                .toList();
        return bounds.size() == 4
                && bounds.stream()
                        .allMatch(bound -> bound.matches("\\d{" + one.low().length() + "}"))
                && (bounds.get(1).compareTo(bounds.get(2)) < 0 || bounds.get(3).compareTo(bounds.get(0)) < 0);
    }

    private static Optional<Condition> anyOf(List<SelectOption> rows, String sign) {
        List<Condition> alternatives = new ArrayList<>();
        List<String> singleValues = new ArrayList<>();
        for (SelectOption row : rows) {
            if (row.sign().equals(sign) && row.operator().equals("EQ")) {
                singleValues.add(row.low());
            } else if (row.sign().equals(sign)) {
                alternatives.add(row.condition());
            }
        }
        if (!singleValues.isEmpty()) {
            alternatives.add(new Condition.In(rows.get(0).field(), singleValues));
        }
        return alternatives.isEmpty() ? Optional.empty() : Optional.of(new Condition.Any(alternatives));
    }

    @Override
    public String toString() {
        if (options.isEmpty()) {
            return "all rows";
        }
        String first = options.stream().limit(3).map(SelectOption::toString).collect(Collectors.joining("; "));
        return options.size() <= 3 ? first : first + " and " + (options.size() - 3) + " more";
    }
}
