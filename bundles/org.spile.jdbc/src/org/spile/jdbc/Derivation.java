package org.spile.jdbc;

import java.sql.Types;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.spile.api.data.Column;
import org.spile.api.data.Kind;
import org.spile.api.data.Shape;
import org.spile.api.data.Type;
import org.spile.api.source.Condition;
import org.spile.api.source.Input;
import org.spile.api.source.SourceObject;

/** Builds a relation that is the result of a query on others, which may be such results themselves. */
public final class Derivation {
    /** One of the relations that it reads. */
    public record Part(String alias, Relation relation) {}

    private final Database database;
    private final Part base;
    private final Sql columns;
    private final Sql joins;
    private final List<Relation.Field> fields = new ArrayList<>();
    private Condition where = Condition.ALWAYS;
    private Optional<Relation> referrer = Optional.empty();
    private int joined;
    private boolean windowed;

    public Derivation(Database database, Relation relation) {
        this.database = database;
        base = new Part(Select.ALIAS, relation);
        columns = database.sql();
        joins = database.sql();
    }

    /** All rows of relations that have the same fields. */
    public static Relation union(Database database, List<Relation> parts) {
        Relation first = parts.get(0);
        Sql sql = database.sql().add("(");
        sql.each(
                        parts,
                        " UNION ALL ",
                        part -> sql.add("SELECT * FROM ")
                                .add(part.source(database.sql()))
                                .add(" u"))
                .add(")");
        return first.from(new Relation.Derived(
                sql,
                parts.stream().allMatch(part -> !part.tables().isEmpty())
                        ? parts.stream().flatMap(part -> part.tables().stream()).toList()
                        : List.of()));
    }

    public Part base() {
        return base;
    }

    /** To the row, if there is one, whose key has the value of a part's field. */
    public Part join(Relation other, String key, Part from, String field) {
        var part = new Part("p" + ++joined, other);
        joins.add(" LEFT JOIN ")
                .add(other.source(database.sql()))
                .add(" " + part.alias() + " ON ")
                .add(name(part, key))
                .add(" = ")
                .add(name(from, field));
        return part;
    }

    /** As they are. */
    public Derivation keep(List<Column> kept) {
        kept.forEach(column -> add(column, base.relation().field(column.name()), name(base, column.name())));
        return this;
    }

    public void add(Column column, Part part, String field) {
        add(column, part.relation().field(field), name(part, field));
    }

    /** NULL where the join has found no row. A key of 0 means "not assigned" and needs none. */
    public void addJoined(Column column, Part part, String field, Part from, String key) {
        String initial = column.type().shape() == Shape.TEXT
                ? "'" + StringUtils.defaultIfEmpty(column.type().initialValue(), " ") + "'"
                : "0";
        add(
                column,
                part.relation().field(field).lookedUp(),
                database.sql()
                        .add("COALESCE(")
                        .add(name(part, field))
                        .add(", CASE WHEN ")
                        .add(name(from, key))
                        .add(" = 0 THEN " + initial + " END)"));
    }

    /** Numbers the rows of each key from 1: by where a field's value is in a list, and then by other fields. */
    public void addNumber(
            String name, List<String> key, String field, List<String> sequence, List<String> then, boolean backwards) {
        String direction = backwards ? " DESC" : "";
        windowed = true;
        Sql sql = database.sql().add("ROW_NUMBER() OVER (");
        if (!key.isEmpty()) {
            sql.add("PARTITION BY ").each(key, ", ", part -> {
                String column = name(base, part).toString();
                sql.add(
                        base.relation().field(part).isCharacters()
                                ? database.dialect().exactly(column)
                                : column);
            });
        }
        sql.add(" ORDER BY CASE ").add(name(base, field));
        for (int i = 0; i < sequence.size(); i++) {
            sql.add(" WHEN ").value(sequence.get(i)).add(" THEN " + i);
        }
        sql.add(" END" + direction);
        then.forEach(next -> sql.add(", ").add(name(base, next)).add(direction));
        Type type = Type.of(Kind.INT8);
        add(
                Column.of(name, type),
                new Relation.Field(Column.of(name, type), name, type, Types.BIGINT, false, false),
                sql.add(")"));
    }

    /** @param condition on the base's fields */
    public Derivation where(Condition condition) {
        where = condition;
        return this;
    }

    /** Only the rows whose key another table refers to. */
    public Derivation referredToBy(Relation other, String field, String key) {
        referrer = Optional.of(other);
        return where(new Condition.InOther(
                new Input.Lookup(other.object().name(), Map.of(field, new Input.Field(key)), field), Condition.ALWAYS));
    }

    public Relation build(String name) {
        Relation relation = base.relation();
        Optional<String> address = database.dialect()
                .rowAddress()
                .filter(any -> !windowed && !relation.tables().isEmpty());
        Sql sql = database.sql()
                .add("(SELECT ")
                .add(columns)
                .add(address.map(column -> ", " + Select.ALIAS + "." + column).orElse(""))
                .add(Select.from(database, any -> referrer.orElse(relation), relation, joins, where))
                .add(")");
        return new Relation(
                new SourceObject(
                        name,
                        relation.object().description(),
                        fields.stream().map(Relation.Field::column).toList(),
                        "",
                        List.of()),
                relation.schema(),
                relation.sqlName(),
                true,
                List.copyOf(fields),
                "",
                "",
                Optional.of(new Relation.Derived(sql, address.isPresent() ? relation.tables() : List.of())));
    }

    private void add(Column column, Relation.Field like, Sql expression) {
        String alias = "C" + fields.size();
        columns.add(fields.isEmpty() ? "" : ", ").add(expression).add(" AS ").name(alias);
        Relation.Field described = like.describedAs(column);
        fields.add(new Relation.Field(
                column,
                alias,
                like.stored(),
                like.jdbcType(),
                like.nullable() || like.joined(),
                described.abap(),
                like.joined()));
    }

    private Sql name(Part part, String field) {
        return database.sql()
                .add(part.alias() + ".")
                .name(part.relation().field(field).sqlName());
    }
}
