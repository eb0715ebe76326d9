package org.spile.api;

import java.nio.file.Path;

/** Spile's places in the user's home. */
public final class UserFolders {
    private UserFolders() {}

    public static Path home() {
        return Path.of(System.getProperty("user.home"));
    }

    public static Path state() {
        return home().resolve(".spile");
    }
}
