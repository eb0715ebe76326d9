package org.spile.api;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.security.auth.Subject;
import javax.security.auth.kerberos.KerberosTicket;
import javax.security.auth.login.AppConfigurationEntry;
import javax.security.auth.login.Configuration;
import javax.security.auth.login.LoginContext;
import javax.security.auth.login.LoginException;
import org.eclipse.jdt.annotation.Nullable;

/** One principal's tickets, kept fresh for as long as the process runs. Any number of principals can be in use at once. */
public final class Kerberos {
    private static final String KERBEROS = "kerberos";
    public static final Option AUTHENTICATION =
            Option.choice("authentication", "Authentication", List.of("simple", KERBEROS));
    private static final Option PRINCIPAL = Option.text("principal", "Principal")
            .onlyWith(AUTHENTICATION.key(), KERBEROS)
            .help("Such as etl@EXAMPLE.COM. Required with a keytab");
    private static final Option KEYTAB = Option.path("keytab", "Keytab")
            .onlyWith(AUTHENTICATION.key(), KERBEROS)
            .help("Empty to use a ticket cache");
    private static final Option TICKET_CACHE = Option.path("ticket-cache", "Ticket cache")
            .onlyWith(AUTHENTICATION.key(), KERBEROS)
            .help("Empty for the one that kinit fills");
    private static final Option REALMS = Option.path("krb5-conf", "Kerberos settings")
            .onlyWith(AUTHENTICATION.key(), KERBEROS)
            .help("Empty for this machine's krb5.conf");
    public static final List<Option> OPTIONS = List.of(AUTHENTICATION, PRINCIPAL, KEYTAB, TICKET_CACHE, REALMS);

    private static final String REALMS_PROPERTY = "java.security.krb5.conf";
    private static final Path MACHINE_REALMS =
            Path.of(System.getProperty(REALMS_PROPERTY, "/etc/krb5.conf")).toAbsolutePath();
    private static final Set<Path> REALM_FILES = new LinkedHashSet<>();
    private static final Map<Map<String, String>, Kerberos> LOGINS = new ConcurrentHashMap<>();
    private static final Duration SHORTEST_PAUSE = Duration.ofSeconds(1);

    private final Map<String, String> settings;
    private final Subject subject = new Subject();
    private boolean renewing;
    private String loggedInWith = "";

    private Kerberos(Map<String, String> settings) {
        this.settings = settings;
    }

    public static boolean isWanted(Endpoint endpoint) {
        return endpoint.options().text(AUTHENTICATION).equals(KERBEROS)
                || !endpoint.options().text(KEYTAB).isEmpty();
    }

    /** Logged in. The subject stays the same for the same settings. */
    public static Subject subject(Endpoint endpoint) {
        Kerberos login = LOGINS.computeIfAbsent(settings(endpoint), Kerberos::new);
        try {
            addRealms(endpoint);
            login.logInUnlessCurrent(edition(endpoint));
            return login.subject;
        } catch (LoginException | IOException e) {
            // The JDK says that it could not ask for a password, whatever made it want one.
            Throwable cause = String.valueOf(e.getMessage()).contains("Unable to obtain")
                    ? new LoginException(
                            login.usesKeytab()
                                    ? "the keytab cannot be read, or has no key for the principal"
                                    : "there is no valid ticket in the cache")
                    : e;
            throw SpileException.noConnection(
                    "Cannot log in to Kerberos for " + endpoint.label(),
                    cause,
                    "Check its principal and keytab, or run kinit.");
        }
    }

    private static Map<String, String> settings(Endpoint endpoint) {
        Options options = endpoint.options();
        Map<String, String> settings = new HashMap<>(Map.of("doNotPrompt", "true", "refreshKrb5Config", "true"));
        if (!options.text(PRINCIPAL).isEmpty()) {
            settings.put("principal", options.text(PRINCIPAL));
        }
        if (!options.text(KEYTAB).isEmpty()) {
            if (options.text(PRINCIPAL).isEmpty()) {
                throw SpileException.invalid("The keytab of " + endpoint.label()
                        + " needs a principal. Set one; 'klist -k' lists those that it has.");
            }
            settings.putAll(Map.of(
                    "useKeyTab",
                    "true",
                    "keyTab",
                    endpoint.resolve(options.text(KEYTAB)).toString()));
        } else {
            settings.putAll(Map.of("useTicketCache", "true", "renewTGT", "true"));
            if (!options.text(TICKET_CACHE).isEmpty()) {
                settings.put(
                        "ticketCache",
                        endpoint.resolve(options.text(TICKET_CACHE)).toString());
            }
        }
        return settings;
    }

