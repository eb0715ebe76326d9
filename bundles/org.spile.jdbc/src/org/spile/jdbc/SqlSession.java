package org.spile.jdbc;

import java.sql.PreparedStatement;
import java.sql.Types;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.spile.api.Context;
import org.spile.api.Endpoint;
import org.spile.api.data.BatchReader;
import org.spile.api.data.Column;
import org.spile.api.data.Kind;
import org.spile.api.data.Type;
import org.spile.api.source.Input;
import org.spile.api.source.Query;
import org.spile.api.source.SourceObject;
import org.spile.api.source.SourceSession;
import org.spile.api.source.Split;

/** A source session over JDBC. */
public final class SqlSession implements SourceSession {
    private final Database database;
    private final Schema schema;
    private final Map<String, Relation> relations = new HashMap<>();

    public SqlSession(Database database, Schema schema) {
        this.database = database;
        this.schema = schema;
    }

    /** Connects, and closes the connection again if the schema cannot be had. */
    public static SqlSession open(
            Endpoint endpoint,
            Context context,
            Consumer<String> step,
            BiFunction<Database, PlainSchema, Schema> describer) {
        Database database = Database.open(endpoint, context, step);
        try {
            step.accept("Find the schema");
            return new SqlSession(database, describer.apply(database, PlainSchema.of(database)));
        } catch (RuntimeException e) {
            database.close();
            throw e;
        }
    }

    @Override
    public String identity() {
        return schema.identity();
    }

    @Override
    public List<Entry> search(String pattern, int limit) {
        return schema.search(pattern, limit);
    }

    @Override
    public SourceObject describe(String name) {
        return relation(name).object();
    }

    @Override
    public List<Split> split(Query query, int readers) {
        if (readers < 2) {
            return List.of(Split.WHOLE);
        }
        Relation relation = relation(query.object());
        return database.attempt("split " + query.object(), () -> {
            Optional<List<Split>> byStorage = database.dialect().splitByStorage(database, relation, readers);
            return byStorage.isPresent() ? byStorage.get() : KeyRange.split(database, relation, query.where(), readers);
        });
    }

    @Override
    public BatchReader read(Query query, Split split) {
        var select = new Select(database, this::relation, relation(query.object()));
        return execute(
                query,
                select.write(query, split),
                query.columns().stream().map(select::fieldOf).toList(),
                split);
    }

    @Override
    public BatchReader group(Query query) {
        var select = new Select(database, this::relation, relation(query.object()));
        Type number = Type.of(Kind.INT8);
        var count = new Relation.Field(Column.of("COUNT", number), "", number, Types.BIGINT, false, false);
        return execute(
                query,
                select.writeGrouped(query),
                Stream.concat(query.columns().stream().map(select::fieldOf), Stream.of(count))
                        .toList(),
                Split.WHOLE);
    }

    private BatchReader execute(Query query, Sql sql, List<Relation.Field> fields, Split split) {
        List<Getters.Getter> getters = new ArrayList<>();
        for (int i = 0; i < fields.size(); i++) {
            boolean joined = i < query.columns().size() && query.columns().get(i) instanceof Input.Lookup;
            getters.add(Getters.of(fields.get(i), joined, database.dialect()));
        }
        List<Type> types = fields.stream().map(field -> field.column().type()).toList();
        String what = "read " + query.object();
        return database.attempt(what, () -> {
            Runnable afterwards = () -> {};
            if (split instanceof SqlSplit part) {
                part.begin(database);
                afterwards = () -> Database.quietly(() -> part.end(database));
            }
            PreparedStatement statement = database.prepare(sql);
            statement.setMaxRows(query.limit());
            return new ResultReader(statement, types, getters, failure -> database.failure(what, failure), afterwards);
        });
    }

    @Override
    public void close() {
        database.close();
    }

    private Relation relation(String name) {
        return relations.computeIfAbsent(name, schema::relation);
    }
}
