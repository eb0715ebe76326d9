package org.spile.api;

/** What a contribution may use of the process that it runs in. */
public record Context(Registry registry, Secrets secrets, Cancellation cancellation) {
    public Context with(Cancellation other) {
        return new Context(registry, secrets, other);
    }
}
