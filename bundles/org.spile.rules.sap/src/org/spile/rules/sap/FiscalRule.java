package org.spile.rules.sap;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.spile.api.Option;
import org.spile.api.data.BytesVector;
import org.spile.api.data.Kind;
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

/** The fiscal year or period of a date, by T009 and T009B. */
public abstract class FiscalRule implements Rule {
    private static final Option VARIANT = Option.fieldOrConstant("variant", "Fiscal year variant")
            .byDefault("T001-PERIV")
            .help("Such as T001-PERIV or 'K4'");
    private static final int YEAR_DIGITS = 4;
    private static final int PERIOD_DIGITS = 3;

    public static final class OfYear extends FiscalRule {
        public OfYear() {
            super("year", 0, YEAR_DIGITS);
        }
    }

    public static final class OfPeriod extends FiscalRule {
        public OfPeriod() {
            super("period", YEAR_DIGITS, PERIOD_DIGITS);
        }
    }

    private final String noun;
    private final Part part;

    private FiscalRule(String noun, int start, int digits) {
        this.noun = noun;
        part = new Part(start, digits);
    }

    @Override
    public String id() {
        return FUNCTION + "fiscal-" + noun;
    }

    @Override
    public String label() {
        return "Fiscal " + noun;
    }

    @Override
    public String description() {
        return "Gives the fiscal " + noun + " that a date falls into, by T009 and T009B.";
    }

    @Override
    public List<Option> options() {
        return List.of(VARIANT);
    }

    @Override
    public Type resultType(Site site) {
        site.require(References.isDate(site.column().type()), this, "a date");
        return Type.of(Kind.NUMC, part.digits(), 0);
    }

    @Override
    public Binding bind(Site site, Catalog catalog) {
        Input variant = References.code(site.required(VARIANT), site.object(), catalog);
        return new Binding(
                List.of(site.value(), Input.client(site.object(), catalog), variant),
                FiscalCalendar.queries(catalog),
                resultType(site),
                part);
    }

    /** Some digits of YYYYPPP. */
    private record Part(int start, int digits) implements Recipe {
        @Override
        public Transform open(Supplies supplies) {
            var calendar = new FiscalCalendar(supplies.tables());
            var periods = new Memo<Optional<String>>(
                    key -> calendar.periodOf(key.get(1), key.get(2), LocalDate.parse(key.get(0)))
                            .map(both -> both.substring(start, start + digits)));
            return Transform.byRow(
                            Type.STRING,
                            (inputs, row, out) -> periods.get(inputs, row)
                                    .ifPresentOrElse(
                                            ((BytesVector) out)::add,
                                            () -> out.addMisfit(
                                                    String.valueOf(Values.text(inputs.get(0), row)),
                                                    "has no period in the fiscal year variant "
                                                            + Values.quote(Values.text(inputs.get(2), row))
                                                            + " of T009 and T009B",
                                                    Misfit.Cause.REFERENCE)))
                    .converting(0, supplies, Type.of(Kind.DATE));
        }
    }
}
