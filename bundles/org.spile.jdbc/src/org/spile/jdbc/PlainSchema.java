package org.spile.jdbc;

import java.sql.DatabaseMetaData;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.eclipse.jdt.annotation.Nullable;
import org.spile.api.Names;
import org.spile.api.SpileException;
import org.spile.api.data.Column;
import org.spile.api.data.Type;
import org.spile.api.source.Catalog;
import org.spile.api.source.SourceObject;

/** The tables and views of one schema, by JDBC's metadata. */
public final class PlainSchema implements Schema {
    private record Table(String name, String remarks, boolean view) {}

    private final Database database;
    private final DatabaseMetaData metadata;
    private final String catalog;
    private final String schema;

    private PlainSchema(Database database) throws SQLException {
        this.database = database;
        metadata = database.connection().getMetaData();
        String wanted = database.endpoint().options().text(JdbcOptions.SCHEMA);
        String currentCatalog = Objects.toString(database.connection().getCatalog(), "");
        if (metadata.supportsSchemasInDataManipulation()) {
            catalog = currentCatalog;
            schema = wanted.isEmpty()
                    ? Objects.toString(database.connection().getSchema(), "")
                    : existing(wanted, metadata.getSchemas());
        } else {
            // MariaDB calls its schemas catalogs.
            catalog = wanted.isEmpty() ? currentCatalog : existing(wanted, metadata.getCatalogs());
            schema = catalog;
        }
    }

    public static PlainSchema of(Database database) {
        return database.attempt("find the schema", () -> new PlainSchema(database));
    }

    @Override
    public String identity() {
        // Parameters that pick a database show in the catalog and schema.
        return database.endpoint().publicUrl() + " " + catalog + "." + schema;
    }

    @Override
    public List<Catalog.Entry> search(String pattern, int limit) {
        Pattern wanted = Names.search(pattern);
        return tables("%").stream()
                .filter(table -> wanted.matcher(table.name()).find()
                        || wanted.matcher(table.remarks()).find())
                .map(table -> new Catalog.Entry(table.name(), table.remarks()))
                .sorted(Comparator.comparing(Catalog.Entry::name))
                .limit(limit)
                .toList();
    }

    String name() {
        return schema;
    }

    List<String> namesStartingWith(String prefix) {
        return tables(literal(prefix) + "%").stream()
                .map(Table::name)
                .filter(name -> name.startsWith(prefix))
                .toList();
    }

    public boolean has(String name) {
        return find(name).isPresent();
    }

    @Override
    public Relation relation(String name) {
        Table table = find(name).orElseGet(() -> findInAnyCase(name));
        return database.attempt("describe " + name, () -> describe(table));
    }

    /** Copies of SAP's tables often have lower-case names, with "_" for "/". */
    private Optional<Table> find(String name) {
        String lower = Names.lower(name);
        for (String spelling : new LinkedHashSet<>(
                List.of(name, Names.upper(name), lower, name.replace('/', '_'), lower.replace('/', '_')))) {
            Optional<Table> found = tables(literal(spelling)).stream()
                    .filter(table -> table.name().equals(spelling))
                    .findFirst();
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    private Table findInAnyCase(String name) {
        List<Table> all = tables("%");
        return all.stream()
                .filter(table -> table.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> SpileException.invalid("There is no table or view " + name + " in schema " + schema
                        + " of "
                        + database.endpoint().label() + ". Check the name and the schema."
                        + Names.suggestion(name, all.stream().map(Table::name).toList())));
    }

    private List<Table> tables(String namePattern) {
        return database.attempt("list the tables", () -> {
            List<Table> tables = new ArrayList<>();
            try (ResultSet rows = metadata.getTables(catalogOrAny(), literal(schema), namePattern, null)) {
                while (rows.next()) {
                    String type = String.valueOf(rows.getString("TABLE_TYPE"));
                    if (type.matches(".*(TABLE|VIEW|SYNONYM|ALIAS)")) {
                        tables.add(new Table(
                                rows.getString("TABLE_NAME"),
                                Objects.toString(rows.getString("REMARKS"), ""),
                                type.equals("VIEW")));
                    }
                }
            }
            return tables;
        });
    }

    private Relation describe(Table table) throws SQLException {
        Set<String> key = byColumn(metadata.getPrimaryKeys(catalogOrAny(), schema, table.name()), "KEY_SEQ")
                .keySet();
        Map<String, String> remarks =
                byColumn(metadata.getColumns(catalogOrAny(), literal(schema), literal(table.name()), "%"), "REMARKS");
        List<Relation.Field> fields = new ArrayList<>();
        try (PreparedStatement statement = database.prepare(database.sql()
                        .add("SELECT * FROM ")
                        .table(schema, table.name())
                        .add(" WHERE 1 = 0"));
                ResultSet none = statement.executeQuery()) {
            ResultSetMetaData columns = none.getMetaData();
            for (int i = 1; i <= columns.getColumnCount(); i++) {
                String name = columns.getColumnLabel(i);
                Type type = database.dialect().typeOf(columns, i);
                boolean nullable = table.view() || columns.isNullable(i) != ResultSetMetaData.columnNoNulls;
                var column = new Column(name, type, key.contains(name), remarks.getOrDefault(name, ""), "", "");
                fields.add(new Relation.Field(column, name, type, columns.getColumnType(i), nullable, false));
            }
        }
        var object = new SourceObject(
                table.name(),
                table.remarks(),
                fields.stream().map(Relation.Field::column).toList(),
                "",
                List.of());
        return new Relation(object, schema, table.name(), table.view(), fields, "", "");
    }

    private static Map<String, String> byColumn(ResultSet rows, String property) throws SQLException {
        try (rows) {
            Map<String, String> values = new HashMap<>();
            while (rows.next()) {
                values.put(rows.getString("COLUMN_NAME"), Objects.toString(rows.getString(property), ""));
            }
            return values;
        }
    }

    private String existing(String wanted, ResultSet rows) throws SQLException {
        List<String> names = new ArrayList<>();
        try (rows) {
            while (rows.next()) {
                names.add(rows.getString(1));
            }
        }
        return names.contains(wanted)
                ? wanted
                : names.stream()
                        .filter(wanted::equalsIgnoreCase)
                        .findFirst()
                        .orElseThrow(() -> SpileException.invalid("There is no schema " + wanted + " in "
                                + database.endpoint().label() + ". Check its name." + Names.suggestion(wanted, names)));
    }

    private @Nullable String catalogOrAny() {
        return catalog.isEmpty() ? null : catalog;
    }

    private String literal(String name) {
        String escape = database.attempt("list the tables", metadata::getSearchStringEscape);
        return name.replace(escape, escape + escape).replace("_", escape + "_").replace("%", escape + "%");
    }
}
