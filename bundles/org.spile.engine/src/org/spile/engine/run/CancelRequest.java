package org.spile.engine.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.spile.api.Cancellation;
import org.spile.engine.journal.Request;
import org.spile.model.workspace.Workspace;

/** Cancels the run that a request belongs to, in whichever process of this workspace it is, by leaving it a file. */
public final class CancelRequest implements AutoCloseable {
    private static final long POLL_MILLIS = 200;

    private final ScheduledExecutorService poller = Executors.newSingleThreadScheduledExecutor();
    private final Path signal;

    /** Listens for as long as a run holds its table, which no other run of the extractor then can. */
    CancelRequest(Workspace workspace, String extractor, Cancellation cancellation) {
        signal = signal(workspace, extractor);
        String before = Workspace.stamp(signal);
        poller.scheduleWithFixedDelay(
                () -> {
                    if (!Workspace.stamp(signal).equals(before)) {
                        cancellation.cancel();
                    }
                },
                POLL_MILLIS,
                POLL_MILLIS,
                TimeUnit.MILLISECONDS);
    }

    public static void ask(Workspace workspace, Request request) {
        Workspace.write(signal(workspace, request.extractor()), request.id().getBytes(UTF_8));
    }

    @Override
    public void close() {
        poller.shutdownNow();
    }

    private static Path signal(Workspace workspace, String extractor) {
        return workspace.local("cancel").resolve(extractor);
    }
}
