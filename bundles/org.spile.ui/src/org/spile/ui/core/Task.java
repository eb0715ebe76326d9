package org.spile.ui.core;

import java.util.Objects;
import java.util.function.Consumer;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.annotation.Nullable;
import org.spile.api.Cancellation;
import org.spile.api.Secrets;
import org.spile.api.SpileException;
import org.spile.engine.Monitor;

/** Work off the UI thread, as a job with progress and a Cancel that reaches the connection. It asks for a missing password. */
public final class Task<T> {
    /** The work itself. */
    public interface Work<T> {
        T run(Monitor monitor, Cancellation cancellation);
    }

    private static final long EXIT_WAIT_MILLIS = 10_000;

    private final String name;
    private final Work<T> work;
    private final Cancellation cancellation = new Cancellation();
    private Consumer<SpileException> onFailure;
    private boolean quiet;

    private Task(String name, Work<T> work) {
        this.name = name;
        this.work = work;
        onFailure = failure -> Ui.showError(name, String.valueOf(failure.getMessage()));
    }

    public static <T> Task<T> of(String name, Work<T> work) {
        return new Task<>(name, work);
    }

    /** Instead of an error dialog. A cancel is no failure. */
    public Task<T> onFailure(Consumer<SpileException> handler) {
        onFailure = handler;
        return this;
    }

    /** For small things that the user did not ask for by name. */
    public Task<T> quiet() {
        quiet = true;
        return this;
    }

    /** @param then gets the result on the UI thread */
    public Cancellation start(Consumer<T> then) {
        var job = new Job(name) {
            @Override
            protected IStatus run(@Nullable IProgressMonitor progress) {
                execute(new JobMonitor(Objects.requireNonNull(progress)), then);
                return cancellation.isCancelled() ? Status.CANCEL_STATUS : Status.OK_STATUS;
            }

            @Override
            protected void canceling() {
                cancellation.cancel();
            }

            @Override
            public boolean belongsTo(@Nullable Object family) {
                return family == Task.class && !quiet;
            }
        };
        job.setSystem(quiet);
        job.schedule();
        return cancellation;
    }

    public static boolean isAnyRunning() {
        return Job.getJobManager().find(Task.class).length > 0;
    }

    /** False if the user would rather let the work finish. */
    public static boolean cancelAllForExit() {
        Job[] running = Job.getJobManager().find(Task.class);
        if (running.length > 0
                && !Ui.confirm(
                        "Exit Spile",
                        "\"" + running[0].getName() + "\" is still running. What it has not committed is discarded.",
                        "Cancel It and Exit")) {
            return false;
        }
        Job.getJobManager().cancel(Task.class);
        try {
            for (Job job : running) {
                job.join(EXIT_WAIT_MILLIS, null);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return true;
    }

    private void execute(Monitor monitor, Consumer<T> then) {
        try {
            T result = work.run(monitor, cancellation);
            Ui.later(() -> then.accept(result));
        } catch (RuntimeException | Error e) {
            SpileException failure = cancellation.explain(e);
            if (!(e instanceof SpileException) && !cancellation.isCancelled()) {
                ILog.of(Task.class).error(name, e);
            }
            Ui.later(() -> fail(failure, then));
        } finally {
            if (!quiet) {
                Desk.refresh();
            }
        }
    }

    private void fail(SpileException failure, Consumer<T> then) {
        if (failure instanceof Secrets.Missing missing && PasswordPrompt.ask(missing)) {
            start(then);
        } else if (failure.reason() != SpileException.Reason.CANCELLED) {
            onFailure.accept(failure);
        } else if (!quiet) {
            Ui.status("cancelled", name + " was cancelled.");
        }
    }
}
