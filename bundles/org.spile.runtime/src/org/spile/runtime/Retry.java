package org.spile.runtime;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import org.spile.api.Cancellation;
import org.spile.api.ConnectionLost;
import org.spile.api.Secrets;
import org.spile.api.SpileException;

/** Tries again after a lost connection, with growing pauses. */
public final class Retry {
    public static final int ATTEMPTS = 5;
    private static final int GROWTH = 3;

    private Retry() {}

    /**
     * The last failure is no {@link ConnectionLost}, so that retries do not multiply.
     *
     * @param work is told which attempt it is, from 0
     */
    public static <T> T request(Cancellation cancellation, Consumer<String> warn, IntFunction<T> work) {
        return run(cancellation, warn, Retry::mayPass, work);
    }

    public static <T> T split(Cancellation cancellation, Consumer<String> warn, IntFunction<T> work) {
        return run(cancellation, warn, e -> mayPass(e) && !(e instanceof ConnectionLost.WithSnapshot), work);
    }

    private static <T> T run(
            Cancellation cancellation, Consumer<String> warn, Predicate<SpileException> retried, IntFunction<T> work) {
        for (int attempt = 0; ; attempt++) {
            pauseBefore(attempt, cancellation);
            try {
                return work.apply(attempt);
            } catch (SpileException e) {
                if (!retried.test(e) || cancellation.isCancelled()) {
                    throw e;
                } else if (attempt + 1 == ATTEMPTS) {
                    throw new SpileException(
                            SpileException.Reason.FAILED,
                            "Gave up after " + ATTEMPTS + " attempts. " + e.getMessage(),
                            e);
                }
                warn.accept("Attempt " + (attempt + 1) + " of " + ATTEMPTS + " failed, and another follows. "
                        + e.getMessage());
            }
        }
    }

    /** For a system that has answered before. */
    public static boolean mayPass(SpileException failure) {
        return failure instanceof ConnectionLost
                || failure.reason() == SpileException.Reason.NO_CONNECTION && !(failure instanceof Secrets.Missing);
    }

    public static void pauseBefore(int attempt, Cancellation cancellation) {
        if (attempt > 0) {
            var cancelled = new CompletableFuture<Boolean>();
            try (var registration = cancellation.onCancel(() -> cancelled.complete(true))) {
                cancellation.check();
                long millis = Long.getLong("spile.retryMillis", 1000) * (long) Math.pow(GROWTH, attempt - 1);
                cancelled
                        .completeOnTimeout(false, millis, TimeUnit.MILLISECONDS)
                        .join();
                cancellation.check();
            }
        }
    }
}
