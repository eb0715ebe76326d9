package org.spile.hadoop;

import java.io.IOException;
import java.util.Objects;
import javax.security.auth.Subject;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.net.StandardSocketFactory;
import org.apache.hadoop.security.UserGroupInformation;
import org.spile.api.Endpoint;
import org.spile.api.Kerberos;

/** Whom a store acts as. Each store has its own, whatever the process is logged in as. */
final class HadoopUser {
    private static final String AUTHENTICATION = "hadoop.security.authentication";
    private static final String KERBEROS = "kerberos";
    private static final String SOCKETS = "hadoop.rpc.socket.factory.class.default";

    private HadoopUser() {}

    static UserGroupInformation of(Endpoint endpoint, Configuration settings) throws IOException {
        if (!S3Options.isS3(endpoint.url())
                && (Kerberos.isWanted(endpoint)
                        || settings.get(AUTHENTICATION, "").equalsIgnoreCase(KERBEROS))) {
            settings.set(AUTHENTICATION, KERBEROS);
            return secured(Kerberos.subject(endpoint));
        }
        // Another storage may have switched Kerberos on.
        settings.setBoolean("ipc.client.fallback-to-simple-auth-allowed", true);
        if (StandardSocketFactory.class.getName().equals(settings.get(SOCKETS))) {
            settings.set(SOCKETS, UnsecuredSockets.class.getName());
        }
        String user = endpoint.options().text(Endpoint.USER);
        return UserGroupInformation.createRemoteUser(
                user.isEmpty()
                        ? Objects.requireNonNullElse(System.getenv("HADOOP_USER_NAME"), System.getProperty("user.name"))
                        : user);
    }

    /** Hadoop has one switch for the whole process. Short names are the servers' business, so no rule for them is needed here. */
    private static synchronized UserGroupInformation secured(Subject subject) throws IOException {
        if (!UserGroupInformation.isSecurityEnabled()) {
            var secure = new Configuration(false);
            secure.set(AUTHENTICATION, KERBEROS);
            secure.set("hadoop.security.auth_to_local", "RULE:[1:$1] RULE:[2:$1]");
            UserGroupInformation.setConfiguration(secure);
        }
        return UserGroupInformation.getUGIFromSubject(subject);
    }
}
