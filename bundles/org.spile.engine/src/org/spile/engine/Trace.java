package org.spile.engine;

/** Shows where a failure happened, for those who ask with {@code -Dspile.trace=true}. */
public final class Trace {
    private Trace() {}

    public static void print(Throwable failure) {
        if (Boolean.getBoolean("spile.trace")) {
            failure.printStackTrace(System.err);
        }
    }
}
