package org.spile.jdbc;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.spile.api.SpileException;
import org.spile.api.data.Decimals;
import org.spile.api.data.Values;
import org.spile.api.source.Condition;
import org.spile.api.source.LikePattern;

/** Writes a two-valued {@link Condition} in three-valued SQL, by pushing negation down to the comparisons. */
final class Where {
    /** Oracle's limit for one IN list. */
    private static final int LIST_SIZE = 1000;

    private final Sql sql;
    private final Relation relation;

    Where(Sql sql, Relation relation) {
        this.sql = sql;
        this.relation = relation;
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
        } else if (condition instanceof Condition.Matches matches) {
            Relation.Field field = relation.field(matches.field());
            var pattern = LikePattern.of(matches.pattern());
            test(
                    field,
                    pattern.matches(initial(field)),
                    negated,
                    () -> name(field)
                            .add(negated ? " NOT LIKE " : " LIKE ")
                            .value(pattern.sql())
                            .add(" ESCAPE '#'"));
        } else if (condition instanceof Condition.Contains contains) {
            Relation.Field field = relation.field(contains.field());
            String pattern = LikePattern.of("*" + contains.text().replaceAll("[#+]", "#$0") + "*")
                    .sql();
            test(field, false, negated, () -> {
                sql.add("UPPER(");
                name(field)
                        .add(negated ? ") NOT LIKE UPPER(" : ") LIKE UPPER(")
                        .value(pattern)
                        .add(") ESCAPE '#'");
            });
        }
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
            name(field).add(emptyPasses ? " IN ('', ' ')" : " NOT IN ('', ' ')");
        }
        if (emptyPasses && field.nullable()) {
            sql.add(" OR ");
            name(field).add(" IS NULL");
        }
        sql.add(")");
    }

    private Sql name(Relation.Field field) {
        return sql.add(Select.ALIAS + ".").name(field.sqlName());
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
