package org.spile.api;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** Finds passwords: where the definition says, or else among those that the user typed into the workbench. */
public final class Secrets {
    /** Thrown so that a front end can ask for the password and try again. */
    public static final class Missing extends SpileException {
        private static final long serialVersionUID = 1L;
        private final Endpoint endpoint;

        public Missing(Endpoint endpoint, String message) {
            super(Reason.NO_CONNECTION, message, null);
            this.endpoint = endpoint;
        }

        public Endpoint endpoint() {
            return endpoint;
        }
    }

    private final Path folder;
    private final Map<String, String> environment;
    private final Map<String, String> typed = new ConcurrentHashMap<>();
    private final Map<String, String> found = new ConcurrentHashMap<>();

    public Secrets(Path folder, Map<String, String> environment) {
        this.folder = folder;
        this.environment = environment;
    }

    public static Secrets ofUser() {
        return new Secrets(UserFolders.state().resolve("secrets"), System.getenv());
    }

    /** For another process, with what {@link #foundBy} gave. */
    public static Secrets of(Map<String, String> found) {
        Secrets secrets = ofUser();
        secrets.typed.putAll(found);
        return secrets;
    }

    /** The secrets that some work asks for, and no others. */
    public Map<String, String> foundBy(Consumer<Secrets> work) {
        var watched = new Secrets(folder, environment);
        watched.typed.putAll(typed);
        work.accept(watched);
        return Map.copyOf(watched.found);
    }

    /** Empty if the definition names no password and none was typed. */
    public Optional<String> password(Endpoint endpoint) {
        String variable = endpoint.options().text(Endpoint.PASSWORD_ENV);
        String file = endpoint.options().text(Endpoint.PASSWORD_FILE);
        Optional<String> password = Optional.ofNullable(typed.get(key(endpoint)))
                .or(() -> named(
                        variable, file.isEmpty() ? "" : endpoint.resolve(file).toString()))
                .or(() -> firstLine(folder.resolve(key(endpoint))));
        if (password.isEmpty() && !(variable + file).isEmpty()) {
            String where = file.isEmpty() ? "set the environment variable " + variable : "put it into the file " + file;
            throw new Missing(endpoint, "The password of " + endpoint.label() + " is missing: " + where + ".");
        }
        password.ifPresent(secret -> found.put(key(endpoint), secret));
        return password;
    }

    /** What an environment variable holds, or else a file's first line. Either name may be empty. */
    public Optional<String> named(String variable, String file) {
        String key = variable + "\n" + file;
        Optional<String> secret = Optional.ofNullable(typed.get(key))
                .or(() -> Optional.ofNullable(environment.get(variable)))
                .or(() -> file.isEmpty() ? Optional.empty() : firstLine(Path.of(file)));
        secret.ifPresent(value -> found.put(key, value));
        return secret;
    }

    /** Keeps a password until the process ends. */
    public void use(Endpoint endpoint, String password) {
        typed.put(key(endpoint), password);
    }

    /** Keeps a password in a file that only its owner can read. */
    public void remember(Endpoint endpoint, String password) {
        use(endpoint, password);
        try {
            // Temporary files are owner-only from the moment that they exist.
            Path file = Files.createTempFile(Files.createDirectories(folder), null, null);
            Files.writeString(file, password + "\n");
            Files.move(file, folder.resolve(key(endpoint)), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw SpileException.failed("Cannot remember the password", e, "It holds until Spile is closed.");
        }
    }

    /** Bound to URL and user, so that an edited definition cannot send the password elsewhere. */
    private static String key(Endpoint endpoint) {
        return Names.digest(endpoint.resolvedUrl() + "\n" + endpoint.options().text(Endpoint.USER));
    }

    private static Optional<String> firstLine(Path file) {
        try {
            return Files.exists(file)
                    ? UserText.plain(Files.readString(file)).lines().findFirst()
                    : Optional.empty();
        } catch (IOException e) {
            throw SpileException.noConnection(
                    "Cannot read the password file " + file, e, "Check its permissions, and save it as UTF-8.");
        }
    }
}
