package org.spile.engine.run;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.spile.api.Cancellation;
import org.spile.api.SpileException;

/** Work on a few threads at once. */
public final class Parallel {
    private Parallel() {}

    /** The first failure cancels the other items, and is the one to report. */
    public static <T, R> List<R> mapOrStop(
            List<T> items, int threads, Cancellation cancellation, BiFunction<T, Cancellation, R> work) {
        var siblings = new Cancellation();
        var firstFailure = new CompletableFuture<SpileException>();
        try (var registration = cancellation.onCancel(siblings::cancel)) {
            cancellation.check();
            return map(items, threads, item -> {
                try {
                    return work.apply(item, siblings);
                } catch (RuntimeException | Error e) {
                    firstFailure.complete(SpileException.of(e));
                    siblings.cancel();
                    throw firstFailure.join();
                }
            });
        }
    }

    /** Waits for every item, also after a failure, so that nothing still writes when the caller cleans up. */
    static <T, R> List<R> map(List<T> items, int threads, Function<T, R> work) {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            List<CompletableFuture<R>> results = items.stream()
                    .map(item -> CompletableFuture.supplyAsync(() -> work.apply(item), pool))
                    .toList();
            CompletableFuture.allOf(results.toArray(CompletableFuture[]::new)).join();
            return results.stream().map(CompletableFuture::join).toList();
        } catch (CompletionException e) {
            throw SpileException.of(Objects.requireNonNull(e.getCause()));
        } finally {
            pool.shutdown();
        }
    }
}
