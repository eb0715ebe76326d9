package org.spile.engine.run;

import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.spile.api.Cancellation;
import org.spile.api.ConnectionLost;
import org.spile.api.source.SourceSession;
import org.spile.api.source.Split;

/** Lends source sessions to a run's threads, so that a hundred variants do not log in a hundred times. */
public final class Sessions implements AutoCloseable {
    /** @param breaker cancels whatever the session is doing, for good */
    private record Pooled(SourceSession session, Cancellation breaker) {}

    private final Function<Cancellation, SourceSession> opener;
    private final Queue<Pooled> idle = new ConcurrentLinkedQueue<>();

    Sessions(Function<Cancellation, SourceSession> opener) {
        this.opener = opener;
    }

    /** A session whose work has failed may be broken, and is not lent again. */
    public <T> T use(Cancellation cancellation, Function<SourceSession, T> work) {
        Optional<Pooled> known = Optional.ofNullable(idle.poll());
        Cancellation breaker = known.map(Pooled::breaker).orElseGet(Cancellation::new);
        try (var registration = cancellation.onCancel(breaker::cancel)) {
            SourceSession session = known.map(Pooled::session).orElseGet(() -> opener.apply(breaker));
            boolean sound = false;
            try {
                cancellation.check();
                T result = work.apply(session);
                session.endSnapshot();
                registration.close();
                sound = !cancellation.isCancelled() && idle.add(new Pooled(session, breaker));
                return result;
            } catch (ConnectionLost e) {
                // Whatever broke this one may have broken those that are idle.
                close();
                throw e;
            } finally {
                if (!sound) {
                    session.close();
                }
            }
        }
    }

    /** Reads one split on a thread. */
    public interface SplitWork<R> {
        R read(Split split, SourceSession source, Cancellation cancellation);
    }

    /** Makes one attempt or more at a split. Each is told its number, from 0. */
    interface Attempts<R> {
        R make(Cancellation cancellation, IntFunction<R> attempt);
    }

    /** For work that cannot be repeated. */
    public <R> List<R> eachSplit(
            List<Split> splits, SourceSession maker, Cancellation cancellation, SplitWork<R> work) {
        return eachSplit(splits, maker, cancellation, (siblings, attempt) -> attempt.apply(0), work);
    }

    /** All at once. The first is read by the session that made them, which keeps their snapshot open. */
    <R> List<R> eachSplit(
            List<Split> splits,
            SourceSession maker,
            Cancellation cancellation,
            Attempts<R> attempts,
            SplitWork<R> work) {
        if (splits.size() == 1) {
            return List.of(work.read(splits.get(0), maker, cancellation));
        }
        return Parallel.mapOrStop(splits, splits.size(), cancellation, (split, siblings) -> {
            boolean first = split == splits.get(0);
            // Its failure ends the snapshot, so no further attempt at it alone could help.
            if (first && split.sharesSnapshot()) {
                return work.read(split, maker, siblings);
            }
            return attempts.make(
                    siblings,
                    attempt -> first && (attempt == 0 || maker.isConnected())
                            ? work.read(split, maker, siblings)
                            : use(siblings, other -> work.read(split, other, siblings)));
        });
    }

    @Override
    public void close() {
        for (Pooled pooled = idle.poll(); pooled != null; pooled = idle.poll()) {
            pooled.session().close();
        }
    }
}
