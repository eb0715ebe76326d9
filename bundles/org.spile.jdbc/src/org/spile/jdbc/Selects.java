package org.spile.jdbc;

import java.sql.PreparedStatement;
import java.sql.Types;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.spile.api.SpileException;
import org.spile.api.data.Batch;
import org.spile.api.data.BatchReader;
import org.spile.api.data.Column;
import org.spile.api.data.Kind;
import org.spile.api.data.Type;
import org.spile.api.source.Condition;
import org.spile.api.source.Input;
import org.spile.api.source.Query;
import org.spile.api.source.Split;

/** Runs queries, and streams their results. */
final class Selects {
    private static final Type COUNT = Type.of(Kind.INT8);

    private Selects() {}

    static BatchReader read(Database database, Function<String, Relation> relations, Query query, Split split) {
        var select = new Select(database, relations, relations.apply(query.object()));
        return execute(
                database,
                query,
                select.write(query, split),
                query.columns().stream().map(select::fieldOf).toList(),
                split);
    }

    static BatchReader group(
            Database database, Function<String, Relation> relations, Query query, List<String> measured) {
        var select = new Select(database, relations, relations.apply(query.object()));
        var count = new Relation.Field(Column.of("COUNT", COUNT), "", COUNT, Types.BIGINT, false, false);
        return execute(
                database,
                query,
                select.writeGrouped(query, measured),
                Stream.concat(
                                query.columns().stream().map(select::fieldOf),
                                measured.isEmpty() ? Stream.of(count) : Stream.of(count, count))
                        .toList(),
                Split.WHOLE);
    }

    static BatchReader highest(
            Database database, Function<String, Relation> relations, Query rows, String field, int skipped) {
        var select = new Select(database, relations, relations.apply(rows.object()));
        Query query = rows.selecting(List.of(new Input.Field(field)))
                .and(new Condition.IsNull(field).negate())
                .first(1);
        if (skipped > 0 && database.dialect().page(skipped, 1).isEmpty()) {
            throw SpileException.invalid("Spile cannot page through the database of "
                    + database.endpoint().label() + ". Choose another delta type.");
        }
        return execute(
                database,
                query,
                select.writeDescending(query, skipped),
                List.of(select.fieldOf(query.columns().get(0))),
                Split.WHOLE);
    }

    private static BatchReader execute(
            Database database, Query query, Sql sql, List<Relation.Field> fields, Split split) {
        List<Getters.Getter> getters = fields.stream()
                .map(field -> Getters.of(field, database.dialect().hasRawText(database.endpoint())))
                .toList();
        List<Type> types = fields.stream().map(field -> field.column().type()).toList();
        String what = "read " + query.object();
        return database.attempt(what, () -> {
            if (split instanceof SqlSplit part) {
                part.begin(database);
                Optional<BatchReader> bulk = query.transfer() < Batch.ROWS
                        ? Optional.empty()
                        : part.bulkReader(database, query, sql, fields);
                if (bulk.isPresent()) {
                    return bulk.get();
                }
            }
            PreparedStatement statement = database.prepare(sql);
            statement.setMaxRows(query.limit());
            // JDBC forbids a fetch that is larger than the limit.
            int mostRows = query.limit() > 0 ? Math.min(query.transfer(), query.limit()) : query.transfer();
            return new ResultReader(
                    statement,
                    types,
                    getters,
                    failure -> database.failure(what, failure),
                    mostRows,
                    database.roundTrip());
        });
    }
}
