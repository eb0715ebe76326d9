package org.spile.sap.bw;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.spile.api.SpileException;
import org.spile.api.data.BatchReader;
import org.spile.api.source.Condition;
import org.spile.api.source.Input;
import org.spile.api.source.Query;
import org.spile.api.source.SourceSession;
import org.spile.jdbc.Database;
import org.spile.jdbc.PlainSchema;
import org.spile.jdbc.Relation;
import org.spile.jdbc.SqlSession;
import org.spile.sap.SystemTables;

/** Reads BW's own tables. A table or column that is needed and missing is named. */
public final class Metadata {
    /** @param field its column in DSOs and fact tables */
    record InfoObject(String name, String kind, String field, String description) {}

    private final Database database;
    private final SystemTables tables;
    private final Function<String, Relation> described;
    private final PlainSchema plain;
    private final List<String> languages;

    /** @param described gives a table as the dictionary describes it */
    public Metadata(
            Database database,
            SystemTables tables,
            PlainSchema plain,
            Function<String, Relation> described,
            List<String> languages) {
        this.database = database;
        this.tables = tables;
        this.plain = plain;
        this.described = described;
        this.languages = languages;
    }

    Database database() {
        return database;
    }

    /** The active versions' rows; none if the table does not exist. A column that ends in "?" may be missing. */
    public List<SystemTables.Row> optional(String table, Condition where, String... columns) {
        if (!tables.has(table)) {
            return List.of();
        }
        try {
            return tables.read(
                    table,
                    tables.hasColumn(table, "OBJVERS") ? Condition.all(where, Condition.is("OBJVERS", "A")) : where,
                    columns);
        } catch (SpileException e) {
            throw e.reason() == SpileException.Reason.INVALID ? unexpected(String.valueOf(e.getMessage())) : e;
        }
    }

    public List<SystemTables.Row> required(String table, Condition where, String... columns) {
        if (!tables.has(table)) {
            throw unexpected("There is no table " + table + " with "
                    + String.join(", ", columns).replace("?", "") + ".");
        }
        return optional(table, where, columns);
    }

    /** By key, in the source's language or else its fallback. */
    public Map<String, String> texts(String table, String key, Condition where) {
        Map<String, String> texts = new HashMap<>();
        List<SystemTables.Row> rows = optional(table, where, key, "LANGU?", "TXTLG?", "TXTSH?", "DESCRIPTION?");
        for (String language : List.of(languages.get(0), languages.get(1), "")) {
            rows.stream()
                    .filter(row -> row.text("LANGU").equals(language))
                    .forEach(row -> Stream.of("TXTLG", "DESCRIPTION", "TXTSH")
                            .map(row::text)
                            .filter(text -> !text.isEmpty())
                            .findFirst()
                            .ifPresent(text -> texts.putIfAbsent(row.text(key), text)));
        }
        return texts;
    }

    Map<String, InfoObject> infoObjects(Condition where) {
        List<SystemTables.Row> rows = required("RSDIOBJ", where, "IOBJNM", "IOBJTP", "FIELDNM");
        Map<String, String> texts = texts("RSDIOBJT", "IOBJNM", new Condition.In("IOBJNM", column(rows, "IOBJNM")));
        return rows.stream()
                .collect(Collectors.toMap(
                        row -> row.text("IOBJNM"),
                        row -> new InfoObject(
                                row.text("IOBJNM"),
                                row.text("IOBJTP"),
                                row.text("FIELDNM"),
                                texts.getOrDefault(row.text("IOBJNM"), "")),
                        (first, second) -> first));
    }

    /**
     * A generated table's name follows from its object's, such as /BIC/AZSALES00 or /BI0/SCUSTOMER. Sources differ on
     * whether the 0 of SAP's own objects stays, so both are tried.
     */
    Optional<String> findTable(char letter, String object, String suffix) {
        List<String> names = object.startsWith("0")
                ? List.of("/BI0/" + letter + object.substring(1) + suffix, "/BI0/" + letter + object + suffix)
                : List.of("/BIC/" + letter + object + suffix);
        return names.stream().filter(tables::has).findFirst();
    }

    String table(char letter, String object, String suffix) {
        return findTable(letter, object, suffix)
                .orElseThrow(() -> unexpected("There is no table "
                        + (object.startsWith("0") ? "/BI0/" + letter + object.substring(1) : "/BIC/" + letter + object)
                        + suffix + " for " + object
                        + (object.startsWith("/") ? ", whose namespace Spile cannot follow." : ".")));
    }

    /** With the types and amounts that the dictionary gives. */
    Relation facts(String table) {
        return described.apply(table);
    }

    /** For a table of keys, which needs no dictionary. */
    Relation keys(String table, String... needed) {
        return having(
                tables.read("DD02L", Condition.is("TABNAME", table), "TABNAME").isEmpty()
                        ? plain.relation(table)
                        : described.apply(table),
                List.of(needed));
    }

    Relation having(Relation relation, List<String> needed) {
        for (String column : needed) {
            if (relation.object().find(column).isEmpty()) {
                throw unexpected(relation.object().name() + " has no field " + column + ".");
            }
        }
        return relation;
    }

    /** The distinct values of a field. */
    List<String> values(Relation relation, String field, Condition where) {
        SourceSession session = SqlSession.over(database, relation);
        try (BatchReader reader = session.group(
                Query.of(relation.object().name(), Input.named(List.of(field))).and(where))) {
            return reader.rows(Integer.MAX_VALUE).stream()
                    .map(row -> Objects.toString(row.get(0), "").stripTrailing())
                    .toList();
        }
    }

    public static List<String> column(List<SystemTables.Row> rows, String name) {
        return rows.stream().map(row -> row.text(name)).distinct().toList();
    }

    public SpileException unexpected(String finding) {
        return SpileException.invalid(
                "BW's tables in " + database.endpoint().label() + " are not as Spile expects them. " + finding
                        + " Check that the object is active, and that the database user may read them.");
    }
}
