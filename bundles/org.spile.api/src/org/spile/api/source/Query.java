package org.spile.api.source;

import java.io.Serializable;
import java.util.List;

/** @param limit most rows to read; 0 for all */
public record Query(String object, List<Input> columns, Condition where, List<String> order, int limit)
        implements Serializable {
    public static Query of(String object, List<Input> columns) {
        return new Query(object, columns, Condition.ALWAYS, List.of(), 0);
    }

    public Query and(Condition condition) {
        return new Query(object, columns, Condition.all(where, condition), order, limit);
    }

    public Query orderedBy(List<String> fields) {
        return new Query(object, columns, where, fields, limit);
    }

    public Query first(int rows) {
        return new Query(object, columns, where, order, rows);
    }
}
