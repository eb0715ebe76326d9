package org.spile.jdbc;

import java.sql.Types;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.spile.api.data.Column;
import org.spile.api.data.Kind;
import org.spile.api.data.Shape;
import org.spile.api.data.Type;
import org.spile.api.source.SourceObject;

/**
 * A source object and how it lies in the database.
 *
 * @param client the value of {@link #clientField} to read; empty for all
 * @param query what it is read from in place of a table; empty for the table
 */
public record Relation(
        SourceObject object,
        String schema,
        String sqlName,
        boolean view,
        List<Field> fields,
        String clientField,
        String client,
        Optional<Derived> query) {
    /** @param tables those whose row addresses it shows, by which it can be split */
    record Derived(Sql sql, List<String> tables) {}

    public Relation(
            SourceObject object,
            String schema,
            String sqlName,
            boolean view,
            List<Field> fields,
            String clientField,
            String client) {
        this(object, schema, sqlName, view, fields, clientField, client, Optional.empty());
    }
    /**
     * @param stored the column's type in the database
     * @param jdbcType one of {@link Types}
     * @param abap whether blanks, the empty text and NULL all mean SAP's initial value
     * @param joined whether NULL means that a look-up found no row
     */
    public record Field(
            Column column, String sqlName, Type stored, int jdbcType, boolean nullable, boolean abap, boolean joined) {
        Field(Column column, String sqlName, Type stored, int jdbcType, boolean nullable, boolean abap) {
            this(column, sqlName, stored, jdbcType, nullable, abap, false);
        }

        Field lookedUp() {
            return new Field(column, sqlName, stored, jdbcType, nullable, abap, true);
        }

        boolean isCharacters() {
            return Set.of(
                            Types.CHAR,
                            Types.VARCHAR,
                            Types.LONGVARCHAR,
                            Types.CLOB,
                            Types.NCHAR,
                            Types.NVARCHAR,
                            Types.LONGNVARCHAR,
                            Types.NCLOB)
                    .contains(jdbcType);
        }

        boolean readsNullAsEmpty() {
            return isTrimmed() && !joined;
        }
        /** The same database column, as SAP's dictionary describes it. */
        public Field describedAs(Column described) {
            return new Field(
                    described,
                    sqlName,
                    stored,
                    jdbcType,
                    nullable,
                    stored.shape() == Shape.TEXT && described.type().shape() == Shape.TEXT);
        }

        /** The same database column, as a field of Spile's own table. */
        Field readAs(Column declared) {
            return new Field(declared, sqlName, stored, jdbcType, nullable, false);
        }

        /** NUMC and its like are digits, and stay as they are. */
        boolean isTrimmed() {
            return abap
                    && column.type().kind() != Kind.NUMC
                    && column.type().kind() != Kind.TIMS
                    && column.type().kind() != Kind.ACCP;
        }
    }

    public Field field(String name) {
        return fields.get(object.columns().indexOf(object.column(name)));
    }

    /** What goes after FROM. */
    Sql source(Sql sql) {
        return query.isEmpty()
                ? sql.table(schema, sqlName)
                : sql.add(query.get().sql());
    }

    /** The tables that its rows lie in, if that is known. */
    List<String> tables() {
        return query.map(Derived::tables).orElse(view ? List.of() : List.of(sqlName));
    }

    Relation from(Derived other) {
        return new Relation(object, schema, sqlName, true, fields, clientField, client, Optional.of(other));
    }

    /** @param other has the same fields, in the same order */
    public Relation describedAs(SourceObject other) {
        return new Relation(
                other,
                schema,
                sqlName,
                view,
                IntStream.range(0, fields.size())
                        .mapToObj(i -> {
                            Field field = fields.get(i);
                            return new Field(
                                    other.columns().get(i),
                                    field.sqlName,
                                    field.stored,
                                    field.jdbcType,
                                    field.nullable,
                                    field.abap,
                                    field.joined);
                        })
                        .toList(),
                clientField,
                client,
                query);
    }

    /** The result of a query that has this relation's columns, and some more. */
    Relation derived(String name, Sql sql, List<Field> more) {
        List<Field> all = Stream.concat(fields.stream(), more.stream()).toList();
        return new Relation(
                new SourceObject(
                        name,
                        object.description(),
                        all.stream().map(Field::column).toList(),
                        "",
                        List.of()),
                schema,
                sqlName,
                true,
                all,
                clientField,
                client,
                Optional.of(new Derived(sql, List.of())));
    }

    /** This relation without SAP's view of blanks. */
    Relation asStored() {
        List<Field> plain = fields.stream()
                .map(field ->
                        new Field(field.column, field.sqlName, field.stored, field.jdbcType, field.nullable, false))
                .toList();
        return new Relation(object, schema, sqlName, view, plain, clientField, client, query);
    }
}
