package org.spile.rules.sap;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.jdt.annotation.Nullable;
import org.spile.api.Option;
import org.spile.api.data.Batch;
import org.spile.api.data.Decimals;
import org.spile.api.data.Kind;
import org.spile.api.data.LongVector;
import org.spile.api.data.Misfit;
import org.spile.api.data.Type;
import org.spile.api.data.Values;
import org.spile.api.rule.Binding;
import org.spile.api.rule.Memo;
import org.spile.api.rule.Recipe;
import org.spile.api.rule.Rule;
import org.spile.api.rule.Site;
import org.spile.api.rule.Transform;
import org.spile.api.source.Catalog;
import org.spile.api.source.Input;

/** Converts a quantity to another unit of its dimension, by T006. */
public final class UnitRule implements Rule {
    private static final Option TO =
            Option.fieldOrConstant("to", "Target unit").help("As T006 stores it, such as 'KG'");
    private static final Option FROM = Option.fieldOrConstant("unit", "Source unit")
            .help("Such as MEINS. Empty for the dictionary's reference field");
    private static final Option DECIMALS = Option.text("round", "Round to decimals")
            .byDefault("9")
            .matching("1[0-8]|\\d")
            .help("From 0 to 18");
    private static final String NO_DIMENSION = "AAAADL";

    /** From tonnes to milligrams. */
    private static final int MORE_DIGITS = 9;

    @Override
    public String id() {
        return FUNCTION + "unit-conversion";
    }

    @Override
    public String label() {
        return "Unit conversion";
    }

    @Override
    public String description() {
        return "Converts a quantity to another unit of the same dimension, by T006.";
    }

    @Override
    public List<Option> options() {
        return List.of(TO, FROM, DECIMALS);
    }

    @Override
    public Type resultType(Site site) {
        Type stored = site.column().type();
        site.require(stored.shape().isExactNumber(), this, "a quantity");
        site.required(TO);
        unit(site);
        int decimals = site.options().number(DECIMALS);
        return Type.of(Kind.QUAN, Math.min(Type.MAX_DIGITS, stored.integerDigits() + MORE_DIGITS + decimals), decimals);
    }

    @Override
    public Binding bind(Site site, Catalog catalog) {
        Type result = resultType(site);
        List<Input> inputs = List.of(
                site.value(),
                Input.client(site.object(), catalog),
                References.code(unit(site), site.object(), catalog),
                References.code(site.required(TO), site.object(), catalog));
        return new Binding(
                inputs,
                List.of(References.customizing(catalog, "T006", "MSEHI", "DIMID", "ZAEHL", "NENNR", "EXP10", "ADDKO")),
                result,
                new Convert(result));
    }

    private static String unit(Site site) {
        return site.options().text(FROM).isEmpty() && !site.column().reference().isEmpty()
                ? site.column().reference()
                : site.required(FROM);
    }

    /** In its dimension's SI unit, a value is multiplied by the factor and then gains the offset. */
    private record Unit(String dimension, Ratio factor, BigDecimal offset) {}

    /** @param problem why there is no way from the one to the other, or empty */
    private record Way(Ratio factor, BigDecimal offset, String problem) {
        static Way none(String problem) {
            return new Way(Ratio.ONE, BigDecimal.ZERO, problem);
        }

        BigDecimal apply(BigDecimal value, int decimals) {
            return value.multiply(factor.over()).add(offset).divide(factor.under(), decimals, RoundingMode.HALF_UP);
        }
    }

    private record Convert(Type result) implements Recipe {
        @Override
        public Transform open(Supplies supplies) {
            Map<List<String>, Unit> units = new HashMap<>();
            Batch table = supplies.tables().get(0);
            for (int row = 0; row < table.size(); row++) {
                List<String> values = table.texts(row);
                BigDecimal over = Ratio.number(values.get(3))
                        .scaleByPowerOfTen(Ratio.number(values.get(5)).intValueExact());
                units.put(
                        values.subList(0, 2),
                        new Unit(
                                values.get(2),
                                new Ratio(over, Ratio.number(values.get(4))),
                                Ratio.number(values.get(6))));
            }
            var ways = new Memo<Way>(key -> way(units, key.get(0), key.get(1), key.get(2)));
            return Transform.byRow(result, (inputs, row, out) -> {
                BigDecimal value = ((LongVector) inputs.get(0)).decimal(row);
                Way way = ways.get(inputs.subList(1, 4), row);
                if (way.problem().isEmpty()) {
                    Decimals.add((LongVector) out, way.apply(value, result.decimals()));
                } else if (value.signum() == 0
                        && Objects.toString(Values.text(inputs.get(2), row), "").isEmpty()) {
                    // How SAP stores that a row has no quantity.
                    Decimals.add((LongVector) out, value);
                } else {
                    out.addMisfit(value.toPlainString(), way.problem(), Misfit.Cause.REFERENCE);
                }
            });
        }

        private static Way way(Map<List<String>, Unit> units, String client, String fromName, String toName) {
            @Nullable Unit from = units.get(List.of(client, fromName));
            @Nullable Unit to = units.get(List.of(client, toName));
            String cannot = "cannot be converted from " + Values.quote(fromName) + " to " + Values.quote(toName) + ": ";
            if (from == null || to == null) {
                return Way.none(cannot + "T006 has no unit " + Values.quote(from == null ? fromName : toName));
            } else if (fromName.equals(toName)) {
                return new Way(Ratio.ONE, BigDecimal.ZERO, "");
            } else if (!from.dimension().equals(to.dimension())
                    || from.dimension().equals(NO_DIMENSION)
                    || !from.factor().isUsable()
                    || !to.factor().isUsable()) {
                return Way.none(cannot + "in T006 they share no dimension");
            }
            BigDecimal offset = from.offset()
                    .subtract(to.offset())
                    .multiply(from.factor().under())
                    .multiply(to.factor().under());
            return new Way(from.factor().times(to.factor().inverse()), offset, "");
        }
    }
}
