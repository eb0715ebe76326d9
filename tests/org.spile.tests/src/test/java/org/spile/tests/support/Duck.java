package org.spile.tests.support;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads files with DuckDB. */
public final class Duck {
    private static Connection connection;

    private Duck() {}

    public static synchronized List<String> rows(String sql) {
        try {
            if (connection == null) {
                var settings = new Properties();
                settings.putAll(Map.of("autoinstall_known_extensions", "false", "threads", "1"));
                connection = new org.duckdb.DuckDBDriver().connect("jdbc:duckdb:", settings);
            }
            try (Statement statement = connection.createStatement()) {
                return Expect.rows(statement.executeQuery(sql));
            }
        } catch (SQLException e) {
            throw new AssertionError(e);
        }
    }

    /** Every Parquet or CSV file below a folder, as a table expression. CSV needs a header line, and is read as text. */
    public static String files(Path folder) {
        List<Path> files = dataFiles(folder);
        String list = files.stream()
                .map(file -> "'" + file.toString().replace("'", "''") + "'")
                .collect(Collectors.joining(", ", "[", "]"));
        String partitions = ", hive_partitioning = true, hive_types_autocast = false, union_by_name = true)";
        return files.get(0).toString().endsWith(".parquet")
                ? "read_parquet(" + list + partitions
                : "read_csv(" + list
                        + ", header = true, all_varchar = true, delim = ',', quote = '\"', escape = '\"', allow_quoted_nulls = false"
                        + partitions;
    }

    public static List<String> select(String columns, Path folder) {
        return dataFiles(folder).isEmpty() ? List.of() : rows("SELECT " + columns + " FROM " + files(folder));
    }

    /** What a glob for data files finds. */
    public static List<Path> dataFiles(Path folder) {
        try (Stream<Path> files = Files.exists(folder) ? Files.walk(folder) : Stream.<Path>empty()) {
            return files.filter(file -> file.toString().matches("(?s).*\\.(parquet|csv|csv\\.gz)"))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
