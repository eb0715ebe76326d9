package org.spile.rules.sap;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.spile.api.SpileException;
import org.spile.api.data.Column;
import org.spile.api.data.Kind;
import org.spile.api.rule.Site;
import org.spile.api.source.Catalog;
import org.spile.api.source.Input;
import org.spile.api.source.SourceObject;

/** Works out the look-up from a code into a text, mapping or SID table. */
final class TextTables {

    private static final Pattern SID_FIELD = Pattern.compile("SID_(0?)(\\w+)");

    private TextTables() {}

    /** In the source's languages, if the table has one in its key. */
    static Input byCode(Site site, Catalog catalog) {
        SourceObject table = catalog.describe(site.required(MeaningfulRule.TEXT_TABLE));
        String text = table.column(site.required(MeaningfulRule.TEXT_FIELD)).name();
        String named = site.options().text(MeaningfulRule.CODE_FIELD);
        Column code = named.isEmpty()
                ? codeField(table, site.column())
                        .orElseThrow(() -> SpileException.invalid("No key field of " + table.name() + " matches "
                                + site.column().name() + ". Name the one with the code in the option 'code-field'."))
                : table.column(named);
        Map<String, Input> key = new HashMap<>(Map.of(code.name(), site.value()));
        for (String assignment : StringUtils.split(site.options().text(MeaningfulRule.KEYS), ',')) {
            String[] sides = assignment.split("=", 2);
            key.put(table.column(sides[0].strip()).name(), Input.reference(sides[1].strip(), site.object(), catalog));
        }
        List<Column> open = table.businessKey().stream()
                .filter(part -> !key.containsKey(part.name()))
                .toList();
        Optional<Column> language =
                open.stream().filter(part -> part.type().kind() == Kind.LANG).findFirst();
        // A code outside the key must find one row by itself, which the planner checks.
        open.stream()
                .filter(part -> code.key() && !language.equals(Optional.of(part)))
                .forEach(part -> key.put(part.name(), usualValue(part, table, site, catalog)));
        if (language.isEmpty()) {
            return new Input.Lookup(table.name(), key, text);
        }
        List<Input.Lookup> lookups = new ArrayList<>();
        for (String each : catalog.languages()) {
            key.put(language.get().name(), new Input.Constant(each));
            lookups.add(new Input.Lookup(table.name(), key, text));
        }
        return new Input.FirstText(lookups);
    }

    /** The SIDs of SID_0CUSTOMER are in /BI0/SCUSTOMER, and those of SID_ZX in /BIC/SZX. The last key field has the value. */
    static Input bySid(Site site, Catalog catalog) {
        Matcher name = SID_FIELD.matcher(site.column().name());
        SourceObject table = catalog.describe(
                site.options().text(MeaningfulRule.TEXT_TABLE).isEmpty() && name.matches()
                        ? (name.group(1).isEmpty() ? "/BIC/S" : "/BI0/S") + name.group(2)
                        : site.required(MeaningfulRule.TEXT_TABLE));
        List<Column> key = table.key();
        String value = site.options().text(MeaningfulRule.TEXT_FIELD).isEmpty() && !key.isEmpty()
                ? key.get(key.size() - 1).name()
                : site.required(MeaningfulRule.TEXT_FIELD);
        return new Input.Lookup(
                table.name(),
                Map.of(table.column("SID").name(), site.value()),
                table.column(value).name());
    }

    /** By data element, else by name, else the last key field of its type. */
    static Optional<Column> codeField(SourceObject table, Column column) {
        List<Column> key = new ArrayList<>(table.key().isEmpty() ? table.columns() : table.businessKey());
        Collections.reverse(key);
        return Stream.<Predicate<Column>>of(
                        part -> !part.dataElement().isEmpty()
                                && part.dataElement().equals(column.dataElement()),
                        part -> part.name().equalsIgnoreCase(column.name()),
                        part -> part.key() && (part.type().equals(column.type()) || key.size() == 1))
                .flatMap(test -> key.stream().filter(test))
                .findFirst();
    }

    /** The row's field of that name; else its company code's, as for the chart of accounts; and of a history, the open end. */
    private static Input usualValue(Column part, SourceObject table, Site site, Catalog catalog) {
        SourceObject object = site.object();
        return Input.namesake(part, object)
                .or(() -> Optional.of(part.name()).filter("DATBI"::equals).map(any -> new Input.Constant("99991231")))
                .or(() -> Optional.of(part.name())
                        .filter(name ->
                                name.equals("KTOPL") && object.find("BUKRS").isPresent())
                        .map(name -> Input.reference("T001-" + name, object, catalog)))
                .orElseThrow(() ->
                        SpileException.invalid("The texts of " + site.column().name() + " in " + table.name()
                                + " also depend on " + part.name() + ", which " + object.name()
                                + " does not have. Give it in the option 'keys', like " + part.name() + "='1000'."));
    }
}
