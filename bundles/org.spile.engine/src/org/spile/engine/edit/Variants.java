package org.spile.engine.edit;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.spile.api.Finding;
import org.spile.api.Names;
import org.spile.api.SpileException;
import org.spile.api.UserText;
import org.spile.api.data.Alpha;
import org.spile.api.data.Column;
import org.spile.api.data.Kind;
import org.spile.api.data.Shape;
import org.spile.api.data.Type;
import org.spile.api.data.Values;
import org.spile.api.delta.Delta;
import org.spile.api.source.LoadRequests;
import org.spile.api.source.SelectOption;
import org.spile.api.source.Selection;
import org.spile.engine.Definitions;
import org.spile.engine.Engine;
import org.spile.engine.check.Findings;
import org.spile.model.ExtractorDef;
import org.spile.model.FieldDef;
import org.spile.model.MappingDef;
import org.spile.model.ModelFactory;
import org.spile.model.RangeDef;
import org.spile.model.TableDef;
import org.spile.model.VariantDef;
import org.spile.model.workspace.Key;
import org.spile.model.workspace.ObjectKind;
import org.spile.model.workspace.Workspace;

/** Variants as selections. */
public final class Variants {
    /** The variant that an extractor without any runs as. */
    public static final String ALL = "ALL";

    /** Below what databases take as bound values in one statement. */
    private static final int MOST_RANGES = 20_000;

    /** Also where the field has 40 characters. */
    private static final int MATERIAL_DIGITS = 18;

    private static final Pattern WORD =
            Pattern.compile("\\G\\s*+(?:\"((?:[^\"]++|\"\")*+)\"|'((?:[^']++|'')*+)'|([^\\s\"']\\S*+))");

    private Variants() {}

    public static VariantDef create(ExtractorDef extractor, String name) {
        VariantDef variant = ModelFactory.eINSTANCE.createVariantDef();
        variant.setExtractor(extractor.getName());
        variant.setName(name);
        return variant;
    }

    /** Those named, or all that the extractor has. */
    public static List<VariantDef> of(Workspace workspace, ExtractorDef extractor, List<String> names) {
        List<Key> all = workspace.variantKeys(extractor.getName());
        if (all.isEmpty() && names.stream().allMatch(ALL::equalsIgnoreCase)) {
            return List.of(create(extractor, ALL));
        }
        Stream<Key> keys = names.isEmpty()
                ? all.stream()
                : names.stream()
                        .map(name -> all.stream()
                                .filter(key -> key.simpleName().equalsIgnoreCase(name))
                                .findFirst()
                                .orElseThrow(() -> SpileException.invalid("Extractor " + extractor.getName()
                                        + " has no variant " + name + ". 'spile list' shows what there is."
                                        + Names.suggestion(
                                                name,
                                                all.stream()
                                                        .map(Key::simpleName)
                                                        .toList()))));
        return keys.distinct().map(key -> (VariantDef) workspace.load(key)).toList();
    }

    /** What to run for a variant that a request names: the extractor itself, if it had none. */
    public static Key keyOf(Workspace workspace, String extractor, String variant) {
        return variant.equals(ALL) && workspace.variantKeys(extractor).isEmpty()
                ? new Key(ObjectKind.EXTRACTOR, extractor)
                : new Key(ObjectKind.VARIANT, extractor + "/" + variant);
    }

    /** Reads {@code FIELD SIGN OPTION LOW [HIGH]}; a value with blanks goes in quotes. */
    public static RangeDef parse(String text) {
        List<String> words = new ArrayList<>();
        Matcher word = WORD.matcher(text);
        int end = 0;
        while (word.find()) {
            words.add(
                    word.group(3) != null
                            ? word.group(3)
                            : word.group(1) != null
                                    ? word.group(1).replace("\"\"", "\"")
                                    : word.group(2).replace("''", "'"));
            end = word.end();
        }
        if (!text.substring(end).isBlank()
                || words.size() < 4
                || words.size() != (words.get(2).matches("(?i)BT|NB") ? 5 : 4)) {
            throw SpileException.usage(Values.quote(text)
                    + " is no selection. Write it like 'BUKRS I BT 1000 2000' or 'NAME1 E CP \"A B*\"'.");
        }
        return range(new SelectOption(
                words.get(0),
                Names.upper(words.get(1)),
                Names.upper(words.get(2)),
                words.get(3),
                words.size() > 4 ? words.get(4) : ""));
    }