    /** Java has one such file for the whole process, so it gets one that includes them all. */
    private static synchronized void addRealms(Endpoint endpoint) throws IOException {
        String named = endpoint.options().text(REALMS);
        if (!named.isEmpty() && REALM_FILES.add(endpoint.resolve(named).toRealPath())) {
            Path all = Files.createTempFile("spile-krb5", ".conf");
            all.toFile().deleteOnExit();
            Files.write(
                    all,
                    Stream.concat(REALM_FILES.stream(), Stream.of(MACHINE_REALMS))
                            .distinct()
                            .filter(Files::exists)
                            .map(file -> "include " + file)
                            .toList());
            System.setProperty(REALMS_PROPERTY, all.toString());
        }
    }

    /** Changes with the files that a login from a keytab depends on. */
    private static String edition(Endpoint endpoint) {
        return Stream.of(KEYTAB, REALMS)
                .map(endpoint.options()::text)
                .filter(named -> !named.isEmpty())
                .map(endpoint::resolve)
                .map(file -> file + " " + file.toFile().lastModified())
                .collect(Collectors.joining("\n"));
    }

    /** Every split opens a store, and each login from a keytab asks the KDC. A ticket cache is only read, and kinit may have refilled it. */
    private synchronized void logInUnlessCurrent(String edition) throws LoginException {
        if (!usesKeytab() || !edition.equals(loggedInWith) || timeLeft().compareTo(SHORTEST_PAUSE) < 0) {
            logIn();
            loggedInWith = edition;
        }
    }

    private boolean usesKeytab() {
        return settings.containsKey("keyTab");
    }

    private synchronized void logIn() throws LoginException {
        var fresh = new Subject();
        new LoginContext("Spile", fresh, null, new Configuration() {
                    @Override
                    public AppConfigurationEntry[] getAppConfigurationEntry(@Nullable String name) {
                        return new AppConfigurationEntry[] {
                            new AppConfigurationEntry(
                                    "com.sun.security.auth.module.Krb5LoginModule",
                                    AppConfigurationEntry.LoginModuleControlFlag.REQUIRED,
                                    settings)
                        };
                    }
                })
                .login();
        if (subject.getPrincipals().isEmpty()) {
            subject.getPrincipals().addAll(fresh.getPrincipals());
        } else if (!subject.getPrincipals().containsAll(fresh.getPrincipals())) {
            throw new LoginException(
                    "the ticket cache now belongs to another principal, which takes a restart of Spile");
        }
        Set<Object> credentials = subject.getPrivateCredentials();
        synchronized (credentials) {
            credentials.removeIf(KerberosTicket.class::isInstance);
            credentials.addAll(fresh.getPrivateCredentials());
        }
        if (!renewing) {
            renewing = true;
            Cancellation.startDaemon("spile-kerberos", this::renew);
        }
    }

    /** Each time that half of what was left has passed, so that a KDC which is down gets several tries. */
    private void renew() {
        while (goesOnRenewing()) {
            LockSupport.parkNanos(Collections.max(List.of(timeLeft().dividedBy(2), SHORTEST_PAUSE))
                    .toNanos());
            try {
                logIn();
            } catch (LoginException e) {
                continue;
            }
        }
    }

    private synchronized boolean goesOnRenewing() {
        renewing = !timeLeft().isNegative();
        return renewing;
    }

    private synchronized Duration timeLeft() {
        Instant end = subject.getPrivateCredentials(KerberosTicket.class).stream()
                .map(KerberosTicket::getEndTime)
                .filter(Objects::nonNull)
                .map(java.util.Date::toInstant)
                .max(Comparator.naturalOrder())
                .orElse(Instant.EPOCH);
        return Duration.between(Instant.now(), end);
    }
}
