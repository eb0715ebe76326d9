package org.spile.sap;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.spile.api.Names;
import org.spile.api.data.Column;
import org.spile.api.data.Type;
import org.spile.api.source.Catalog;
import org.spile.api.source.Condition;

/** Tables, fields and texts from DD02L, DD03L and their kin. */
final class Dictionary {
    /** @param tableClass TRANSP, VIEW, POOL, CLUSTER, INTTAB or APPEND */
    record Table(String name, String tableClass, String viewClass, String container, String replacement) {}

    private static final String FALLBACK_LANGUAGE = "E";
    private static final List<String> WITH_ROWS = List.of("TRANSP", "VIEW", "POOL", "CLUSTER");

    private final SystemTables tables;
    private final String language;

    Dictionary(SystemTables tables, String language) {
        this.tables = tables;
        this.language = language;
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

    /** Names that start with the pattern come first, then other names, then descriptions. */
    List<Catalog.Entry> search(String pattern, int limit) {
        Set<String> names = new LinkedHashSet<>();
        List<Condition> searches = List.of(
                new Condition.Matches("TABNAME", Names.upper(pattern).replaceAll("[#+]", "#$0") + "*"),
                new Condition.Contains("TABNAME", pattern));
        for (Condition search : searches) {
            if (names.size() < limit) {
                names.addAll(tablesWithRows(search, limit));
            }
        }
        if (names.size() < limit) {
            Condition described = Condition.all(inLanguage(), new Condition.Contains("DDTEXT", pattern));
            List<String> found = tables.read("DD02T", described, 10 * limit, "TABNAME").stream()
                    .map(row -> row.text("TABNAME"))
                    .toList();
            names.addAll(tablesWithRows(new Condition.In("TABNAME", found), limit));
        }
        List<String> first = names.stream().limit(limit).toList();
        Map<String, String> texts = texts("DD02T", "TABNAME", new Condition.In("TABNAME", first));
        return first.stream()
                .map(name -> new Catalog.Entry(name, texts.getOrDefault(name, "")))
                .toList();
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
        List<Column> columns = new ArrayList<>();
        for (SystemTables.Row row : rows) {
            String name = row.text("FIELDNAME");
            String text = elementTexts.getOrDefault(row.text("ROLLNAME"), fieldTexts.getOrDefault(name, ""));
            Type type = SapTypes.of(row.text("DATATYPE"), row.number("LENG"), row.number("DECIMALS"));
            columns.add(new Column(
                    name, type, row.text("KEYFLAG").equals("X"), text, row.text("ROLLNAME"), reference(table, row)));
        }
        return columns;
    }

    private static String reference(String table, SystemTables.Row field) {
        String other = field.text("REFTABLE");
        String name = field.text("REFFIELD");
        return name.isEmpty() || other.isEmpty() || other.equals(table) ? name : other + "-" + name;
    }

    private List<String> tablesWithRows(Condition where, int limit) {
        return tables
                .read("DD02L", Condition.all(where, new Condition.In("TABCLASS", WITH_ROWS)), limit, "TABNAME")
                .stream()
                .map(row -> row.text("TABNAME"))
                .toList();
    }

    private Map<String, String> texts(String table, String key, Condition where) {
        Map<String, String> texts = new HashMap<>();
        for (SystemTables.Row row :
                tables.read(table, Condition.all(where, inLanguage()), key, "DDLANGUAGE", "DDTEXT")) {
            if (!row.text("DDTEXT").isEmpty()
                    && (row.text("DDLANGUAGE").equals(language) || !texts.containsKey(row.text(key)))) {
                texts.put(row.text(key), row.text("DDTEXT"));
            }
        }
        return texts;
    }

    private Condition inLanguage() {
        return new Condition.In("DDLANGUAGE", List.of(language, FALLBACK_LANGUAGE));
    }
}
