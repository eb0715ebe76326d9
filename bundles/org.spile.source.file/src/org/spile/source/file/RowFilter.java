package org.spile.source.file;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.spile.api.Names;
import org.spile.api.SpileException;
import org.spile.api.data.ColumnVector;
import org.spile.api.data.Misfit;
import org.spile.api.data.Values;
import org.spile.api.source.Condition;
import org.spile.api.source.LikePattern;

/** Evaluates a condition on rows in memory, as a database would with a binary collation. */
final class RowFilter {
    private RowFilter() {}

    /** @param values gives the vector that holds a field's value, as its only one, for the row in question */
    static BooleanSupplier of(Condition condition, Function<String, ColumnVector> values) {
        if (condition instanceof Condition.Not not) {
            BooleanSupplier negated = of(not.negated(), values);
            return () -> !negated.getAsBoolean();
        } else if (condition instanceof Condition.All all) {
            List<BooleanSupplier> parts =
                    all.parts().stream().map(part -> of(part, values)).toList();
            return () -> parts.stream().allMatch(BooleanSupplier::getAsBoolean);
        } else if (condition instanceof Condition.Any any) {
            List<BooleanSupplier> parts =
                    any.parts().stream().map(part -> of(part, values)).toList();
            return () -> parts.stream().anyMatch(BooleanSupplier::getAsBoolean);
        } else if (condition instanceof Condition.Compare compare) {
            ColumnVector field = values.apply(compare.field());
            Object bound = typed(field, compare.value());
            return test(field, value -> compare.operator().accepts(Values.compare(value, bound)));
        } else if (condition instanceof Condition.In in) {
            ColumnVector field = values.apply(in.field());
            Set<Object> wanted = new TreeSet<>(Values::compare);
            in.values().forEach(value -> wanted.add(typed(field, value)));
            return test(field, wanted::contains);
        } else if (condition instanceof Condition.Matches matches) {
            Pattern pattern = Pattern.compile(LikePattern.of(matches.pattern()).regex());
            return test(
                    values.apply(matches.field()),
                    value -> pattern.matcher(Values.text(value)).matches());
        }
        if (!(condition instanceof Condition.Contains contains)) {
            throw SpileException.invalid("A file cannot be read by a delta. Load it in full.");
        }
        Pattern pattern = Names.search(contains.text());
        return test(
                values.apply(contains.field()),
                value -> pattern.matcher(Values.text(value)).find());
    }

    private static BooleanSupplier test(ColumnVector field, Predicate<Object> test) {
        return () -> {
            for (Misfit misfit : field.misfits()) {
                throw SpileException.failed("The selection cannot be applied: the value " + Values.quote(misfit.value())
                        + " " + misfit.reason() + ". Correct the file.");
            }
            Object value = Values.get(field, 0);
            return value != null && test.test(value);
        };
    }

    private static Object typed(ColumnVector field, String value) {
        return Values.parse(field.type().shape(), value)
                .orElseThrow(() -> SpileException.invalid(
                        Values.quote(value) + " is no " + field.type() + " value. Correct the selection."));
    }
}
