package org.spile.jdbc;

import java.sql.SQLException;
import org.spile.api.Endpoint;
import org.spile.api.Kerberos;
import org.spile.api.SpileException;

/** Hive and Impala, which are only ever told about files. */
final class HiveDialect extends Dialect {
    /** Has the driver use Spile's Kerberos login, and not the process's. */
    @Override
    String url(Endpoint endpoint) {
        String url = endpoint.resolvedUrl();
        if (!Kerberos.isWanted(endpoint) || !url.startsWith("jdbc:hive2:")) {
            return url;
        }
        if (!url.contains(";principal=")) {
            throw SpileException.invalid("With Kerberos, the URL of " + endpoint.label()
                    + " needs the server's principal. Append it, like ;principal=hive/_HOST@EXAMPLE.COM.");
        }
        return url.replaceFirst(";principal=", ";kerberosAuthType=fromSubject$0");
    }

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
