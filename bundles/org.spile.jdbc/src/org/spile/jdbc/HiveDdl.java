package org.spile.jdbc;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.spile.api.Names;
import org.spile.api.data.Column;
import org.spile.api.data.Type;
import org.spile.api.storage.TableSpec;

/**
 * The statements for an external table over Spile's files. With Enable update that table is the history, and a view
 * under the table's own name shows each key's newest row.
 *
 * @param location the table's folder, as a URL
 * @param text Hive's text layout, rather than Parquet
 */
public record HiveDdl(String database, TableSpec table, String location, boolean text, boolean impala) {
    private static final String HISTORY = "_history";

    String name() {
        return Names.lower(table.name()).replace('-', '_');
    }

    String filesTable() {
        return table.isUpdating() ? name() + HISTORY : name();
    }

    /** Each name that this table may have taken, now or with Enable update the other way. */
    List<String> names() {
        return List.of(name(), name() + HISTORY);
    }

    /** In the DDL of what Spile has made for this folder. */
    String ownerMark() {
        return "spile_" + Names.digest(location);
    }

    /** In the DDL of a table that needs no more than columns added or widened. */
    String shapeMark() {
        return "shape_"
                + Names.digest(text + " " + table.isUpdating()
                        + table.partitioning().stream()
                                .map(field -> definition(column(field)))
                                .toList());
    }

    List<Column> fileColumns() {
        return table.columns().stream()
                .filter(column -> !table.partitioning().contains(column.name()))
                .toList();
    }

    String qualified(String object) {
        return new Sql("`").table(database, object).toString();
    }

    String create() {
        var sql = new StringBuilder("CREATE EXTERNAL TABLE " + qualified(filesTable()) + " (\n  "
                + list(fileColumns(), HiveDdl::definition, ",\n  ") + "\n)");
        if (!table.partitioning().isEmpty()) {
            sql.append("\nPARTITIONED BY (")
                    .append(list(table.partitioning(), field -> definition(column(field)), ", "))
                    .append(")");
        }
        String escapes = text ? ", 'serialization.escape.crlf' = 'true'" : "";
        return sql
                + (text
                        ? "\nROW FORMAT DELIMITED FIELDS TERMINATED BY '\\t' ESCAPED BY '\\\\' STORED AS TEXTFILE"
                        : "\nSTORED AS PARQUET")
                + "\nLOCATION '" + location.replace("\\", "\\\\").replace("'", "\\'") + "'"
                + "\nTBLPROPERTIES ('external.table.purge' = 'false', 'spile.owner' = '" + ownerMark()
                + "', 'spile.shape' = '" + shapeMark() + "'" + escapes + ")";
    }

    String addColumn(Column column) {
        return alter("ADD COLUMNS (" + definition(column) + ")");
    }

    String widenColumn(Column column) {
        return alter("CHANGE " + quoted(column.name()) + " " + definition(column));
    }

    /** Impala cannot replace a view in one statement. */
    List<String> createView() {
        String columns = list(Column.names(table.columns()), HiveDdl::quoted, ", ");
        String flagged = table.hasDeletionFlag()
                ? " AND COALESCE(" + quoted(TableSpec.DELETION_FLAG) + ", '') NOT IN ('"
                        + String.join("', '", TableSpec.DELETED) + "')"
                : "";
        String view = "VIEW " + qualified(name()) + " AS\nSELECT " + columns + "\nFROM (\n  SELECT " + columns
                + ",\n    ROW_NUMBER() OVER (PARTITION BY "
                + list(Column.names(table.key()), HiveDdl::quoted, ", ") + " ORDER BY " + quoted(TableSpec.REQUEST)
                + " DESC) AS " + ownerMark()
                + "\n  FROM " + qualified(filesTable()) + "\n) versions\nWHERE " + ownerMark() + " = 1" + flagged;
        return impala
                ? List.of("DROP VIEW IF EXISTS " + qualified(name()), "CREATE " + view)
                : List.of("CREATE OR REPLACE " + view);
    }

    /** Impala also keeps lists of files, which new ones make stale. */
    public List<String> refresh() {
        String files = qualified(filesTable());
        boolean partitioned = !table.partitioning().isEmpty();
        if (impala) {
            return partitioned
                    ? List.of("ALTER TABLE " + files + " RECOVER PARTITIONS", "REFRESH " + files)
                    : List.of("REFRESH " + files);
        }
        // Without the setting, Hive refuses folder names that it has escaped itself.
        return partitioned
                ? List.of("SET hive.msck.path.validation=ignore", "MSCK REPAIR TABLE " + files + " SYNC PARTITIONS")
                : List.of();
    }

    /** As text, because the driver moves a timestamp that its own zone skips. */
    String selectAll() {
        return "SELECT " + list(Column.names(table.columns()), field -> "CAST(" + quoted(field) + " AS STRING)", ", ")
                + " FROM " + qualified(name());
    }

    /** As DESCRIBE spells it. Text has no length, because Hive would cut to it in silence. */
    static String sqlType(Type type) {
        return switch (type.shape()) {
            case TEXT -> "string";
            case LONG -> "bigint";
            case DECIMAL -> "decimal(" + type.length() + "," + type.decimals() + ")";
            default -> Names.lower(type.shape().name());
        };
    }

    /** Hive keeps the columns for each partition; Impala has one list, and no CASCADE. */
    private String alter(String change) {
        return "ALTER TABLE " + qualified(filesTable()) + " " + change
                + (impala || table.partitioning().isEmpty() ? "" : " CASCADE");
    }

    private Column column(String name) {
        return table.columns().get(table.indexOf(name));
    }

    private static String definition(Column column) {
        return quoted(column.name()) + " " + sqlType(column.type());
    }

    private static String quoted(String name) {
        return new Sql("`").name(Names.lower(name)).toString();
    }

    private static <T> String list(List<T> items, Function<T, String> text, String separator) {
        return items.stream().map(text).collect(Collectors.joining(separator));
    }
}
