package org.spile.api.source;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.spile.api.data.Type;

/**
 * Which values of which rows to read.
 *
 * @param limit most rows to read; 0 for all
 * @param readAs by field, for a source that {@linkplain SourceSession#hasTypes has no types} of its own
 * @param transfer most rows to fetch at once
 */
public record Query(
        String object,
        List<Input> columns,
        Condition where,
        List<String> order,
        int limit,
        Map<String, Type> readAs,
        int transfer)
        implements Serializable {
    public static Query of(String object, List<Input> columns) {
        return new Query(object, columns, Condition.ALWAYS, List.of(), 0, Map.of(), Integer.MAX_VALUE);
    }

    public Query selecting(List<Input> others) {
        return new Query(object, others, where, order, limit, readAs, transfer);
    }

    /** After its own, those that it does not have yet. */
    public Query alsoSelecting(List<Input> more) {
        return selecting(
                Stream.concat(columns.stream(), more.stream()).distinct().toList());
    }

    public Query and(Condition condition) {
        return new Query(object, columns, Condition.all(where, condition), order, limit, readAs, transfer);
    }

    public Query orderedBy(List<String> fields) {
        return new Query(object, columns, where, fields, limit, readAs, transfer);
    }

    public Query first(int rows) {
        return new Query(object, columns, where, order, rows, readAs, transfer);
    }

    public Query readingAs(Map<String, Type> types) {
        return new Query(object, columns, where, order, limit, Map.copyOf(types), transfer);
    }

    public Query inPackagesOf(int rows) {
        return new Query(object, columns, where, order, limit, readAs, rows);
    }
}
