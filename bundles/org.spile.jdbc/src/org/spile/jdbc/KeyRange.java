package org.spile.jdbc;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.spile.api.data.Shape;
import org.spile.api.source.Condition;
import org.spile.api.source.Split;

/** A range of a table's key, in the database's own order: the split that works everywhere. */
record KeyRange(Condition condition) implements SqlSplit {
    private static final long ROWS_PER_SPLIT = 100_000;

    @Override
    public void restrict(Database database, Sql sql, Relation relation) {
        new Where(database, sql, relation.asStored()).write(condition);
    }

    static List<Split> split(
            Database database, Function<String, Relation> relations, Relation relation, Condition where, int readers)
            throws SQLException {
        List<Relation.Field> key = relation.fields().stream()
                .filter(field -> field.column().key())
                // With one client, the next field is the first by which an index can narrow.
                .filter(field ->
                        relation.client().isEmpty() || !field.column().name().equals(relation.clientField()))
                .takeWhile(field -> field.stored().shape() == Shape.TEXT
                        || field.stored().shape().isExactNumber())
                .toList();
        if (readers < 2
                || key.isEmpty()
                || relation.view()
                || database.dialect().page(1, 1).isEmpty()) {
            return List.of(Split.WHOLE);
        }
        Sql from = Select.from(database, relations, relation, database.sql(), where);
        long rows = Long.parseLong(database.firstRow(database.sql()
                        .add("SELECT " + database.dialect().countAll())
                        .add(from))
                .get(0));
        long count = Math.min(readers, rows / ROWS_PER_SPLIT);
        Sql names = database.sql();
        names.each(key, ", ", field -> names.name(field.sqlName()));

        Sql client = database.sql();
        if (!relation.client().isEmpty()) {
            client.name(relation.field(relation.clientField()).sqlName()).add(", ");
        }
        // Each range excludes all before it, so they cover every row once whatever the bounds are.
        List<Split> splits = new ArrayList<>();
        Condition rest = Condition.ALWAYS;
        for (long i = 1; i < count; i++) {
            List<String> bound = database.firstRow(database.sql()
                    .add("SELECT ")
                    .add(names)
                    .add(from)
                    .add(" ORDER BY ")
                    .add(client)
                    .add(names)
                    .add(database.dialect().page(rows * i / count, 1).orElseThrow()));
            if (!bound.isEmpty() && !bound.contains("")) {
                Condition before = before(key, bound, 0);
                splits.add(new KeyRange(Condition.all(rest, before)));
                rest = Condition.all(rest, before.negate());
            }
        }
        splits.add(new KeyRange(rest));
        return splits;
    }

    /** "a <= x AND (a < x OR ...)": in this form, and negated, an index can serve it. */
    private static Condition before(List<Relation.Field> key, List<String> bound, int position) {
        String field = key.get(position).column().name();
        Condition less = new Condition.Compare(field, Condition.Operator.LT, bound.get(position));
        if (position == key.size() - 1) {
            return less;
        }
        return Condition.all(
                new Condition.Compare(field, Condition.Operator.LE, bound.get(position)),
                Condition.any(less, before(key, bound, position + 1)));
    }
}
