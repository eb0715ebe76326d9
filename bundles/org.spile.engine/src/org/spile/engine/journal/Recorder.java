package org.spile.engine.journal;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.spile.api.SpileException;
import org.spile.api.storage.Receipt;
import org.spile.engine.Monitor;
import org.spile.model.workspace.Workspace;

/** Writes a run's history on a thread of its own: the journal neither slows a request nor makes one fail. */
public final class Recorder implements AutoCloseable {
    private final Journal journal;
    private final Monitor monitor;
    private final ExecutorService writer = Executors.newSingleThreadExecutor();
    private final Map<String, Request> unwritten = new ConcurrentHashMap<>();
    private boolean broken;

    public Recorder(Workspace workspace, Monitor monitor) {
        journal = new Journal(workspace);
        this.monitor = monitor;
    }

    /** Of several states of a request that are still waiting, only the newest is written. */
    public void record(Request request) {
        unwritten.put(request.id(), request);
        submit(() -> Optional.ofNullable(unwritten.remove(request.id())).ifPresent(journal::write));
    }

    public void settle(String extractor, String location, List<Receipt> receipts) {
        submit(() -> journal.settle(extractor, location, receipts));
    }

    /** Returns once the history is written. */
    @Override
    public void close() {
        CompletableFuture.runAsync(journal::close, writer).join();
        writer.shutdown();
    }

    private void submit(Runnable work) {
        writer.execute(() -> {
            try {
                if (!broken) {
                    work.run();
                }
            } catch (SpileException e) {
                broken = true;
                monitor.warn(e.getMessage() + " This run is missing from the history.");
            }
        });
    }
}
