package org.spile.jdbc;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.spile.api.SpileException;
import org.spile.api.data.Decimals;
import org.spile.api.data.Values;
import org.spile.api.source.Condition;
import org.spile.api.source.Input;
import org.spile.api.source.LikePattern;

/** Writes a two-valued {@link Condition} in three-valued SQL, by pushing negation down to the comparisons. */
final class Where {
    /** Oracle's limit for one IN list. */
    private static final int LIST_SIZE = 1000;

    private final Sql sql;
    private final Relation relation;

    private final Database database;
    private final String alias;
    private final Function<String, Relation> relations;

    /** For a condition on the relation's own fields. */
    Where(Database database, Sql sql, Relation relation) {
        this(database, sql, relation, Select.ALIAS, any -> relation);
    }

    Where(Database database, Sql sql, Relation relation, String alias, Function<String, Relation> relations) {
        this.database = database;
        this.sql = sql;
        this.relation = relation;
        this.alias = alias;
        this.relations = relations;
    }

    void write(Condition condition) {
        write(condition, false);
    }

    private void write(Condition condition, boolean negated) {
        if (condition instanceof Condition.Not not) {
            write(not.negated(), !negated);
        } else if (condition instanceof Condition.All all) {
            junction(all.parts(), !negated, negated);
        } else if (condition instanceof Condition.Any any) {
            junction(any.parts(), negated, negated);
        } else if (condition instanceof Condition.Compare compare) {
            compare(relation.field(compare.field()), compare.operator(), compare.value(), negated);
        } else if (condition instanceof Condition.In in) {
            list(relation.field(in.field()), in.values(), negated);
        } else if (condition instanceof Condition.IsNull isNull) {
            name(relation.field(isNull.field())).add(negated ? " IS NOT NULL" : " IS NULL");
        } else if (condition instanceof Condition.InOther other) {
            exists(other, negated);
        } else if (condition instanceof Condition.Matches matches) {
            Relation.Field field = relation.field(matches.field());
            var pattern = LikePattern.of(matches.pattern());
            test(
                    field,
                    pattern.matches(initial(field)),
                    negated,
                    () -> name(field)
                            .add(negated ? " NOT LIKE " : " LIKE ")
                            .value(database.dialect().likePattern(pattern.sql()))
                            .add(" ESCAPE '#'"));
        } else if (condition instanceof Condition.Contains contains) {
            Relation.Field field = relation.field(contains.field());
            String pattern = LikePattern.of("*" + contains.text().replaceAll("[#+]", "#$0") + "*")
                    .sql();
            test(field, false, negated, () -> {
                sql.add("UPPER(");
                name(field)
                        .add(negated ? ") NOT LIKE UPPER(" : ") LIKE UPPER(")
                        .value(database.dialect().likePattern(pattern))
                        .add(") ESCAPE '#'");
            });
        }
    }

    private void exists(Condition.InOther condition, boolean negated) {
        Relation other = relations.apply(condition.other().object());
        var inner = new Where(database, sql, other, "h", relations);
        sql.add(negated ? "NOT EXISTS (SELECT 1 FROM " : "EXISTS (SELECT 1 FROM ")
                .add(other.source(database.sql()))
                .add(" h WHERE ");
        Map<String, Input> key = new TreeMap<>(condition.other().key());
        if (!other.clientField().isEmpty() && !relation.clientField().isEmpty()) {
            key.put(other.clientField(), new Input.Field(relation.clientField()));
        } else if (!other.client().isEmpty()) {
            inner.name(other.field(other.clientField()))
                    .add(" = ")
                    .value(other.client())
                    .add(" AND ");
        }
        key.forEach((field, own) -> {
            inner.name(other.field(field)).add(" = ");
            name(relation.field(((Input.Field) own).name())).add(" AND ");
        });
        inner.write(condition.condition());
        sql.add(")");
    }

    /** Parts of parts are written flat: databases limit the depth of an expression. */
    private void junction(List<Condition> parts, boolean and, boolean negated) {
        if (parts.isEmpty()) {
            sql.add(and ? "1 = 1" : "1 = 0");
        } else if (parts.size() == 1) {
            write(parts.get(0), negated);
        } else {
            sql.add("(")
                    .each(parts, and ? " AND " : " OR ", part -> write(part, negated))
                    .add(")");
        }
    }

    private void compare(Relation.Field field, Condition.Operator operator, String value, boolean negated) {
        String symbol = switch (operator) {
            case EQ -> negated ? " <> " : " = ";
            case LT -> negated ? " >= " : " < ";
            case LE -> negated ? " > " : " <= ";
            case GT -> negated ? " <= " : " > ";
            case GE -> negated ? " < " : " >= ";
        };
        test(
                field,
                operator.accepts(initial(field).compareTo(value)),
                negated,
                () -> name(field).add(symbol).value(typed(field, value)));
    }

    private void list(Relation.Field field, List<String> values, boolean negated) {
        if (values.isEmpty()) {
            junction(List.of(), negated, negated);
            return;
        }
        List<List<String>> lists = new ArrayList<>();
        for (int from = 0; from < values.size(); from += LIST_SIZE) {
            lists.add(values.subList(from, Math.min(from + LIST_SIZE, values.size())));
        }
        test(
                field,
                values.contains(initial(field)),
                negated,
                () -> sql.add("(")
                        .each(
                                lists,
                                negated ? " AND " : " OR ",
                                list -> name(field)
                                        .add(negated ? " NOT IN (" : " IN (")
                                        .each(list, ", ", value -> sql.value(typed(field, value)))
                                        .add(")"))
                        .add(")"));
    }

    /**
     * Wraps a comparison, written with its negation applied, in what it needs for NULL and for SAP's blanks.
     *
     * @param initialPasses whether SAP's initial value passes the comparison before negation
     */
    private void test(Relation.Field field, boolean initialPasses, boolean negated, Runnable comparison) {
        boolean emptyPasses = (field.abap() && initialPasses) != negated;
        sql.add("(");
        comparison.run();
        if (field.abap()) {
            sql.add(emptyPasses ? " OR " : " AND ");
            name(field)
                    .add((emptyPasses ? " IN " : " NOT IN ")
                            + database.dialect().blanks());
        }
        if (emptyPasses && field.nullable()) {
            sql.add(" OR ");
            name(field).add(" IS NULL");
        }
        sql.add(")");
    }

    private Sql name(Relation.Field field) {
        return sql.add(alias + ".").name(field.sqlName());
    }

    private static String initial(Relation.Field field) {
        return field.column().type().initialValue();
    }

    private Object typed(Relation.Field field, String value) {
        Object typed = Values.parse(field.stored().shape(), value)
                .orElseThrow(() -> SpileException.invalid(Values.quote(value) + " is no " + field.stored()
                        + " value, as " + relation.object().name() + "-"
                        + field.column().name() + " needs. Correct the selection."));
        // An integer compared with a decimal would not use its index.
        return typed instanceof BigDecimal number && number.scale() == 0 && number.precision() <= Decimals.LONG_DIGITS
                ? Long.valueOf(number.longValue())
                : typed;
    }
}