    /** One select-option a line. */
    static String format(VariantDef variant) {
        return variant.getRanges().stream()
                .map(range -> typed(range).toString())
                .collect(Collectors.joining("\n"));
    }

    static void replaceRanges(VariantDef variant, String lines) {
        List<RangeDef> ranges = lines.lines()
                .filter(line -> !line.isBlank())
                .map(Variants::parse)
                .toList();
        variant.getRanges().clear();
        variant.getRanges().addAll(ranges);
    }

    public static RangeDef range(SelectOption option) {
        RangeDef range = ModelFactory.eINSTANCE.createRangeDef();
        range.setField(option.field());
        range.setSign(option.sign());
        range.setOperator(option.operator());
        range.setLow(option.low());
        range.setHigh(option.high());
        return range;
    }

    /** From a list with one value a line. Throws for an empty one, which would select every row. */
    public static List<RangeDef> singleValues(String field, String sign, String list) {
        if (list.lines().filter(line -> !line.isBlank()).count() > MOST_RANGES) {
            throw SpileException.invalid("The list for " + field + " has more than the limit of "
                    + Names.count(MOST_RANGES, "value") + ". Spread them over several variants.");
        }
        List<String> values = UserText.entries(list);
        if (values.isEmpty()) {
            throw SpileException.usage("The list for " + field + " is empty. Give one value a line.");
        }
        return values.stream()
                .map(value -> range(new SelectOption(field, sign, "EQ", value, "")))
                .toList();
    }

    /** With its values as the user typed them. */
    public static SelectOption typed(RangeDef range) {
        return new SelectOption(
                range.getField(), range.getSign(), range.getOperator(), range.getLow(), range.getHigh());
    }

    public static List<String> selectionFields(ExtractorDef extractor) {
        return extractor.getMappings().stream()
                .filter(MappingDef::isSelection)
                .map(MappingDef::getSource)
                .filter(source -> !source.isEmpty())
                .distinct()
                .toList();
    }

    /** With each value in the form that the source stores. Throws if the variant has findings. */
    public static Selection selection(ExtractorDef extractor, VariantDef variant) {
        var findings = new Findings(variant);
        Selection selection = check(extractor, variant, findings);
        findings.requireNoErrors();
        return selection;
    }

    public static void requireRunnable(Engine engine, ExtractorDef extractor, VariantDef variant) {
        var findings = new Findings(variant);
        check(extractor, variant, findings);
        checkUnchanging(engine, extractor, variant, findings);
        findings.requireNoErrors();
    }

    /** Whether a row that changes in this field would be lost or doubled, by moving from one variant to another. */
    public static boolean needsUnchanging(Engine engine, ExtractorDef extractor, String field) {
        Optional<TableDef> table = Engine.attempt(() -> engine.tableOf(extractor));
        boolean updating = table.filter(Tables::isUpdating).isPresent();
        boolean isKey = extractor.getSourceFields().stream().anyMatch(FieldDef::isKey)
                ? Definitions.find(extractor.getSourceFields(), field)
                        .filter(FieldDef::isKey)
                        .isPresent()
                : table.flatMap(found -> Definitions.find(found.getFields(), Mappings.targetOf(extractor, field)))
                        .filter(FieldDef::isKey)
                        .isPresent();
        return !isKey && (updating || !List.of(Delta.FULL, LoadRequests.DELTA).contains(extractor.getDelta()));
    }

    public static void checkUnchanging(Engine engine, ExtractorDef extractor, VariantDef variant, Findings findings) {
        List<String> vouched = List.of(Names.upper(variant.getUnchanging()).split("\\s*,\\s*"));
        List<String> needed = variant.getRanges().stream()
                .map(RangeDef::getField)
                .distinct()
                .filter(field -> needsUnchanging(engine, extractor, field))
                .toList();
        needed.stream()
                .filter(field -> !vouched.contains(Names.upper(field)))
                .findFirst()
                .ifPresent(field -> findings.error(
                        "changing-selection",
                        "unchanging",
                        field
                                + " is not in the key. With a delta or Enable update, a row in which it changes would move between variants. If it never changes, say so with --unchanging.",
                        new Finding.Fix(
                                String.join(" and ", needed)
                                        + (needed.size() == 1 ? " never changes" : " never change"),
                                "unchanging",
                                String.join(",", needed))));
    }

