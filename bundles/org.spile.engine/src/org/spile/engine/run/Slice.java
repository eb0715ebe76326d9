package org.spile.engine.run;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.spile.api.data.Type;
import org.spile.api.data.Values;
import org.spile.api.source.SelectOption;
import org.spile.api.source.Selection;

/** A selection as the generator makes them: of one field, from a value on and before another. Either end may be open. */
record Slice(String field, Optional<String> from, Optional<String> before) {
    static Optional<Slice> of(Selection selection) {
        List<SelectOption> options = selection.options();
        boolean bounds = !options.isEmpty()
                && options.stream()
                        .allMatch(option -> option.operator().equals("GE")
                                && option.field().equals(options.get(0).field()))
                && options.stream().map(SelectOption::sign).distinct().count() == options.size();
        return bounds
                ? Optional.of(new Slice(options.get(0).field(), bound(options, "I"), bound(options, "E")))
                : Optional.empty();
    }

    /** Those of the selections that follow each other, each starting where the last one ends, from an open end on. */
    static List<Selection> chain(List<Selection> selections) {
        Map<List<Object>, Selection> byStart = new HashMap<>();
        selections.forEach(selection -> of(selection)
                .ifPresent(slice ->
                        byStart.putIfAbsent(List.of(slice.from.isEmpty() ? "" : slice.field, slice.from), selection)));
        List<Selection> chain = new ArrayList<>();
        for (Optional<Selection> next = Optional.ofNullable(byStart.remove(List.of("", Optional.empty())));
                next.isPresent(); ) {
            chain.add(next.get());
            Slice slice = of(next.get()).orElseThrow();
            next = slice.before.map(end -> byStart.remove(List.of(slice.field, slice.before)));
        }
        return chain;
    }

    /** Whether every row is in one of a chain's slices. */
    static boolean isClosed(List<Selection> chain) {
        return !chain.isEmpty()
                && of(chain.get(chain.size() - 1)).flatMap(Slice::before).isEmpty();
    }

    /** Whether its end lies, in any database and any collation, at or before the other's start. */
    boolean isKnownToPrecede(Slice other, Type type) {
        if (!field.equals(other.field) || before.isEmpty() || other.from.isEmpty()) {
            return false;
        }
        return before.equals(other.from) || isKnownAscending(before.get(), other.from.get(), type);
    }

    static boolean isKnownAscending(String low, String high, Type type) {
        if (type.shape().isBytes()) {
            return low.length() == high.length()
                    && StringUtils.containsOnly(low + high, "0123456789")
                    && low.compareTo(high) <= 0;
        }
        return Values.parse(type.shape(), low)
                .flatMap(first -> Values.parse(type.shape(), high).map(second -> Values.compare(first, second) <= 0))
                .orElse(false);
    }

    private static Optional<String> bound(List<SelectOption> options, String sign) {
        return options.stream()
                .filter(option -> option.sign().equals(sign))
                .map(SelectOption::low)
                .findFirst();
    }
}
