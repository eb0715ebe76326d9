package org.spile.jdbc;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import org.spile.api.SpileException;
import org.spile.api.source.Condition;
import org.spile.api.source.Input;
import org.spile.api.source.Query;
import org.spile.api.source.Split;

/** Writes a {@link Query} as SQL. Look-ups become outer joins, one for each object and key. */
final class Select {
    static final String ALIAS = "t";

    /** Of what is read as text and is none in the database, such as a UUID. */
    private static final int GUESSED_BYTES = 40;

    private record Join(String object, Map<String, Input> key) {}

    private final Database database;
    private final Function<String, Relation> relations;
    private final Relation main;
    private final Sql joinClauses;
    private final Map<Join, String> aliases = new HashMap<>();

    Select(Database database, Function<String, Relation> relations, Relation main) {
        this.database = database;
        this.relations = relations;
        this.main = main;
        joinClauses = database.sql();
    }

    Sql write(Query query, Split split) {
        Sql sql = database.sql().add("SELECT ");
        sql.each(query.columns(), ", ", input -> sql.add(expression(input)));
        sql.add(from(database, relations, main, joinClauses, query.where()));
        if (split instanceof SqlSplit part) {
            part.restrict(database, sql.add(" AND "), main);
        }
        if (!query.order().isEmpty()) {
            sql.add(" ORDER BY ").each(query.order(), ", ", field -> sql.add(column(ALIAS, main.field(field))));
        }
        return limited(sql, query);
    }

    /** The query's one column, from the top, after so many rows. */
    Sql writeDescending(Query query, int skipped) {
        return write(query.first(0), Split.WHOLE)
                .add(" ORDER BY ")
                .add(expression(query.columns().get(0)))
                .add(" DESC")
                .add(database.dialect().page(skipped, 1).orElse(""));
    }

    Sql writeGrouped(Query query, List<String> measured) {
        Sql groups = database.sql();
        groups.each(query.columns(), ", ", input -> groups.add(expression(input)));
        Sql from = from(database, relations, main, joinClauses, query.where());
        if (query.columns().isEmpty()) {
            return database.sql().add("SELECT " + database.dialect().countAll()).add(from);
        }
        return limited(
                database.sql()
                        .add("SELECT ")
                        .add(groups)
                        .add(", " + database.dialect().countAll())
                        .add(totalBytes(measured))
                        .add(from)
                        .add(" GROUP BY ")
                        .add(groups)
                        .add(" ORDER BY ")
                        .add(groups),
                query);
    }

    private Sql totalBytes(List<String> measured) {
        Sql sql = database.sql();
        if (!measured.isEmpty()) {
            sql.add(", SUM(")
                    .each(measured, " + ", name -> {
                        Relation.Field field = main.field(name);
                        if (field.isCharacters()) {
                            sql.add("COALESCE("
                                    + database.dialect()
                                            .bytes(column(ALIAS, field).toString()) + ", 0)");
                        } else {
                            sql.add(String.valueOf(GUESSED_BYTES));
                        }
                    })
                    .add(")");
        }
        return sql;
    }

    private Sql limited(Sql sql, Query query) {
        return query.limit() > 0
                ? sql.add(database.dialect().page(0, query.limit()).orElse(""))
                : sql;
    }

    /** FROM and WHERE, with the client. */
    static Sql from(
            Database database, Function<String, Relation> relations, Relation relation, Sql joins, Condition where) {
        Sql sql = database.sql()
                .add(" FROM ")
                .add(relation.source(database.sql()))
                .add(" " + ALIAS)
                .add(joins)
                .add(" WHERE ");
        Condition client = relation.client().isEmpty()
                ? Condition.ALWAYS
                : Condition.is(relation.clientField(), relation.client());
        new Where(database, sql, relation.asStored()).write(client);
        new Where(database, sql.add(" AND "), relation, ALIAS, relations).write(where);
        return sql;
    }

    Relation.Field fieldOf(Input input) {
        if (input instanceof Input.FirstText text) {
            return fieldOf(text.lookups().get(0));
        }
        return input instanceof Input.Lookup lookup
                ? relations.apply(lookup.object()).field(lookup.field()).lookedUp()
                : main.field(((Input.Field) input).name());
    }

    private Sql expression(Input input) {
        if (input instanceof Input.Constant constant) {
            return database.sql().value(constant.text());
        }
        if (input instanceof Input.FirstText text) {
            Sql sql = database.sql().add("COALESCE(");
            return sql.each(
                            text.lookups(),
                            ", ",
                            lookup -> sql.add("NULLIF(RTRIM(")
                                    .add(column(join(lookup), fieldOf(lookup)))
                                    .add("), '')"))
                    .add(")");
        }
        if (!(input instanceof Input.Lookup lookup)) {
            return column(ALIAS, fieldOf(input));
        }
        String alias = join(lookup);
        Relation.Field field = fieldOf(input);
        if (!field.abap() || !field.nullable() || lookup.key().isEmpty()) {
            return column(alias, field);
        }
        // NULL is to mean "no such row", not "a row whose field was never filled".
        Relation.Field anyKey = relations
                .apply(lookup.object())
                .field(lookup.key().keySet().iterator().next());
        return database.sql()
                .add("CASE WHEN ")
                .add(column(alias, anyKey))
                .add(" IS NOT NULL THEN COALESCE(")
                .add(column(alias, field))
                .add(", ' ') END");
    }

    private String join(Input.Lookup lookup) {
        var join = new Join(lookup.object(), lookup.key());
        if (!aliases.containsKey(join)) {
            // First, because a key may itself come from a join.
            Map<String, Sql> values = new TreeMap<>();
            lookup.key().forEach((field, value) -> values.put(field, expression(value)));
            Relation other = relations.apply(lookup.object());
            if (!other.clientField().isEmpty()) {
                values.put(other.clientField(), client(other));
            }
            String alias = "j" + aliases.size();
            aliases.put(join, alias);
            joinClauses
                    .add(" LEFT JOIN ")
                    .table(other.schema(), other.sqlName())
                    .add(" " + alias + " ON 1 = 1");
            values.forEach((field, value) -> joinClauses
                    .add(" AND ")
                    .add(column(alias, other.field(field)))
                    .add(" = ")
                    .add(value));
        }
        return Objects.requireNonNull(aliases.get(join));
    }

    private Sql client(Relation other) {
        if (!other.client().isEmpty()) {
            return database.sql().value(other.client());
        }
        if (main.clientField().isEmpty()) {
            throw SpileException.invalid(main.object().name() + " has no client, so it cannot look into "
                    + other.object().name() + " of all clients. Use a source with one client.");
        }
        return column(ALIAS, main.field(main.clientField()));
    }

    private Sql column(String alias, Relation.Field field) {
        return database.sql().add(alias + ".").name(field.sqlName());
    }
}
