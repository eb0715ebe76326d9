package org.spile.rules.sap;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.spile.api.Option;
import org.spile.api.Options;
import org.spile.api.SpileException;
import org.spile.api.data.Column;
import org.spile.api.data.ColumnVector;
import org.spile.api.data.Kind;
import org.spile.api.data.Misfit;
import org.spile.api.data.Shape;
import org.spile.api.data.Type;
import org.spile.api.rule.Binding;
import org.spile.api.rule.Recipe;
import org.spile.api.rule.Rule;
import org.spile.api.rule.Site;
import org.spile.api.rule.Transform;
import org.spile.api.source.Catalog;
import org.spile.api.source.Domain;
import org.spile.api.source.Input;

/** Turns a code into its text. */
public final class MeaningfulRule implements Rule {
    static final String FIXED_VALUES = "fixed-values";
    static final String TABLE = "table";
    static final String SID = "sid";
    static final String CONVERSION = "conversion";
    private static final String AS_CUSTOMIZED = "customizing";
    private static final String OWN = "own";

    static final Option WAY = Option.choice("way", "Way", List.of(AS_CUSTOMIZED, FIXED_VALUES, TABLE, SID, CONVERSION))
            .help("'customizing' takes what is set for the field's data element");
    static final Option TEXT_TABLE = Option.text("table", "Reference table")
            .onlyWith(WAY.key(), TABLE, SID)
            .help("A text, mapping or SID table, such as T005T");
    static final Option TEXT_FIELD = Option.text("text-field", "Text field")
            .onlyWith(WAY.key(), TABLE, SID)
            .help("Its field with the text, such as LANDX");
    static final Option CODE_FIELD = Option.text("code-field", "Code field")
            .onlyWith(WAY.key(), TABLE)
            .help("Its field with the code. Empty for the key field that matches");
    static final Option KEYS = Option.text("keys", "Other keys")
            .onlyWith(WAY.key(), TABLE)
            .matching("[^=,]+=[^=,]+(,[^=,]+=[^=,]+)*")
            .help("Such as KOKRS='1000', KTOPL=T001-KTOPL. Empty for the fields of the same name");
    static final Option EXIT = Option.choice("exit", "Conversion", List.of("ALPHA", "MATN1", "CUNIT", "ISOLA", OWN))
            .byDefault("")
            .onlyWith(WAY.key(), CONVERSION)
            .help("One of SAP's, or 'own' for one in Java");
    static final Option LENGTH = Option.text("text-length", "Text length")
            .byDefault("60")
            .matching("[1-9]\\d{0,3}")
            .onlyWith(WAY.key(), FIXED_VALUES, TABLE, SID, CONVERSION)
            .help("Most characters of a text, from 1 to 9999");
    private static final Option BODY = Option.code(CODE, "Routine").onlyWith(EXIT.key(), OWN);

    @Override
    public String id() {
        return MEANINGFUL;
    }

    @Override
    public String label() {
        return "Meaningful values";
    }

    @Override
    public String description() {
        return "Turns a code into its text. A code without one stays, in brackets.";
    }

    @Override
    public List<Option> options() {
        return List.of(WAY, TEXT_TABLE, TEXT_FIELD, CODE_FIELD, KEYS, EXIT, LENGTH, BODY);
    }

    @Override
    public Optional<Options> propose(Column column, Catalog catalog) {
        return Proposals.of(column, catalog);
    }

    @Override
    public Optional<Options> defaultFor(Column column) {
        return Optional.of(Options.NONE.with(WAY, SID)).filter(any -> isJoinedBySid(column));
    }

    @Override
    public List<Mistake> mistakes(Site site) {
        return isOwn(site) ? routine(site).mistakes(forRoutine(site)) : List.of();
    }

    @Override
    public String signature(Site site) {
        return routine(site).signature(forRoutine(site));
    }

    @Override
    public Type resultType(Site site) {
        Column column = site.column();
        site.require(
                column.type().shape() == Shape.TEXT || column.type().shape().isExactNumber(), this, "a code");
        if (site.options().text(WAY).equals(AS_CUSTOMIZED)) {
            throw SpileException.invalid(column.name()
                    + (column.dataElement().isEmpty()
                            ? " has no data element"
                            : " has the data element " + column.dataElement()
                                    + ", for which the customizing names no way")
                    + ". Set the rule's option 'way'"
                    + (column.dataElement().isEmpty() ? "." : ", or add the element to the customizing."));
        } else if (site.options().text(WAY).equals(TABLE)) {
            site.required(TEXT_TABLE);
            site.required(TEXT_FIELD);
        }
        if (site.options().text(WAY).equals(SID) && isJoinedBySid(column)) {
            return column.type();
        }
        boolean onlyZerosGo = site.options().text(WAY).equals(CONVERSION)
                && site.required(EXIT).matches("ALPHA|MATN1");
        return onlyZerosGo
                ? column.type().asText()
                : holding(column, Type.text(site.options().number(LENGTH)));
    }

