package org.spile.sap;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.spile.api.Names;
import org.spile.api.data.Column;
import org.spile.api.data.Type;
import org.spile.api.source.Catalog;
import org.spile.api.source.Condition;

/** Tables, fields and texts from DD02L, DD03L and their kin. */
final class Dictionary {
    /** @param tableClass TRANSP, VIEW, POOL, CLUSTER, INTTAB or APPEND */
    record Table(String name, String tableClass, String viewClass, String container, String replacement) {}

    private static final List<String> WITH_ROWS = List.of("TRANSP", "VIEW", "POOL", "CLUSTER");

    private final SystemTables tables;
    private final List<String> languages;
    private final Domains domains;

    /** Texts fall back to English, and English ones to German, in which SAP writes first. */
    Dictionary(SystemTables tables, String language) {
        this.tables = tables;
        languages = List.of(language, language.equals("E") ? "D" : "E");
        domains = new Domains(tables, languages);
    }

    List<String> languages() {
        return languages;
    }

    Domains domains() {
        return domains;
    }

    Optional<Table> table(String name) {
        return tables
                .read("DD02L", Condition.is("TABNAME", name), "TABCLASS", "VIEWCLASS?", "SQLTAB?", "VIEWREF?")
                .stream()
                .findFirst()
                .map(row -> new Table(
                        name, row.text("TABCLASS"), row.text("VIEWCLASS"), row.text("SQLTAB"), row.text("VIEWREF")));
    }

    /** The dictionary names a replacement by its CDS entity; SQL knows it by its view. */
    String sqlViewOf(String entity) {
        Condition where = Condition.all(Condition.is("DDLNAME", entity), Condition.is("OBJECTTYPE", "VIEW"));
        return tables.read("DDLDEPENDENCY", where, "OBJECTNAME").stream()
                .findFirst()
                .map(row -> row.text("OBJECTNAME"))
                .orElse(entity);
    }

    String description(String table) {
        return texts("DD02T", "TABNAME", Condition.is("TABNAME", table)).getOrDefault(table, "");
    }

    List<Catalog.Entry> search(String pattern, int limit) {
        return search("DD02", "TABNAME", new Condition.In("TABCLASS", WITH_ROWS), pattern, limit);
    }

    List<Catalog.Entry> searchElements(String pattern, int limit) {
        return search("DD04", "ROLLNAME", Condition.ALWAYS, pattern, limit);
    }

    Optional<Column> element(String name) {
        Condition named = Condition.is("ROLLNAME", name);
        return tables.read("DD04L", named, "DATATYPE", "LENG", "DECIMALS").stream()
                .findFirst()
                .map(row -> new Column(
                        name,
                        typeOf(row),
                        false,
                        texts("DD04T", "ROLLNAME", named).getOrDefault(name, ""),
                        name,
                        ""));
    }

    /**
     * Names that start with the pattern come first, then other names, then descriptions.
     *
     * @param stem of the table of objects, which ends in L, and of their texts, which ends in T
     */
    private List<Catalog.Entry> search(String stem, String key, Condition eligible, String pattern, int limit) {
        Set<String> names = new LinkedHashSet<>();
        Consumer<Supplier<Condition>> find = where -> {
            if (names.size() < limit) {
                tables.read(stem + "L", Condition.all(eligible, where.get()), limit, key)
                        .forEach(row -> names.add(row.text(key)));
            }
        };
        find.accept(() -> new Condition.Matches(key, Names.upper(pattern).replaceAll("[#+]", "#$0") + "*"));
        find.accept(() -> new Condition.Contains(key, pattern));
        Condition described = Condition.all(inLanguage(), new Condition.Contains("DDTEXT", pattern));
        find.accept(() -> new Condition.In(
                key,
                tables.read(stem + "T", described, 10 * limit, key).stream()
                        .map(row -> row.text(key))
                        .toList()));
        List<String> first = names.stream().limit(limit).toList();
        Map<String, String> texts = texts(stem + "T", key, new Condition.In(key, first));
        return first.stream()
                .map(name -> new Catalog.Entry(name, texts.getOrDefault(name, "")))
                .toList();
    }

    private static Type typeOf(SystemTables.Row row) {
        return SapTypes.of(row.text("DATATYPE"), row.number("LENG"), row.number("DECIMALS"));
    }

    /** In their order, without the marker rows of includes. An unknown type is given as {@link Type#STRING}. */
    List<Column> fields(String table) {
        Condition ofTable = Condition.is("TABNAME", table);
        List<SystemTables.Row> rows = tables
                .read(
                        "DD03L",
                        ofTable,
                        "FIELDNAME",
                        "POSITION",
                        "KEYFLAG",
                        "DATATYPE",
                        "LENG",
                        "DECIMALS",
                        "ROLLNAME?",
                        "REFTABLE?",
                        "REFFIELD?")
                .stream()
                .filter(row -> !row.text("FIELDNAME").startsWith("."))
                .sorted(Comparator.comparingInt(row -> row.number("POSITION")))
                .toList();
        List<String> elements =
                rows.stream().map(row -> row.text("ROLLNAME")).distinct().toList();
        Map<String, String> elementTexts = texts("DD04T", "ROLLNAME", new Condition.In("ROLLNAME", elements));
        Map<String, String> fieldTexts = elements.contains("") ? texts("DD03T", "FIELDNAME", ofTable) : Map.of();
        Map<String, String> conversions = domains.conversions(elements);
        List<Column> columns = new ArrayList<>();
        for (SystemTables.Row row : rows) {
            String name = row.text("FIELDNAME");
            String text = elementTexts.getOrDefault(row.text("ROLLNAME"), fieldTexts.getOrDefault(name, ""));
            columns.add(new Column(
                    name,
                    typeOf(row),
                    row.text("KEYFLAG").equals("X"),
                    text,
                    row.text("ROLLNAME"),
                    reference(table, row),
                    conversions.getOrDefault(row.text("ROLLNAME"), "")));
        }
        return columns;
    }

    private static String reference(String table, SystemTables.Row field) {
        String other = field.text("REFTABLE");
        String name = field.text("REFFIELD");
        return name.isEmpty() || other.isEmpty() || other.equals(table) ? name : other + "-" + name;
    }

    private Map<String, String> texts(String table, String key, Condition where) {
        Map<String, String> texts = new HashMap<>();
        for (SystemTables.Row row :
                tables.read(table, Condition.all(where, inLanguage()), key, "DDLANGUAGE", "DDTEXT")) {
            if (!row.text("DDTEXT").isEmpty()
                    && (row.text("DDLANGUAGE").equals(languages.get(0)) || !texts.containsKey(row.text(key)))) {
                texts.put(row.text(key), row.text("DDTEXT"));
            }
        }
        return texts;
    }

    private Condition inLanguage() {
        return new Condition.In("DDLANGUAGE", languages);
    }
}
