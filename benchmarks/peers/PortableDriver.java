import java.sql.Connection;
import java.sql.SQLException;
import java.util.Properties;

/** PostgreSQL behind HANA's URL: Spile then uses nothing but standard JDBC, and splits by key. */
public final class PortableDriver extends org.postgresql.Driver {
    private static final String DISGUISE = "jdbc:sap:";

    @Override
    public boolean acceptsURL(String url) {
        return url.startsWith(DISGUISE);
    }

    @Override
    public Connection connect(String url, Properties info) throws SQLException {
        return super.connect(url.replace(DISGUISE, "jdbc:postgresql:"), info);
    }
}
