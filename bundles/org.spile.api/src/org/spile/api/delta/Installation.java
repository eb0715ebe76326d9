package org.spile.api.delta;

import java.util.Optional;

/**
 * A change to a source.
 *
 * @param script its DDL; empty if there is nothing to do
 * @param apply empty where the script is for the database's administrator to run
 */
public record Installation(String script, Optional<Runnable> apply) {
    public static final Installation NONE = new Installation("", Optional.empty());
}
