package org.spile.jdbc;

import java.util.Map;

final class MariaDbDialect extends Dialect {
    @Override
    Map<String, String> connectionProperties() {
        // By default the driver reads TINYINT(1) as true or false, and a year as a date.
        return Map.of("tinyInt1isBit", "false", "yearIsDateType", "false", "allowLocalInfile", "false");
    }

    @Override
    String quote() {
        return "`";
    }

    @Override
    boolean hasLimit() {
        return true;
    }
}
