package org.spile.engine.run;

import java.io.File;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.spile.engine.journal.Request;
import org.spile.model.workspace.Workspace;

/** Cancels a request, in whichever process of this workspace it is, by leaving it a file. */
public final class CancelRequest implements AutoCloseable {
    private static final long POLL_MILLIS = 200;

    private final ScheduledExecutorService poller = Executors.newSingleThreadScheduledExecutor();

    /** Listens for a run's requests. */
    CancelRequest(Workspace workspace, List<RequestRun> requests) {
        Map<String, RequestRun> byId = requests.stream()
                .collect(Collectors.toMap(request -> request.state().id(), request -> request));
        File folder = folder(workspace).toFile();
        poller.scheduleWithFixedDelay(
                () -> {
                    for (File signal : Objects.requireNonNullElse(folder.listFiles(), new File[0])) {
                        Optional.ofNullable(byId.get(signal.getName()))
                                .filter(request -> signal.delete())
                                .ifPresent(RequestRun::cancel);
                    }
                },
                POLL_MILLIS,
                POLL_MILLIS,
                TimeUnit.MILLISECONDS);
    }

    /** Those that wait go first, or each would start as another ends. */
    public static void ask(Workspace workspace, List<Request> requests) {
        requests.stream()
                .sorted(Comparator.comparing(request -> request.status() == Request.Status.RUNNING))
                .forEach(request -> Workspace.write(folder(workspace).resolve(request.id()), new byte[0]));
    }

    @Override
    public void close() {
        poller.shutdownNow();
    }

    private static Path folder(Workspace workspace) {
        return workspace.local("cancel");
    }
}
