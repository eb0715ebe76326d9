package org.spile.tests.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.spile.jdbc.Drivers;

/** An empty database of a test's own. Statements may quote names with backticks, whatever the database wants. */
public record Db(String url, Driver driver, String driverJar) {
    public static final String USER = "tester";
    public static final String PASSWORD = "s3cret-Pässword";
    public static final String PASSWORD_VARIABLE = "TEST_DB_PASSWORD";

    private static final AtomicInteger COUNTER = new AtomicInteger();

    public static String uniqueName() {
        return "t" + ProcessHandle.current().pid() + "_" + COUNTER.incrementAndGet();
    }

    public static Db h2(Path folder) {
        var database = new Db(
                "jdbc:h2:" + folder.resolve(uniqueName()) + ";MAX_COMPACT_TIME=0;TRACE_LEVEL_FILE=0", Drivers.h2(), "");
        database.execute("SELECT 1");
        return database;
    }

    /** @param kind h2, postgres or mariadb */
    public static Db of(String kind, Path folder) {
        return switch (kind) {
            case "h2" -> h2(folder);
            case "postgres" -> Servers.postgres();
            default -> Servers.mariaDb();
        };
    }

    /** Packs a driver of one class as a user's driver. */
    public static Path driverJar(Class<? extends Driver> driver, Path jar) throws IOException {
        try (var zip = new ZipOutputStream(Files.newOutputStream(jar));
                InputStream code = driver.getResourceAsStream(driver.getSimpleName() + ".class")) {
            zip.putNextEntry(new ZipEntry(driver.getName().replace('.', '/') + ".class"));
            code.transferTo(zip);
            zip.putNextEntry(new ZipEntry("META-INF/services/java.sql.Driver"));
            zip.write(driver.getName().getBytes(UTF_8));
        }
        return jar;
    }

    public Connection connect() throws SQLException {
        var login = new Properties();
        login.putAll(Map.of("user", USER, "password", PASSWORD));
        return driver.connect(url, login);
    }

    public void execute(String... statements) {
        try (Connection connection = connect();
                Statement statement = connection.createStatement()) {
            for (String sql : statements) {
                statement.execute(quoted(sql));
            }
        } catch (SQLException e) {
            throw new AssertionError(e);
        }
    }

    public void insert(String table, List<? extends List<?>> rows) {
        try (Connection connection = connect();
                PreparedStatement insert = connection.prepareStatement(quoted("INSERT INTO `" + table + "` VALUES (?"
                        + ", ?".repeat(rows.get(0).size() - 1) + ")"))) {
            connection.setAutoCommit(false);
            for (List<?> row : rows) {
                for (int i = 0; i < row.size(); i++) {
                    insert.setObject(i + 1, row.get(i));
                }
                insert.addBatch();
            }
            insert.executeBatch();
            connection.commit();
        } catch (SQLException e) {
            throw new AssertionError(e);
        }
    }

    public List<String> rows(String sql) {
        try (Connection connection = connect();
                Statement statement = connection.createStatement()) {
            return Expect.rows(statement.executeQuery(quoted(sql)));
        } catch (SQLException e) {
            throw new AssertionError(e);
        }
    }

    /** @param what such as "source add SRC" */
    public void addTo(Project project, String what, String options) {
        project.ok(
                what + " --url %s --user %s --password-env %s --driver=%s " + options,
                url,
                USER,
                PASSWORD_VARIABLE,
                driverJar);
    }

    private String quoted(String sql) {
        return url.startsWith("jdbc:mariadb:") ? sql : sql.replace('`', '"');
    }
}
