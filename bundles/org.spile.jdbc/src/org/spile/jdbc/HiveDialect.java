package org.spile.jdbc;

import java.sql.SQLException;

/** Hive and Impala, which are only ever told about files. */
final class HiveDialect extends Dialect {
    @Override
    String quote() {
        return "`";
    }

    @Override
    boolean hasTransactions() {
        return false;
    }

    @Override
    boolean isLoginRefused(SQLException failure) {
        return super.isLoginRefused(failure)
                || String.valueOf(failure.getMessage()).contains("Error validating the login");
    }
}
