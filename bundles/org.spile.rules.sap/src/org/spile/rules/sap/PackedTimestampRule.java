package org.spile.rules.sap;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.ZoneOffset;
import java.util.List;
import org.spile.api.Option;
import org.spile.api.data.ColumnVector;
import org.spile.api.data.Kind;
import org.spile.api.data.LongVector;
import org.spile.api.data.PackedTime;
import org.spile.api.data.Type;
import org.spile.api.data.Values;
import org.spile.api.rule.Binding;
import org.spile.api.rule.Recipe;
import org.spile.api.rule.Rule;
import org.spile.api.rule.Site;
import org.spile.api.rule.Transform;
import org.spile.api.source.Catalog;

/** Reads SAP's TIMESTAMP and TIMESTAMPL: decimals that spell YYYYMMDDHHMMSS in UTC. */
public final class PackedTimestampRule implements Rule {
    private static final Option CUT = Option.flag("cut", "Cut to microseconds")
            .help("TIMESTAMPL has a seventh decimal, which no target's timestamp holds");
    private static final Type RESULT = Type.of(Kind.INSTANT);
    private static final int MICRO_DIGITS = 6;

    @Override
    public String id() {
        return FUNCTION + "packed-timestamp";
    }

    @Override
    public String label() {
        return "Packed timestamp";
    }

    @Override
    public String description() {
        return "Reads a decimal such as 20240131235959 as a point in time, in UTC.";
    }

    @Override
    public List<Option> options() {
        return List.of(CUT);
    }

    @Override
    public Type resultType(Site site) {
        site.require(site.column().type().shape().isExactNumber(), this, "a decimal");
        return RESULT;
    }

    @Override
    public Binding bind(Site site, Catalog catalog) {
        return new Binding(
                List.of(site.value()),
                resultType(site),
                new Unpack(site.options().flag(CUT)));
    }

    private record Unpack(boolean cut) implements Recipe {
        @Override
        public Transform open(Supplies supplies) {
            return Transform.byRow(RESULT, (inputs, row, out) -> add(((LongVector) inputs.get(0)).decimal(row), out));
        }

        private void add(BigDecimal packed, ColumnVector out) {
            BigDecimal kept = packed.setScale(MICRO_DIGITS, RoundingMode.DOWN);
            if (packed.signum() == 0) {
                out.addNull();
            } else if (!cut && kept.compareTo(packed) != 0) {
                out.addMisfit(
                        packed.toPlainString(), "is finer than a microsecond, and the rule's option 'cut' is not set");
            } else {
                PackedTime.parse(kept)
                        .ifPresentOrElse(
                                time -> Values.add(out, time.atOffset(ZoneOffset.UTC)),
                                () -> out.addMisfit(packed.toPlainString(), "is not a time of the calendar"));
            }
        }
    }
}
