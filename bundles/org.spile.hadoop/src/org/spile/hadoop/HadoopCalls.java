package org.spile.hadoop;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.FileSystemException;
import java.security.PrivilegedExceptionAction;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.hadoop.fs.ClusterStorageCapacityExceededException;
import org.apache.hadoop.fs.ParentNotDirectoryException;
import org.apache.hadoop.fs.PathIOException;
import org.apache.hadoop.security.AccessControlException;
import org.apache.hadoop.security.UserGroupInformation;
import org.spile.api.Cancellation;
import org.spile.files.FileStore;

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

    private final UserGroupInformation user;

    HadoopCalls(Cancellation cancellation, UserGroupInformation user) {
        this.cancellation = cancellation;
        this.user = user;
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
            // Each by itself: from Java 23 on, a thread does not inherit whom it acts as.
            return withLibraries(() -> asUser(call));
        } catch (IOException e) {
            throw isLasting(e) ? e : new FileStore.Lost(e);
        } finally {
            synchronized (waiting) {
                waiting.set(Optional.empty());
                if (cancellation.isCancelled()) {
                    Thread.interrupted();
                }
            }
        }
    }

    private <T> T asUser(Call<T> call) throws IOException {
        try {
            return user.doAs((PrivilegedExceptionAction<T>) call::run);
        } catch (InterruptedException e) {
            throw new InterruptedIOException();
        }
    }

    /** Hadoop has no class for what may pass, and a needless retry does no harm. */
    private static boolean isLasting(IOException failure) {
        return failure instanceof FileNotFoundException
                || failure instanceof FileStore.Lost
                || failure instanceof FileSystemException
                || failure instanceof PathIOException
                || failure instanceof AccessControlException
                || failure instanceof ClusterStorageCapacityExceededException
                || failure instanceof ParentNotDirectoryException;
    }

    void run(Step step) throws IOException {
        call(() -> {
            step.run();
            return true;
        });
    }
}
