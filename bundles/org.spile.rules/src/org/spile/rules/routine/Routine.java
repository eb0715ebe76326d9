package org.spile.rules.routine;

import org.eclipse.jdt.annotation.Nullable;

/** What a user's routine is compiled as a subclass of. */
public abstract class Routine {
    /** An Error, so that a routine's own {@code catch (Exception e)} lets it pass. */
    static final class Leave extends Error {
        private static final long serialVersionUID = 1L;

        Leave() {
            super(null, null, false, false);
        }
    }

    private static final Leave LEAVE = new Leave();

    boolean skipped;

    protected abstract @Nullable Object call(SourceRecord record, @Nullable Object value) throws Exception;

    /** Drops the record and ends the routine. It has a result so that {@code return skip();} compiles. */
    protected final <T> T skip() {
        skipped = true;
        throw LEAVE;
    }

    /** The compiler puts this into every loop. */
    public static void leaveIfCancelled() {
        if (Thread.currentThread().isInterrupted()) {
            throw LEAVE;
        }
    }
}
