package org.spile.sap;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.spile.api.source.Condition;
import org.spile.api.source.Domain;

/** Conversion routines, fixed values and text tables, from DD01L, DD07L, DD08L and their kin. */
final class Domains {
    private final SystemTables tables;
    private final List<String> languages;
    private final Map<String, Domain> known = new HashMap<>();

    Domains(SystemTables tables, List<String> languages) {
        this.tables = tables;
        this.languages = languages;
    }

    Domain of(String dataElement) {
        return known.computeIfAbsent(dataElement, this::read);
    }

    /** By data element, for those that have one. */
    Map<String, String> conversions(List<String> dataElements) {
        Map<String, String> conversions = new HashMap<>();
        List<SystemTables.Row> elements =
                tables.read("DD04L", new Condition.In("ROLLNAME", dataElements), "ROLLNAME", "DOMNAME?", "CONVEXIT?");
        Map<String, String> byDomain = new HashMap<>();
        tables.read(
                        "DD01L",
                        new Condition.In(
                                "DOMNAME",
                                elements.stream()
                                        .map(row -> row.text("DOMNAME"))
                                        .distinct()
                                        .toList()),
                        "DOMNAME",
                        "CONVEXIT?")
                .forEach(row -> byDomain.put(row.text("DOMNAME"), row.text("CONVEXIT")));
        elements.forEach(row -> conversions.put(
                row.text("ROLLNAME"), byDomain.getOrDefault(row.text("DOMNAME"), row.text("CONVEXIT"))));
        return conversions;
    }

    private Domain read(String dataElement) {
        Condition ofElement = Condition.is("ROLLNAME", dataElement);
        String domain = first("DD04L", ofElement, "DOMNAME");
        String valueTable = domain.isEmpty() ? "" : first("DD01L", Condition.is("DOMNAME", domain), "ENTITYTAB");
        if (valueTable.isEmpty()) {
            valueTable = tables.read("DD03L", ofElement, "ROLLNAME", "CHECKTABLE?").stream()
                    .map(row -> row.text("CHECKTABLE"))
                    .filter(table -> table.length() > 1)
                    .sorted()
                    .findFirst()
                    .orElse("");
        }
        String textTable = valueTable.isEmpty()
                ? ""
                : first(
                        "DD08L",
                        Condition.all(Condition.is("CHECKTABLE", valueTable), Condition.is("FRKART", "TEXT")),
                        "TABNAME");
        return new Domain(
                conversions(List.of(dataElement)).getOrDefault(dataElement, ""),
                domain.isEmpty() ? List.of() : fixedValues(domain),
                valueTable,
                textTable);
    }

    private List<Domain.FixedValue> fixedValues(String domain) {
        Condition ofDomain = Condition.is("DOMNAME", domain);
        Map<Integer, String> texts = new HashMap<>();
        tables
                .read(
                        "DD07T",
                        Condition.all(ofDomain, new Condition.In("DDLANGUAGE", languages)),
                        "VALPOS",
                        "DDLANGUAGE",
                        "DDTEXT")
                .stream()
                .filter(row -> !row.text("DDTEXT").isEmpty())
                .sorted(Comparator.comparingInt(row -> languages.indexOf(row.text("DDLANGUAGE"))))
                .forEach(row -> texts.putIfAbsent(row.number("VALPOS"), row.text("DDTEXT")));
        return tables.read("DD07L", ofDomain, "VALPOS", "DOMVALUE_L", "DOMVALUE_H?").stream()
                .filter(row -> texts.containsKey(row.number("VALPOS")))
                .sorted(Comparator.comparingInt(row -> row.number("VALPOS")))
                .map(row -> new Domain.FixedValue(
                        row.text("DOMVALUE_L"), row.text("DOMVALUE_H"), texts.getOrDefault(row.number("VALPOS"), "")))
                .toList();
    }

    private String first(String table, Condition where, String column) {
        return tables.read(table, where, column + "?").stream()
                .map(row -> row.text(column))
                .sorted()
                .findFirst()
                .orElse("");
    }
}
