package org.spile.rules.sap;

import java.util.List;
import java.util.Objects;
import org.apache.commons.lang3.math.NumberUtils;
import org.spile.api.Option;
import org.spile.api.data.Kind;
import org.spile.api.data.LongVector;
import org.spile.api.data.Type;
import org.spile.api.data.Values;
import org.spile.api.rule.Binding;
import org.spile.api.rule.Recipe;
import org.spile.api.rule.Rule;
import org.spile.api.rule.Site;
import org.spile.api.rule.Transform;
import org.spile.api.source.Catalog;
import org.spile.api.source.Input;

/** Joins a DATS and a TIMS. */
public final class TimestampRule implements Rule {
    private static final Option TIME = Option.field("time", "Time field").help("A TIMS field, such as CPUTM");
    private static final Type RESULT = Type.of(Kind.TIMESTAMP);
    private static final long SECONDS_A_DAY = 86_400;
    private static final long MICROS = 1_000_000;

    @Override
    public String id() {
        return FUNCTION + "timestamp";
    }

    @Override
    public String label() {
        return "Date and time to timestamp";
    }

    @Override
    public String description() {
        return "Joins this date and a time into a timestamp without a zone.";
    }

    @Override
    public List<Option> options() {
        return List.of(TIME);
    }

    @Override
    public Type resultType(Site site) {
        site.require(References.isDate(site.column().type()), this, "a date");
        site.required(TIME);
        return RESULT;
    }

    @Override
    public Binding bind(Site site, Catalog catalog) {
        return new Binding(
                List.of(site.value(), Input.reference(site.required(TIME), site.object(), catalog)),
                resultType(site),
                new Join());
    }

    private record Join() implements Recipe {
        @Override
        public Transform open(Supplies supplies) {
            return Transform.byRow(RESULT, (inputs, row, out) -> {
                        String time = Objects.toString(Values.text(inputs.get(1), row), "")
                                .strip();
                        long seconds = seconds(time.replace(":", ""));
                        if (seconds < 0) {
                            out.addMisfit(time, "is not a time of day");
                        } else {
                            ((LongVector) out)
                                    .add((((LongVector) inputs.get(0)).get(row) * SECONDS_A_DAY + seconds) * MICROS);
                        }
                    })
                    .converting(0, supplies, Type.of(Kind.DATE));
        }

        /** Negative for rubbish. A blank is midnight, and 240000 the end of the day. */
        private static long seconds(String time) {
            int digits = time.isEmpty() ? 0 : time.length() == "HHMMSS".length() ? NumberUtils.toInt(time, -1) : -1;
            int minutes = digits / 100 % 100;
            int seconds = digits % 100;
            return digits < 0 || digits > 240_000 || minutes > 59 || seconds > 59
                    ? -1
                    : digits / 10_000 * 3600L + minutes * 60L + seconds;
        }
    }
}