    public static Selection check(ExtractorDef extractor, VariantDef variant, Findings findings) {
        if (variant.getRanges().size() > MOST_RANGES) {
            findings.error(
                    "long-selection",
                    "",
                    "A variant can have at most " + Names.count(MOST_RANGES, "selection row")
                            + ". Spread them over several.");
            return Selection.ALL;
        }
        List<SelectOption> options = new ArrayList<>();
        Map<String, Column> columns = new HashMap<>();
        int row = 0;
        for (RangeDef range : variant.getRanges()) {
            findings.attempt(
                            "bad-selection",
                            "where." + ++row,
                            () -> stored(
                                    range,
                                    columns.computeIfAbsent(range.getField(), field -> column(extractor, field))))
                    .ifPresent(options::add);
        }
        return new Selection(options);
    }

    private static Column column(ExtractorDef extractor, String name) {
        FieldDef field = Definitions.find(extractor.getSourceFields(), name)
                .orElseThrow(() -> SpileException.invalid(extractor.getObject() + " has no field " + name + "."
                        + Names.suggestion(name, selectionFields(extractor))));
        if (!selectionFields(extractor).contains(field.getName())) {
            throw SpileException.invalid(field.getName() + " is not a selection field of extractor "
                    + extractor.getName() + ". Tick Selection in its mapping, or run 'spile set " + extractor.getName()
                    + " FIELD.selection=true'.");
        }
        return Definitions.column(field);
    }

    private static SelectOption stored(RangeDef range, Column column) {
        var typed = new SelectOption(column.name(), range.getSign(), range.getOperator(), range.getLow(), "");
        if (!SelectOption.SIGNS.contains(typed.sign()) || !SelectOption.OPERATORS.contains(typed.operator())) {
            throw SpileException.invalid("'" + typed.sign() + " " + typed.operator()
                    + "' is no select-option. The sign is I or E, and the option one of "
                    + String.join(" ", SelectOption.OPERATORS) + ".");
        }
        if (typed.isPattern() && column.type().shape() != Shape.TEXT) {
            throw SpileException.invalid(
                    column.name() + " is " + column.type() + ", and a pattern needs text. Use an interval.");
        }
        UnaryOperator<String> convert = value -> range.isStored() ? value : stored(value, column);
        return typed.isPattern()
                ? typed
                : new SelectOption(
                        column.name(),
                        typed.sign(),
                        typed.operator(),
                        convert.apply(range.getLow()),
                        typed.isInterval() ? convert.apply(range.getHigh()) : "");
    }

    /** People type 2024-01-31 and 4711 where SAP stores 20240131 and 0000004711. */
    private static String stored(String value, Column column) {
        Type type = column.type();
        String stored = value;
        if (type.kind() == Kind.DATS) {
            stored = value.isBlank() ? "00000000" : value.replaceFirst("^(\\d{4})-(\\d\\d)-(\\d\\d)$", "$1$2$3");
            if (!stored.matches("\\d{8}")) {
                throw SpileException.invalid(
                        Values.quote(value) + " is no date, as " + column.name() + " needs. Write it like 2024-01-31.");
            }
        } else if (type.kind() == Kind.TIMS) {
            stored = value.replace(":", "");
        } else if (type.kind().isDigits() && value.matches("\\d*")) {
            stored = "0".repeat(Math.max(0, type.length() - value.length())) + value;
        } else if (type.shape() == Shape.TEXT && column.conversion().matches("ALPHA|MATN1")) {
            stored = Alpha.stored(
                    value,
                    column.conversion().equals("MATN1") ? Math.min(type.length(), MATERIAL_DIGITS) : type.length());
        }
        return Values.text(Values.parse(type.shape(), stored)
                .filter(parsed -> !(parsed instanceof BigDecimal number) || Math.abs((long) number.scale()) < 100)
                .orElseThrow(() -> SpileException.invalid(Values.quote(value) + " is no " + type + " value, as "
                        + column.name() + " needs. Correct it.")));
    }
}
