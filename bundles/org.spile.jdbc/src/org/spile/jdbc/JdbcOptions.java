package org.spile.jdbc;

import java.util.List;
import java.util.stream.Stream;
import org.spile.api.Endpoint;
import org.spile.api.Option;
import org.spile.api.source.Source;

/** The settings of a database connection. */
public final class JdbcOptions {
    /** The client that says: read this database as it is, without SAP's dictionary. */
    public static final String NO_CLIENT = "none";

    public static final String ALL_CLIENTS = "all";

    public static final Option SCHEMA = Option.text("schema", "Schema").help("Empty for the user's default schema");
    public static final Option DRIVER =
            Option.path("driver", "Driver").help("The driver's jar, or a folder of jars. H2 and PostgreSQL need none");
    public static final Option CLIENT = Option.text("client", "SAP client")
            .matching("\\d{3}|all|none")
            .proposing(ALL_CLIENTS, NO_CLIENT)
            .help("Three digits such as 100, 'all' for all clients, or 'none' to ignore SAP's dictionary");
    public static final Option LANGUAGE = Option.text("language", "SAP language")
            .byDefault("E")
            .matching("\\S")
            .proposing("E", "D", "F", "S", "I", "J")
            .help("SAP's one-character key for the language of texts, such as E or D");

    public static final Option TIMEOUT = Option.text("timeout", "Timeout (s)")
            .byDefault("14400")
            .matching("[1-9]\\d{0,5}")
            .help("Seconds without an answer after which a connection counts as lost, 1 to 999999");

    public static final List<Option> CONNECTION =
            List.of(Endpoint.USER, Endpoint.PASSWORD_ENV, Endpoint.PASSWORD_FILE, SCHEMA, DRIVER, TIMEOUT);
    public static final List<Option> SOURCE = Stream.concat(
                    CONNECTION.stream(), Stream.of(CLIENT, LANGUAGE, Source.READERS))
            .toList();

    private JdbcOptions() {}

    public static boolean isJdbc(Endpoint endpoint) {
        return endpoint.url().startsWith("jdbc:");
    }

    public static boolean isSap(Endpoint endpoint) {
        String client = endpoint.options().text(CLIENT);
        return !client.isEmpty() && !client.equals(NO_CLIENT);
    }
}
