package org.spile.jdbc;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.spile.api.Context;
import org.spile.api.Endpoint;
import org.spile.api.SpileException;
import org.spile.api.data.Batch;
import org.spile.api.data.BatchReader;
import org.spile.api.source.ChangeLog;
import org.spile.api.source.Query;
import org.spile.api.source.SourceObject;
import org.spile.api.source.SourceSession;
import org.spile.api.source.Split;

/** A source session over JDBC. */
public class SqlSession implements SourceSession {
    private final Database database;
    private final Schema schema;
    private final Map<String, Relation> relations = new HashMap<>();

    public SqlSession(Database database, Schema schema) {
        this.database = database;
        this.schema = schema;
    }

    /** Connects, and closes the connection again if the schema cannot be had. */
    public static SourceSession open(
            Endpoint endpoint,
            Context context,
            Consumer<String> step,
            BiFunction<Database, PlainSchema, SourceSession> maker) {
        Database database = Database.open(endpoint, context, Database.Use.READ, step);
        try {
            step.accept("Find the schema");
            return maker.apply(database, PlainSchema.of(database));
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
        Relation relation = relation(query.object());
        return database.attempt("split " + query.object(), () -> {
            Optional<List<Split>> byStorage = database.dialect().splitByStorage(database, relation, readers);
            return byStorage.isPresent()
                    ? byStorage.get()
                    : KeyRange.split(database, this::relation, relation, query.where(), readers);
        });
    }

    @Override
    public BatchReader read(Query query, Split split) {
        return Selects.read(database, this::relation, query, split);
    }

    @Override
    public BatchReader group(Query query) {
        return group(query, List.of());
    }

    @Override
    public BatchReader group(Query query, List<String> measured) {
        return Selects.group(database, this::relation, query, measured);
    }

    @Override
    public Optional<String> highest(Query rows, String field, int skipped) {
        try (BatchReader reader = Selects.highest(database, this::relation, rows, field, skipped)) {
            Batch first = reader.next();
            return first == null || first.column(0).isNull(0)
                    ? Optional.empty()
                    : Optional.of(first.texts(0).get(0));
        }
    }

    @Override
    public ChangeLog changeLog(String object, List<String> carried, String owner) {
        TriggerDialect triggers = database.dialect()
                .triggers()
                .orElseThrow(() -> SpileException.invalid("Spile cannot write triggers for the database of "
                        + database.endpoint().label() + ". Choose another delta type."));
        return new SqlChangeLog(
                database, triggers, LogTable.of(database.dialect(), relation(object), carried, owner), this::register);
    }

    /** For reading one relation on a connection that stays its owner's. */
    public static SourceSession over(Database database, Relation relation) {
        var session = new SqlSession(database, PlainSchema.of(database));
        session.register(relation);
        return session;
    }

    /** Makes a relation known by its name, to this session only. */
    protected final void register(Relation relation) {
        relations.put(relation.object().name(), relation);
    }

    @Override
    public boolean isConnected() {
        return database.isUsable();
    }

    @Override
    public void endSnapshot() {
        database.endSnapshot();
    }

    @Override
    public void close() {
        database.close();
    }

    private Relation relation(String name) {
        return relations.computeIfAbsent(name, schema::relation);
    }
}
