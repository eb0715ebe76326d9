package org.spile.api;

import java.io.Serializable;
import java.nio.file.Path;

/**
 * A source or storage as a plan carries it. It names secrets and holds none.
 *
 * @param label such as "source ERP", for messages
 * @param workspace the folder that relative paths and {@code ${workspace}} stand for
 */
public record Endpoint(String label, String url, Options options, String workspace) implements Serializable {
    public static final Option USER = Option.text("user", "User");
    public static final Option PASSWORD_ENV = Option.text("password-env", "Password variable")
            .help("Name of the environment variable that holds the password");
    public static final Option PASSWORD_FILE =
            Option.path("password-file", "Password file").help("File whose first line is the password");

    public Endpoint with(Options others) {
        return new Endpoint(label, url, others, workspace);
    }

    public String resolvedUrl() {
        return url.replace("${workspace}", workspace);
    }

    /** Without its parameters and login, which may hold secrets. */
    public String publicUrl() {
        return publicUrl(url);
    }

    public static String publicUrl(String url) {
        return url.startsWith("file:") ? url : url.split("[?;]")[0].replaceFirst("[^/]*@", "");
    }

    public boolean isFolder() {
        return url.startsWith("file:");
    }

    /** The folder that a {@code file:} URL names. What follows the scheme is a path as it is typed, not encoded. */
    public Path folder() {
        return resolve(resolvedUrl().replaceFirst("^file:(//(?=/))?(/(?=\\w:))?", ""));
    }

    public Path resolve(String path) {
        return Path.of(workspace).resolve(path).normalize();
    }
}
