package org.spile.rules.sap;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.spile.api.Option;
import org.spile.api.Options;
import org.spile.api.SpileException;
import org.spile.api.data.Column;
import org.spile.api.data.Decimals;
import org.spile.api.data.Kind;
import org.spile.api.data.LongVector;
import org.spile.api.data.Misfit;
import org.spile.api.data.Shape;
import org.spile.api.data.Type;
import org.spile.api.rule.Binding;
import org.spile.api.rule.Recipe;
import org.spile.api.rule.Rule;
import org.spile.api.rule.Site;
import org.spile.api.rule.Transform;
import org.spile.api.source.Catalog;
import org.spile.api.source.Input;

/** SAP stores an amount as a count of its currency's smallest unit. This gives the real amount, by TCURX. */
public final class CurrencyRule implements Rule {
    private static final Option CURRENCY = Option.fieldOrConstant("currency", "Currency")
            .help("Such as WAERS, BKPF-WAERS or 'EUR'. Empty for the dictionary's reference field");
    private static final Option DECIMALS = Option.text("stored-decimals", "Stored decimals")
            .matching("field|two")
            .proposing("field", "two")
            .help(
                    "For a field without exactly two decimals. 'field': its last digit is the smallest unit, as on SAP's screens; "
                            + "'two': its second decimal is, as in CDS views");

    /** For a currency that TCURX does not list. */
    private static final int USUAL_DECIMALS = 2;

    /** Of any real currency in TCURX. */
    static final int MOST_DECIMALS = 5;

    @Override
    public String id() {
        return "currency";
    }

    @Override
    public String label() {
        return "Currency";
    }

    @Override
    public List<Option> options() {
        return List.of(CURRENCY, DECIMALS);
    }

    @Override
    public String description() {
        return "Gives the real amount, by the decimals that TCURX has for its currency.";
    }

    @Override
    public List<Option> optionsFor(Column column) {
        return column.type().decimals() == USUAL_DECIMALS
                ? List.of(CURRENCY)
                : List.of(
                        CURRENCY,
                        Option.choice(DECIMALS.key(), DECIMALS.label(), DECIMALS.choices())
                                .byDefault("")
                                .help(DECIMALS.help()));
    }

    @Override
    public Optional<Options> defaultFor(Column column) {
        return column.type().kind() == Kind.CURR
                ? Optional.of(Options.NONE.with(CURRENCY, column.reference()))
                : Optional.empty();
    }

    @Override
    public Type resultType(Site site) {
        Column column = site.column();
        Options options = site.options();
        Type stored = column.type();
        site.require(stored.shape() == Shape.DECIMAL, this, "an amount");
        if (stored.decimals() != USUAL_DECIMALS && options.text(DECIMALS).isEmpty()) {
            throw SpileException.invalid(
                    column.name() + " is an amount with " + stored.decimals()
                            + " decimals, which SAP's own tools read in two ways. Set the rule's option 'stored-decimals' to 'field' or 'two'.");
        }
        if (currency(column, options).isEmpty()) {
            throw SpileException.invalid(
                    "The dictionary names no currency for " + column.name() + ". " + advice(column));
        }
        int unit = unitDecimals(stored, options);
        int decimals = stored.decimals() - unit + MOST_DECIMALS;
        return Type.of(Kind.CURR, Math.min(Type.MAX_DIGITS, stored.integerDigits() + unit + decimals), decimals);
    }

    @Override
    public Binding bind(Site site, Catalog catalog) {
        Column column = site.column();
        Options options = site.options();
        Type result = resultType(site);
        Input currency;
        try {
            currency = Input.reference(currency(column, options), site.object(), catalog);
        } catch (SpileException e) {
            if (e.reason() != SpileException.Reason.INVALID) {
                throw e;
            }
            throw SpileException.invalid("The currency of " + column.name() + ", " + currency(column, options)
                    + ", cannot be found: " + e.getMessage() + " " + advice(column));
        }
        catalog.describe("TCURX");
        int extraDecimals = column.type().decimals() - unitDecimals(column.type(), options);
        return new Binding(
                List.of(site.value(), currency, decimalsOf(currency)), result, new Shift(extraDecimals, result));
    }

    static Input decimalsOf(Input currency) {
        return new Input.Lookup("TCURX", Map.of("CURRKEY", currency), "CURRDEC");
    }

    /** @param listed what {@link #decimalsOf} has found */
    static int decimals(LongVector listed, int row) {
        return listed.isNull(row) ? USUAL_DECIMALS : (int) listed.get(row);
    }

    private record Shift(int extraDecimals, Type result) implements Recipe {
        @Override
        public Transform open(Supplies supplies) {
            return Transform.byRow(result, (inputs, row, out) -> {
                        var amounts = (LongVector) inputs.get(0);
                        int scale = extraDecimals + decimals((LongVector) inputs.get(2), row);
                        if (inputs.get(1).isNull(row) && amounts.unscaled(row).signum() != 0) {
                            out.addMisfit(
                                    amounts.decimal(row).toPlainString(),
                                    "has no currency: the row that should hold it is missing",
                                    Misfit.Cause.REFERENCE);
                        } else if (amounts.isWide(row)) {
                            Decimals.add((LongVector) out, new BigDecimal(amounts.unscaled(row), scale));
                        } else {
                            Decimals.add((LongVector) out, amounts.get(row), scale);
                        }
                    })
                    .converting(2, supplies, Type.of(Kind.INT4));
        }
    }

    /** At which decimal of the stored value the currency's smallest unit stands. */
    private static int unitDecimals(Type stored, Options options) {
        return options.text(DECIMALS).equals("two") ? USUAL_DECIMALS : stored.decimals();
    }

    private static String currency(Column column, Options options) {
        return options.text(CURRENCY).isEmpty() ? column.reference() : options.text(CURRENCY);
    }

    private static String advice(Column column) {
        return "Say which field holds it, as in --rule " + column.name()
                + "=currency:WAERS, or choose the rule 'direct' for the stored digits.";
    }
}
