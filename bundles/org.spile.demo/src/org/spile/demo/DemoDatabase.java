package org.spile.demo;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.stream.Collectors;
import org.spile.api.data.Column;
import org.spile.api.data.Type;
import org.spile.jdbc.Drivers;

/** Creates tables as SAP does, and fills them in batches. */
final class DemoDatabase implements AutoCloseable {
    private static final int BATCH = 2000;

    private final Connection connection;
    private final Map<String, PreparedStatement> inserts = new HashMap<>();
    private int waiting;

    DemoDatabase(Path file) throws SQLException {
        connection = Drivers.h2()
                .connect(
                        "jdbc:h2:" + file + ";TRACE_LEVEL_FILE=0;CACHE_SIZE=65536;MAX_COMPACT_TIME=0",
                        new Properties());
        connection.setAutoCommit(false);
    }

    void create(String table, List<Column> columns) throws SQLException {
        String definitions = columns.stream()
                .map(column -> quote(column.name()) + " " + sqlType(column.type()) + " NOT NULL")
                .collect(Collectors.joining(", "));
        String key = columns.stream()
                .filter(Column::key)
                .map(column -> quote(column.name()))
                .collect(Collectors.joining(", "));
        try (Statement statement = connection.createStatement()) {
            statement.execute("CREATE TABLE " + quote(table) + " (" + definitions
                    + (key.isEmpty() ? "" : ", PRIMARY KEY (" + key + ")") + ")");
        }
        inserts.put(
                table,
                connection.prepareStatement(
                        "INSERT INTO " + quote(table) + " VALUES (?" + ", ?".repeat(columns.size() - 1) + ")"));
    }

    /** An empty text is stored as one blank, as on most of SAP's databases. */
    void insert(String table, Object... values) throws SQLException {
        PreparedStatement insert = Objects.requireNonNull(inserts.get(table));
        for (int i = 0; i < values.length; i++) {
            insert.setObject(i + 1, "".equals(values[i]) ? " " : values[i]);
        }
        insert.addBatch();
        if (++waiting == BATCH) {
            flush();
        }
    }

    void execute(String sql) throws SQLException {
        flush();
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    /** Of a query with two columns. */
    Map<String, String> pairs(String sql) throws SQLException {
        Map<String, String> pairs = new LinkedHashMap<>();
        try (Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery(sql)) {
            while (rows.next()) {
                pairs.put(rows.getString(1), rows.getString(2));
            }
        }
        return pairs;
    }

    @Override
    public void close() throws SQLException {
        try (connection) {
            flush();
        }
    }

    private void flush() throws SQLException {
        for (PreparedStatement insert : inserts.values()) {
            insert.executeBatch();
        }
        connection.commit();
        waiting = 0;
    }

    private static String sqlType(Type type) {
        return switch (type.shape()) {
            case DECIMAL -> "DECIMAL(" + type.length() + ", " + type.decimals() + ")";
            case INT -> "INTEGER";
            default -> "VARCHAR(" + type.length() + ")";
        };
    }

    private static String quote(String name) {
        return '"' + name + '"';
    }
}
