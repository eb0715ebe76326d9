package org.spile.tests.support;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.DriverPropertyInfo;
import java.sql.SQLException;
import java.util.Properties;
import java.util.ServiceLoader;

/**
 * H2 behind the URL of a database that is not at hand, such as {@code jdbc:sap:@jdbc:h2:...}. It has no triggers, and
 * ignores session settings. It is named like a user's driver, and so can use nothing but the JDK.
 */
public final class DisguisedDriver implements Driver {
    @Override
    public Connection connect(String url, Properties info) throws SQLException {
        Driver h2 = ServiceLoader.load(Driver.class, ClassLoader.getSystemClassLoader()).stream()
                .filter(found -> found.type().getName().equals("org.h2.Driver"))
                .findFirst()
                .orElseThrow()
                .get();
        Connection connection = h2.connect(url.substring(url.indexOf('@') + 1), info);
        return (Connection) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Connection.class}, (proxy, method, args) -> {
                    if (args != null && args[0] instanceof String sql) {
                        args[0] = sql.startsWith("ALTER SESSION")
                                ? "SET @IGNORED 1"
                                : sql.matches("(?i).*FROM \\S*TRIGGERS .*")
                                        ? "SELECT 'none' WHERE ? = ''"
                                        : sql.replace("COUNT_BIG", "COUNT");
                    }
                    try {
                        return method.invoke(connection, args);
                    } catch (InvocationTargetException e) {
                        throw e.getCause();
                    }
                });
    }

    @Override
    public boolean acceptsURL(String url) {
        return url.contains("@jdbc:h2:");
    }

    @Override
    public DriverPropertyInfo[] getPropertyInfo(String url, Properties info) {
        return new DriverPropertyInfo[0];
    }

    @Override
    public int getMajorVersion() {
        return 1;
    }

    @Override
    public int getMinorVersion() {
        return 0;
    }

    @Override
    public boolean jdbcCompliant() {
        return false;
    }

    @Override
    public java.util.logging.Logger getParentLogger() {
        return java.util.logging.Logger.getGlobal();
    }
}