    @Override
    public Binding bind(Site site, Catalog catalog) {
        resultType(site);
        String way = site.options().text(WAY);
        return switch (way.equals(CONVERSION) ? site.options().text(EXIT) : way) {
            case FIXED_VALUES -> fixedValues(site, catalog);
            case TABLE -> lookingUp(site, catalog, TextTables.byCode(site, catalog));
            case SID ->
                isJoinedBySid(site.column())
                        ? new Binding(
                                List.of(site.value()),
                                site.column().type(),
                                new JoinedBySid(StringUtils.substringBeforeLast(
                                        site.column().reference(), "-")))
                        : lookingUp(site, catalog, TextTables.bySid(site, catalog));
            case "CUNIT" ->
                lookingUp(site, catalog, TextTables.byCode(inTable(site, "T006A", "MSEHI", "MSEH3"), catalog));
            case "ISOLA" ->
                lookingUp(site, catalog, TextTables.byCode(inTable(site, "T002", "SPRAS", "LAISO"), catalog));
            case OWN -> {
                Binding own = routine(site).bind(forRoutine(site), catalog);
                yield new Binding(own.inputs(), holding(site.column(), own.result()), new Texts.Computed(own.recipe()));
            }
            default -> new Binding(List.of(site.value()), site.column().type().asText(), new AlphaRule.Strip());
        };
    }

    private static Binding fixedValues(Site site, Catalog catalog) {
        Column column = site.column();
        List<Domain.FixedValue> values = column.dataElement().isEmpty()
                ? List.of()
                : catalog.domainOf(column.dataElement()).fixedValues();
        if (values.isEmpty()) {
            throw SpileException.invalid("The domain of " + column.name()
                    + " has no fixed values with texts in DD07L and DD07T. Choose another way.");
        }
        int longest =
                values.stream().mapToInt(value -> value.text().length()).max().orElseThrow();
        return new Binding(
                List.of(site.value()),
                holding(column, Type.text(longest)),
                new Texts.Fixed(
                        values,
                        column.type().kind() == Kind.NUMC || column.type().shape() != Shape.TEXT));
    }

    private static Binding lookingUp(Site site, Catalog catalog, Input text) {
        return new Binding(
                List.of(site.value(), text),
                holding(site.column(), text.type(site.object(), catalog).asText()),
                new Texts.LookedUp(site.options().text(WAY).equals(SID)));
    }

    /** A type for every text, and for the code in brackets. */
    private static Type holding(Column column, Type text) {
        Type code = column.type();
        int length =
                code.shape() == Shape.TEXT ? code.length() : code.integerDigits() + code.decimals() + "-.".length();
        return length == 0 || text.length() == 0
                ? Type.STRING
                : Type.text(Math.max(text.length(), length + "[]".length()));
    }

    private static Site inTable(Site site, String table, String code, String text) {
        return site.with(
                Options.NONE.with(TEXT_TABLE, table).with(CODE_FIELD, code).with(TEXT_FIELD, text));
    }

    /** A cube's characteristic. Its SID table is joined in the source, so that variants can select by its values. */
    private static boolean isJoinedBySid(Column column) {
        return column.reference().endsWith(Column.BY_SID);
    }

    private record JoinedBySid(String table) implements Recipe {
        @Override
        public Transform open(Supplies supplies) {
            ColumnVector out = ColumnVector.of(supplies.inputs().get(0));
            return inputs -> {
                ColumnVector values = inputs.get(0);
                if (!values.hasNulls()) {
                    return values;
                }
                out.clear();
                for (int row = 0; row < values.size(); row++) {
                    if (values.isNull(row)) {
                        out.addMisfit("", "has a SID that " + table + " does not know", Misfit.Cause.REFERENCE);
                    } else {
                        out.addFrom(values, row);
                    }
                }
                return out;
            };
        }
    }

    private static boolean isOwn(Site site) {
        return site.options().text(WAY).equals(CONVERSION)
                && site.options().text(EXIT).equals(OWN);
    }

    private static Rule routine(Site site) {
        return site.registry().get(Rule.class, "routine");
    }

    private static Site forRoutine(Site site) {
        int length = NumberUtils.toInt(site.options().text(LENGTH));
        return site.filling(Type.text(length))
                .with(new Options(Map.of(CODE, site.options().text(BODY), "stored", "true")));
    }
}
