package org.spile.rules.sap;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.spile.api.Option;
import org.spile.api.Options;
import org.spile.api.SpileException;
import org.spile.api.data.Column;
import org.spile.api.data.ColumnVector;
import org.spile.api.data.Conversion;
import org.spile.api.data.Decimals;
import org.spile.api.data.Kind;
import org.spile.api.data.LongVector;
import org.spile.api.data.Shape;
import org.spile.api.data.Type;
import org.spile.api.rule.Rule;
import org.spile.api.source.Catalog;
import org.spile.api.source.Input;
import org.spile.api.source.SourceObject;

/** SAP stores an amount as a count of its currency's smallest unit. This gives the real amount, by TCURX. */
public final class CurrencyRule implements Rule {
    private static final Option CURRENCY = Option.field("currency", "Currency")
            .help("A field such as WAERS, a field of a header table such as BKPF-WAERS, or a constant such as 'EUR'");
    private static final Option DECIMALS = Option.text("stored-decimals", "Stored decimals")
            .matching("field|two")
            .proposing("field", "two")
            .help(
                    "For a field without exactly two decimals. 'field': its last digit is the smallest unit, as on SAP's screens; "
                            + "'two': its second decimal is, as in CDS views");

    /** For a currency that TCURX does not list. */
    private static final int USUAL_DECIMALS = 2;

    /** Of any real currency in TCURX. */
    private static final int MOST_DECIMALS = 5;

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
    public Optional<Options> defaultFor(Column column) {
        return column.type().kind() == Kind.CURR
                ? Optional.of(Options.NONE.with(CURRENCY, column.reference()))
                : Optional.empty();
    }

    @Override
    public Type resultType(Column column, Options options) {
        Type stored = column.type();
        if (stored.shape() != Shape.DECIMAL) {
            throw SpileException.invalid("The Currency rule needs an amount, and " + column.name() + " is " + stored
                    + ". Choose another rule.");
        }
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
    public Binding bind(Column column, Options options, SourceObject object, Catalog catalog) {
        Type result = resultType(column, options);
        Input currency;
        try {
            currency = References.resolve(currency(column, options), object, catalog);
        } catch (SpileException e) {
            if (e.reason() != SpileException.Reason.INVALID) {
                throw e;
            }
            throw SpileException.invalid("The currency of " + column.name() + ", " + currency(column, options)
                    + ", cannot be found: " + e.getMessage() + " " + advice(column));
        }
        catalog.describe("TCURX");
        var decimals = new Input.Lookup("TCURX", Map.of("CURRKEY", currency), "CURRDEC");
        return new Binding(List.of(new Input.Field(column.name()), currency, decimals), result);
    }

    @Override
    public Transform open(Options options, List<Type> inputs, Type result) {
        var out = new LongVector(result);
        Type stored = inputs.get(0);
        int extraDecimals = stored.decimals() - unitDecimals(stored, options);
        var toNumber = new Conversion(inputs.get(2), Type.of(Kind.INT4));
        return vectors -> {
            var amounts = (LongVector) vectors.get(0);
            ColumnVector currencies = vectors.get(1);
            var listed = (LongVector) toNumber.apply(vectors.get(2));
            out.clear();
            for (int row = 0; row < amounts.size(); row++) {
                int scale = extraDecimals + (listed.isNull(row) ? USUAL_DECIMALS : (int) listed.get(row));
                if (amounts.isNull(row)) {
                    out.addNull();
                } else if (currencies.isNull(row) && amounts.unscaled(row).signum() != 0) {
                    out.addMisfit(
                            amounts.decimal(row).toPlainString(),
                            "has no currency: the row that should hold it is missing");
                } else if (amounts.isWide(row)) {
                    Decimals.add(out, new BigDecimal(amounts.unscaled(row), scale));
                } else {
                    Decimals.add(out, amounts.get(row), scale);
                }
            }
            return out;
        };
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
