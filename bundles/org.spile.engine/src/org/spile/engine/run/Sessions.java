package org.spile.engine.run;

import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;
import java.util.function.Supplier;
import org.spile.api.source.SourceSession;

/** Lends source sessions to a run's threads, so that a hundred variants do not log in a hundred times. */
final class Sessions implements AutoCloseable {
    private final Supplier<SourceSession> opener;
    private final Queue<SourceSession> idle = new ConcurrentLinkedQueue<>();

    Sessions(Supplier<SourceSession> opener) {
        this.opener = opener;
    }

    /** A session whose work has failed may be broken, and is not lent again. */
    <T> T use(Function<SourceSession, T> work) {
        SourceSession session = Optional.ofNullable(idle.poll()).orElseGet(opener);
        boolean sound = false;
        try {
            T result = work.apply(session);
            sound = idle.add(session);
            return result;
        } finally {
            if (!sound) {
                session.close();
            }
        }
    }

    @Override
    public void close() {
        idle.forEach(SourceSession::close);
    }
}
