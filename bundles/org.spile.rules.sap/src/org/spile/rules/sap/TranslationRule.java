package org.spile.rules.sap;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.spile.api.Option;
import org.spile.api.SpileException;
import org.spile.api.data.Batch;
import org.spile.api.data.Column;
import org.spile.api.data.ColumnVector;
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

/** Translates a real amount into another currency, by the system's own rates. */
public final class TranslationRule implements Rule {
    private static final Option TO =
            Option.fieldOrConstant("to", "Target currency").help("Such as 'EUR' or T001-WAERS");
    private static final Option DATE =
            Option.fieldOrConstant("date", "Translation date").help("Such as BKPF-BUDAT or '2024-12-31'");
    private static final Option RATE_TYPE = Option.text("rate-type", "Rate type")
            .byDefault("M")
            .proposing("M", "B", "G", "P")
            .help("One of TCURV, such as M");

    /** A euro is some ten thousand rupiah. */
    private static final int MORE_DIGITS = 7;

    private final CurrencyRule real = new CurrencyRule();

    @Override
    public String id() {
        return FUNCTION + "currency-translation";
    }

    @Override
    public String label() {
        return "Currency translation";
    }

    @Override
    public String description() {
        return "Translates the real amount by TCURR and TCURF, and rounds it to the target currency.";
    }

    @Override
    public List<Option> options() {
        return withOwn(real.options());
    }

    @Override
    public List<Option> optionsFor(Column column) {
        return withOwn(real.optionsFor(column));
    }

    @Override
    public Type resultType(Site site) {
        site.require(site.column().type().kind() == Kind.CURR, this, "a CURR field");
        site.required(TO);
        site.required(DATE);
        int digits = real.resultType(site).integerDigits() + MORE_DIGITS + CurrencyRule.MOST_DECIMALS;
        return Type.of(Kind.CURR, Math.min(Type.MAX_DIGITS, digits), CurrencyRule.MOST_DECIMALS);
    }

    @Override
    public Binding bind(Site site, Catalog catalog) {
        Type result = resultType(site);
        Binding amount = real.bind(site, catalog);
        Input to = References.code(site.required(TO), site.object(), catalog);
        Input date = References.code(site.required(DATE), site.object(), catalog);
        if (!References.isDate(date.type(site.object(), catalog))) {
            throw SpileException.invalid(
                    "The translation date " + site.required(DATE) + " is no date. Choose a date field.");
        }
        List<Input> inputs = new ArrayList<>(amount.inputs());
        inputs.addAll(List.of(to, CurrencyRule.decimalsOf(to), date, Input.client(site.object(), catalog)));
        return new Binding(
                inputs,
                ExchangeRates.queries(catalog),
                result,
                new Translation(amount.recipe(), site.options().text(RATE_TYPE), result));
    }

    private static List<Option> withOwn(List<Option> ofAmount) {
        return Stream.concat(Stream.of(TO, DATE, RATE_TYPE), ofAmount.stream()).toList();
    }

    private record Translation(Recipe amount, String rateType, Type result) implements Recipe {
        private static final int FROM = 1;
        private static final int TO = 3;
        private static final int DECIMALS = 4;
        private static final int DATE = 5;
        private static final int CLIENT = 6;

        @Override
        public Transform open(Supplies supplies) {
            var rates = new ExchangeRates(supplies.tables());
            var known = new Memo<Optional<Ratio>>(key -> key.get(3).isEmpty()
                    ? Optional.of(Ratio.ONE).filter(any -> key.get(1).equals(key.get(2)))
                    : rates.find(key.get(0), rateType, key.get(1), key.get(2), LocalDate.parse(key.get(3))));
            return Transform.byRow(result, (inputs, row, out) -> add(known, inputs, row, (LongVector) out))
                    .converting(DECIMALS, supplies, Type.of(Kind.INT4))
                    .converting(DATE, supplies, Type.of(Kind.DATE))
                    .withInput(0, amount.open(supplies));
        }

        private void add(Memo<Optional<Ratio>> known, List<ColumnVector> inputs, int row, LongVector out) {
            BigDecimal value = ((LongVector) inputs.get(0)).decimal(row);
            List<ColumnVector> key = List.of(inputs.get(CLIENT), inputs.get(FROM), inputs.get(TO), inputs.get(DATE));
            Optional<Ratio> rate = value.signum() == 0 ? Optional.of(Ratio.ONE) : known.get(key, row);
            if (rate.isPresent()) {
                Decimals.add(out, rate.get().of(value, CurrencyRule.decimals((LongVector) inputs.get(DECIMALS), row)));
            } else if (inputs.get(DATE).misfitAt(row).isPresent()) {
                out.addNullOf(inputs.get(DATE), row);
            } else {
                List<String> parts = new Batch(key).texts(row);
                out.addMisfit(
                        value.stripTrailingZeros().toPlainString(),
                        "has no rate of type " + rateType + " from " + Values.quote(parts.get(1)) + " to "
                                + Values.quote(parts.get(2)) + " on "
                                + (parts.get(3).isEmpty() ? "an empty date" : parts.get(3)) + " in TCURR and TCURF",
                        Misfit.Cause.REFERENCE);
            }
        }
    }
}
