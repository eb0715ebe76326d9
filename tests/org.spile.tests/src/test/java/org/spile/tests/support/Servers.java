package org.spile.tests.support;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** Real database servers on loopback, started on first use and stopped when the tests end. */
public final class Servers {
    private static final boolean ROOT = System.getProperty("user.name").equals("root");

    private static Db postgres;
    private static Db mariaDb;

    private Servers() {}

    public static synchronized Db postgres() {
        if (postgres == null) {
            postgres = started(Servers::startPostgres);
        }
        return newDatabase(postgres, "");
    }

    public static synchronized Db mariaDb() {
        if (mariaDb == null) {
            mariaDb = started(Servers::startMariaDb);
        }
        return newDatabase(mariaDb, " CHARACTER SET utf8mb4");
    }

    public static int freePort() throws IOException {
        try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    public static Driver driverIn(Path jarOrFolder, String className) throws Exception {
        List<URL> jars = new ArrayList<>();
        try (Stream<Path> files = Files.walk(jarOrFolder)) {
            for (Path jar : files.filter(Files::isRegularFile).toList()) {
                jars.add(jar.toUri().toURL());
            }
        }
        var loader = new URLClassLoader(jars.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
        return (Driver) loader.loadClass(className).getConstructor().newInstance();
    }

    private static Db newDatabase(Db server, String options) {
        String name = Db.uniqueName();
        server.execute("CREATE DATABASE " + name + options);
        return new Db(
                server.url().substring(0, server.url().lastIndexOf('/') + 1) + name,
                server.driver(),
                server.driverJar());
    }

    private static Db started(Callable<Db> starter) {
        try {
            Db server = starter.call();
            Expect.eventually(server.url(), () -> {
                try (Connection connection = server.connect()) {
                    return connection.isValid(5);
                } catch (SQLException starting) {
                    return false;
                }
            });
            return server;
        } catch (Exception e) {
            throw new AssertionError(e);
        }
    }

    private static Db startPostgres() throws Exception {
        Path home = home();
        Files.writeString(home.resolve("password"), Db.PASSWORD);
        String bin = postgresFolder();
        run(
                home,
                bin + "initdb",
                "-D",
                "data",
                "-U",
                Db.USER,
                "--pwfile=password",
                "-A",
                "scram-sha-256",
                "-E",
                "UTF8",
                "--locale=C",
                "--no-sync");
        int port = freePort();
        serve(home, bin + "postgres", "-D", "data", "-p", "" + port, "-h", "127.0.0.1", "-k", "", "-F");
        return new Db("jdbc:postgresql://127.0.0.1:" + port + "/postgres", new org.postgresql.Driver(), "");
    }

    private static Db startMariaDb() throws Exception {
        Path home = home();
        String data = "--datadir=" + home.resolve("data");
        Files.writeString(
                home.resolve("users.sql"),
                "SET NAMES utf8mb4;\nGRANT ALL ON *.* TO " + Db.USER + "@'127.0.0.1' IDENTIFIED BY '" + Db.PASSWORD
                        + "';\n");
        run(home, "mariadb-install-db", "--no-defaults", data, "--skip-test-db");
        int port = freePort();
        serve(
                home,
                Files.exists(Path.of("/usr/sbin/mariadbd")) ? "/usr/sbin/mariadbd" : "mariadbd",
                "--no-defaults",
                data,
                "--port=" + port,
                "--bind-address=127.0.0.1",
                "--socket=" + home.resolve("socket"),
                "--skip-name-resolve",
                "--innodb-flush-log-at-trx-commit=0",
                "--init-file=" + home.resolve("users.sql"));
        Path jar = Path.of(System.getProperty("spile.drivers"), "mariadb-java-client.jar");
        return new Db(
                "jdbc:mariadb://127.0.0.1:" + port + "/mysql",
                driverIn(jar, "org.mariadb.jdbc.Driver"),
                jar.toString());
    }

    /** Debian keeps the server's programs off the path. */
    private static String postgresFolder() {
        File[] versions =
                new File("/usr/lib/postgresql").listFiles(version -> new File(version, "bin/initdb").exists());
        return versions == null || versions.length == 0 ? "" : Collections.max(List.of(versions)) + "/bin/";
    }

    private static Path home() throws IOException {
        Path home = Files.createTempDirectory("spile-server");
        if (ROOT) {
            Files.setOwner(
                    home, home.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("nobody"));
        }
        return home;
    }

    private static void run(Path home, String... command) throws Exception {
        assertEquals(0, launch(home, command).waitFor(), Files.readString(home.resolve("log")));
    }

    private static void serve(Path home, String... command) throws IOException {
        Process server = launch(home, command);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            server.destroy();
            server.onExit()
                    .completeOnTimeout(server, 10, TimeUnit.SECONDS)
                    .join()
                    .destroyForcibly();
            FileUtils.deleteQuietly(home.toFile());
        }));
    }

    /** Neither server runs as root. */
    private static Process launch(Path home, String... command) throws IOException {
        List<String> line = new ArrayList<>(
                ROOT ? List.of("setpriv", "--reuid=nobody", "--regid=65534", "--clear-groups") : List.of());
        line.addAll(List.of(command));
        return new ProcessBuilder(line)
                .directory(home.toFile())
                .redirectErrorStream(true)
                .redirectOutput(home.resolve("log").toFile())
                .start();
    }
}
