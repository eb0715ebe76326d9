package org.spile.tests.support;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.DriverPropertyInfo;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.util.Map;
import java.util.Properties;
import java.util.ServiceLoader;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.logging.Logger;

/**
 * Wraps a real driver, and halts the process at the step that {@code die.at} numbers: before and after each commit.
 * It is named like a user's driver, and so can use nothing but the JDK.
 */
public final class DyingDriver implements Driver {
    private static final AtomicInteger STEPS = new AtomicInteger();

    private static final Map<String, Driver> BY_JAR = new ConcurrentHashMap<>();

    private final Driver real = BY_JAR.computeIfAbsent(System.getProperty("driver.jar"), DyingDriver::load);

    private static Driver load(String jar) {
        try {
            var loader =
                    new URLClassLoader(new URL[] {Path.of(jar).toUri().toURL()}, ClassLoader.getPlatformClassLoader());
            return ServiceLoader.load(Driver.class, loader).findFirst().orElseThrow();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Path writeJar(Path folder) throws IOException {
        return Db.driverJar(DyingDriver.class, folder.resolve("dying.jar"));
    }

    @Override
    public Connection connect(String url, Properties info) throws SQLException {
        Connection connection = real.connect(url, info);
        return (Connection) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Connection.class}, (proxy, method, args) -> {
                    try {
                        step(method.getName());
                        Object result = method.invoke(connection, args);
                        step(method.getName());
                        return result;
                    } catch (InvocationTargetException e) {
                        throw e.getCause();
                    }
                });
    }

    private static void step(String method) {
        if (method.equals("commit") && STEPS.incrementAndGet() == Integer.getInteger("die.at", -1)) {
            Runtime.getRuntime().halt(Faults.KILLED);
        }
    }

    @Override
    public boolean acceptsURL(String url) {
        return true;
    }

    @Override
    public DriverPropertyInfo[] getPropertyInfo(String url, Properties info) throws SQLException {
        return real.getPropertyInfo(url, info);
    }

    @Override
    public int getMajorVersion() {
        return real.getMajorVersion();
    }

    @Override
    public int getMinorVersion() {
        return real.getMinorVersion();
    }

    @Override
    public boolean jdbcCompliant() {
        return false;
    }

    @Override
    public Logger getParentLogger() throws SQLFeatureNotSupportedException {
        return real.getParentLogger();
    }
}
