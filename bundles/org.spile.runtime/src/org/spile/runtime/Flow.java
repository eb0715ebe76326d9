package org.spile.runtime;

import java.io.Serializable;
import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.Nullable;
import org.spile.api.Options;
import org.spile.api.data.Column;
import org.spile.api.data.Type;
import org.spile.api.source.Input;
import org.spile.api.source.Query;

/**
 * How a query's rows become a table's rows.
 *
 * <p>Values are known by <em>slot</em>: first the query's columns, then each of {@code derived} in turn.
 *
 * @param key the query's columns that identify a row in messages
 * @param keyIsUnique whether that is the source's own key, and not just its first fields
 * @param steps one for each column of the table that a rule fills
 */
public record Flow(
        Query query,
        List<Type> queryTypes,
        List<Derived> derived,
        List<Integer> key,
        boolean keyIsUnique,
        List<Step> steps,
        List<Column> target)
        implements Serializable {
    /**
     * A small table that was read once, when the plan was made. With no key it is a constant.
     *
     * @param keySlots where each row's key comes from
     * @param types of the key fields and then of the value
     * @param rows as text, in the order of {@code types}
     */
    public record Derived(List<Integer> keySlots, List<Type> types, List<List<@Nullable String>> rows)
            implements Serializable {
        public Type type() {
            return types.get(types.size() - 1);
        }
    }

    /** @param nullIfUnfit whether a value that does not fit is logged and becomes NULL, rather than stopping the request */
    public record Step(
            String field, String rule, Options options, List<Integer> slots, Type result, boolean nullIfUnfit)
            implements Serializable {}

    /** The same flow for some of its rows. */
    Flow reading(Query narrowed) {
        return new Flow(narrowed, queryTypes, derived, key, keyIsUnique, steps, target);
    }

    /** Of a source field that is mapped. */
    public int slotOf(String field) {
        return IntStream.range(0, queryTypes.size())
                .filter(slot -> query.columns().get(slot) instanceof Input.Field own
                        && own.name().equalsIgnoreCase(field))
                .findFirst()
                .orElseThrow();
    }

    Type typeOf(int slot) {
        return slot < queryTypes.size()
                ? queryTypes.get(slot)
                : derived.get(slot - queryTypes.size()).type();
    }
}
