package org.spile.api;

import java.time.Duration;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** A request to stop, passed down to every call that can block. */
public final class Cancellation {
    /** Ends a hook's registration. */
    public interface Registration extends AutoCloseable {
        @Override
        void close();
    }

    private static final Executor WAITED_FOR = Executors.newCachedThreadPool(work -> daemon("spile-wait", work));

    private final Set<Runnable> hooks = ConcurrentHashMap.newKeySet();
    private volatile boolean cancelled;

    /** Returns at once: a hook may wait for a dead server, so each gets its own thread. */
    public synchronized void cancel() {
        if (!cancelled) {
            cancelled = true;
            hooks.forEach(hook -> startDaemon("spile-cancel", hook));
        }
    }

    public boolean isCancelled() {
        return cancelled;
    }

    public void check() {
        if (cancelled) {
            throw cancelledException();
        }
    }

    /** Runs the hook if a cancel arrives while it is registered. An earlier cancel leaves clean-up work alone. */
    public Registration onCancel(Runnable hook) {
        hooks.add(hook);
        return () -> hooks.remove(hook);
    }

    /** Waits for a call that offers no way to be stopped, such as a login, and walks away from it on cancel. */
    public <T> T await(Duration limit, Callable<T> call) throws ExecutionException {
        return await(limit, call, false);
    }

    /** Also interrupts the call, which one that holds an embedded database's files would not survive. */
    public <T> T awaitOrInterrupt(Callable<T> call) throws ExecutionException {
        return await(Duration.ofMillis(Long.MAX_VALUE), call, true);
    }

    private <T> T await(Duration limit, Callable<T> call, boolean interrupt) throws ExecutionException {
        var task = new FutureTask<>(call);
        try (var registration = onCancel(() -> task.cancel(interrupt))) {
            check();
            WAITED_FOR.execute(task);
            return task.get(limit.toMillis(), TimeUnit.MILLISECONDS);
        } catch (TimeoutException e) {
            throw new ExecutionException(new TimeoutException("no answer within " + limit.toSeconds() + " seconds"));
        } catch (CancellationException | InterruptedException e) {
            throw cancelledException();
        }
    }

    /** A cancel breaks connections; the errors that follow are its echo, not news. */
    public SpileException explain(Throwable failure) {
        return cancelled ? cancelledException() : SpileException.of(failure);
    }

    public static void startDaemon(String name, Runnable work) {
        daemon(name, work).start();
    }

    private static Thread daemon(String name, Runnable work) {
        var thread = new Thread(work, name);
        thread.setDaemon(true);
        return thread;
    }

    private static SpileException cancelledException() {
        return new SpileException(SpileException.Reason.CANCELLED, "Cancelled.", null);
    }
}
