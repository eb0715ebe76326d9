package org.spile.jdbc;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Driver;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.spile.api.Endpoint;
import org.spile.api.SpileException;

/** Finds a URL's driver: one that ships, or the user's own in a class loader of its own. */
public final class Drivers {
    private static final Map<Path, ClassLoader> LOADERS = new ConcurrentHashMap<>();

    static {
        // H2 reads this once. Its automatic server would otherwise listen on every interface.
        System.setProperty("h2.bindAddress", "127.0.0.1");
    }

    private Drivers() {}

    public static Driver h2() {
        return new org.h2.Driver();
    }

    static Driver find(Endpoint endpoint) {
        String url = endpoint.resolvedUrl();
        String jar = endpoint.options().text(JdbcOptions.DRIVER);
        if (!jar.isEmpty()) {
            return inJar(endpoint.resolve(jar), endpoint);
        } else if (url.startsWith("jdbc:h2:")) {
            return h2();
        } else if (url.startsWith("jdbc:postgresql:")) {
            return new org.postgresql.Driver();
        }
        throw SpileException.noConnection(
                "No driver for " + endpoint.label()
                        + ": only H2's and PostgreSQL's ship with Spile. Check the URL, or name the driver's jar with --driver.");
    }

    private static Driver inJar(Path jar, Endpoint endpoint) {
        String what = "Cannot load the driver of " + endpoint.label();
        try {
            for (Driver driver : ServiceLoader.load(Driver.class, LOADERS.computeIfAbsent(jar, Drivers::loader))) {
                if (driver.acceptsURL(endpoint.resolvedUrl())) {
                    return driver;
                }
            }
        } catch (UncheckedIOException e) {
            throw SpileException.noConnection(
                    what, Objects.requireNonNull(e.getCause()), "Name its jar with --driver.");
        } catch (SQLException | ServiceConfigurationError | LinkageError e) {
            throw SpileException.noConnection(
                    what, e, "If it needs more jars, put them all in one folder and name that.");
        }
        throw SpileException.noConnection(what + ": nothing in " + jar + " accepts the URL. Check both.");
    }

    private static ClassLoader loader(Path jarOrFolder) {
        try (Stream<Path> files = Files.walk(jarOrFolder, 1)) {
            List<URL> jars = new ArrayList<>();
            for (Path jar : files.filter(file -> file.toString().endsWith(".jar"))
                    .sorted()
                    .toList()) {
                jars.add(jar.toUri().toURL());
            }
            return new DriverLoader(jars.toArray(URL[]::new));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
