package org.spile.engine.check;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.spile.api.Endpoint;
import org.spile.api.Options;
import org.spile.engine.Definitions;
import org.spile.engine.Engine;
import org.spile.model.ConnectionDef;

/** The rules for sources and storages. */
public final class ConnectionCheck {
    private static final String SECRET_WORD = "(password|passwd|pwd|secret|token|credential|apikey|access\\.key)";

    /** As a parameter, as {@code //user:password@host}, or as Oracle's {@code user/password@host}. */
    private static final Pattern SECRET_IN_URL = Pattern.compile("(?i)[?&;:(,][\\w.-]*" + SECRET_WORD
            + "\\s*=|^(?!file:)[\\w:]+//[^/?;@]*:[^?;]*@|^jdbc:oracle:\\w+:[^@/]+/[^@]+@");

    private ConnectionCheck() {}

    /** A draft may have any fault but this one, which would put a secret into a file made for git. */
    public static void requireNoSecret(ConnectionDef connection) {
        var findings = new Findings(connection);
        checkSecrets(connection, findings);
        findings.requireNoErrors();
    }

    static void check(Engine engine, ConnectionDef connection, Findings findings) {
        checkSecrets(connection, findings);
        findings.attempt("bad-url", "url", () -> engine.connector(connection)).ifPresent(connector -> {
            // A key with a dot is a setting of the library behind the connector, such as dfs.replication.
            Map<String, String> own =
                    new HashMap<>(Definitions.options(connection.getOptions()).values());
            own.keySet().removeIf(key -> key.contains("."));
            findings.checkOptions("", new Options(own), connector.options());
            connector.requiredOptions().stream()
                    .filter(option -> !own.containsKey(option.key()))
                    .forEach(option -> findings.error(
                            "bad-option",
                            option.key(),
                            "The option '" + option.key() + "' is required. " + option.help() + "."));
        });
        if (connection.getUrl().matches("(?s)file:|.*(\\p{Cntrl}|\\$\\{(?!workspace})).*")) {
            findings.error(
                    "bad-url",
                    "url",
                    "The URL is incomplete, or holds a control character or a variable other than ${workspace}. Correct it.");
        }
    }

    private static void checkSecrets(ConnectionDef connection, Findings findings) {
        String advice =
                " Workspace files never hold secrets: name an environment variable with --password-env, or a file with --password-file.";
        if (SECRET_IN_URL.matcher(connection.getUrl()).find()) {
            findings.error("secret", "url", "The URL holds a password." + advice);
        }
        Definitions.options(connection.getOptions()).values().forEach((key, value) -> {
            if (key.matches("(?i).*" + SECRET_WORD + "(\\.key)?")) {
                findings.error("secret", key, "The option " + key + " is a secret." + advice);
            } else if (key.equals(Endpoint.PASSWORD_ENV.key()) && !value.matches("[A-Za-z_]\\w*")) {
                findings.error(
                        "secret",
                        key,
                        "The password variable must be the name of an environment variable, such as ERP_PASSWORD, and not its value.");
            }
        });
    }
}
