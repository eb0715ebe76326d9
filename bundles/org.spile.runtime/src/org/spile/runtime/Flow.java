package org.spile.runtime;

import java.io.Serializable;
import java.util.List;
import java.util.stream.IntStream;
import org.spile.api.data.Column;
import org.spile.api.data.PackedRows;
import org.spile.api.data.Type;
import org.spile.api.rule.Recipe;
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
     * @param rows the key fields, and then the value
     */
    public record Derived(List<Integer> keySlots, PackedRows rows) implements Serializable {
        public Type type() {
            return rows.types().get(keySlots.size());
        }
    }

    /** @param nullIfUnfit whether a value that does not fit is logged and becomes NULL, rather than stopping the request */
    public record Step(
            String field, Recipe recipe, List<Integer> slots, List<PackedRows> tables, Type result, boolean nullIfUnfit)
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
