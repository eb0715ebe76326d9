package org.spile.hadoop;

import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.spile.api.Cancellation;

/** Every call into Hadoop goes through here. */
public final class HadoopCalls {
    /** A call that gives a result. */
    public interface Call<T> {
        T run() throws IOException;
    }

    /** A call that gives none. */
    public interface Step {
        void run() throws IOException;
    }

    private final Cancellation cancellation;

    HadoopCalls(Cancellation cancellation) {
        this.cancellation = cancellation;
    }

    /** Hadoop finds its classes and default settings through the thread's class loader. */
    public static <T> T withLibraries(Call<T> call) throws IOException {
        Thread thread = Thread.currentThread();
        ClassLoader callers = thread.getContextClassLoader();
        thread.setContextClassLoader(HadoopCalls.class.getClassLoader());
        try {
            return call.run();
        } finally {
            thread.setContextClassLoader(callers);
        }
    }

    /** A cancel interrupts the call, which is the only way to stop Hadoop, and never the code after it. */
    <T> T call(Call<T> call) throws IOException {
        var waiting = new AtomicReference<>(Optional.of(Thread.currentThread()));
        try (var registration = cancellation.onCancel(() -> {
            synchronized (waiting) {
                waiting.get().ifPresent(Thread::interrupt);
            }
        })) {
            return withLibraries(call);
        } finally {
            synchronized (waiting) {
                waiting.set(Optional.empty());
                if (cancellation.isCancelled()) {
                    Thread.interrupted();
                }
            }
        }
    }

    void run(Step step) throws IOException {
        call(() -> {
            step.run();
            return true;
        });
    }
}
