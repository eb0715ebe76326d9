package org.spile.engine.run;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import org.spile.api.Cancellation;
import org.spile.api.Context;
import org.spile.api.Names;
import org.spile.api.SpileException;
import org.spile.api.source.Delta;
import org.spile.api.source.Query;
import org.spile.api.source.Selection;
import org.spile.api.source.SourceSession;
import org.spile.api.source.Split;
import org.spile.api.storage.Delivery;
import org.spile.api.storage.Fragment;
import org.spile.api.storage.Load;
import org.spile.api.storage.Receipt;
import org.spile.engine.Engine;
import org.spile.engine.Monitor;
import org.spile.engine.Trace;
import org.spile.engine.journal.Journal;
import org.spile.engine.journal.Recorder;
import org.spile.engine.journal.Request;
import org.spile.model.ExtractorDef;
import org.spile.model.VariantDef;
import org.spile.runtime.Plan;
import org.spile.runtime.SplitRunner;
import org.spile.runtime.Unfit;

/** One request, from its number to its receipt. A failure ends in its state, not in an exception. */
final class RequestRun implements SplitRunner.Listener {
    /** What the requests of one run have in common. Calls to the load are made holding its monitor. */
    record Shared(
            Engine engine,
            ExtractorDef extractor,
            Plan plan,
            String location,
            Load load,
            Guard guard,
            Sessions sessions,
            int readers,
            Recorder recorder,
            Monitor monitor,
            Cancellation cancellation) {}

    private static final int DEFAULT_PACKAGE_SIZE = 1_000_000;
    private static final Duration HEARTBEAT = Duration.ofSeconds(1);

    private final Shared run;
    private final VariantDef variant;
    private final Selection selection;
    private final List<Selection> earlierInRun;
    private final AtomicLong rowsRead = new AtomicLong();
    private final AtomicLong nulled = new AtomicLong();
    private long rowsWritten;
    private Request state;
    private final RequestLog log;
    private final Cancellation cancellation = new Cancellation();
    private Optional<Delivery> staged = Optional.empty();

    RequestRun(Shared run, VariantDef variant, Selection selection, List<Selection> earlierInRun) {
        this.run = run;
        this.variant = variant;
        this.selection = selection;
        this.earlierInRun = earlierInRun;
        state = Request.begin(run.extractor().getName(), variant.getName()).waiting();
        log = new RequestLog(Journal.logOf(run.engine().workspace(), state));
    }

    static Request failed(Request request, SpileException failure) {
        boolean cancelled = failure.reason() == SpileException.Reason.CANCELLED;
        return request.with(
                cancelled ? Request.Status.CANCELLED : Request.Status.FAILED,
                request.counts(),
                cancelled
                        ? "Cancelled. The target is as it was before this request."
                        : String.valueOf(failure.getMessage()));
    }

    synchronized Request state() {
        return state;
    }

    boolean isStaged() {
        return staged.isPresent();
    }

    /** Copies the rows to the staging area, and says whether they are ready to be committed. */
    boolean stage() {
        try (var registration = run.cancellation().onCancel(cancellation::cancel)) {
            run.cancellation().check();
            cancellation.check();
            update(state.restarted());
            staged = Optional.of(run.sessions().use(cancellation, this::copy));
        } catch (RuntimeException | Error e) {
            abort((run.cancellation().isCancelled() ? run.cancellation() : cancellation).explain(e));
        }
        return isStaged();
    }

    /** This request alone. */
    synchronized void cancel() {
        cancellation.cancel();
        if (state.status() == Request.Status.WAITING) {
            update(failed(state, cancellation.explain(new CancellationException())));
        }
    }

    static void commit(List<RequestRun> requests) {
        Load load = requests.get(0).run.load();
        List<Delivery> deliveries =
                requests.stream().map(request -> request.staged.orElseThrow()).toList();
        requests.forEach(request -> request.staged = Optional.empty());
        try {
            synchronized (load) {
                load.commit(deliveries);
            }
        } catch (RuntimeException e) {
            // Not aborted, and not called cancelled: the storage's message says what is known of the outcome.
            requests.forEach(request -> request.update(failed(
                    request.state,
                    SpileException.failed(String.valueOf(SpileException.of(e).getMessage())))));
            return;
        }
        for (int i = 0; i < requests.size(); i++) {
            requests.get(i).succeed(deliveries.get(i));
        }
    }

    /** Its rows are in, but readers still see those that they supersede, and a scheduler must know. */
    void uncompacted(SpileException failure) {
        if (state.status() == Request.Status.DONE) {
            update(state.with(
                    Request.Status.FAILED,
                    state.counts(),
                    "The rows are committed, but those that they supersede are still there; "
                            + "the next run or 'spile compact' removes them. " + failure.getMessage()));
        }
    }

    void abort(SpileException failure) {
        staged = Optional.empty();
        try {
            synchronized (run.load()) {
                if (state.number() != 0) {
                    run.load().abort(state.number());
                }
            }
        } catch (SpileException e) {
            run.monitor()
                    .warn("The staged rows of request " + state.number()
                            + " could not be removed; the next run does that.");
        }
        Trace.print(failure);
        update(failed(state.with(state.status(), new Request.Counts(rowsRead.get(), 0, 0, 0), ""), failure));
    }

    @Override
    public synchronized void rows(long read, long written) {
        rowsRead.addAndGet(read);
        rowsWritten += written;
        run.monitor().rows(read);
        if (state.started().plus(state.duration()).plus(HEARTBEAT).isBefore(Instant.now())) {
            update(state.with(Request.Status.RUNNING, new Request.Counts(rowsRead.get(), rowsWritten, 0, 0), ""));
        }
    }

    @Override
    public void nulled(Unfit unfit) {
        nulled.incrementAndGet();
        log.add(unfit.describe() + " It became NULL.");
    }

    private Delivery copy(SourceSession source) {
        Delta delta = run.engine().registry().get(Delta.class, run.extractor().getDelta());
        Query selected = run.plan().flow().query().and(selection.condition());
        Delta.Reads reads = delta.next(source, selected, run.guard().deltaState(selection, delta.id()));
        List<Receipt> replaced = reads.complete() ? run.guard().replacedBy(selection, earlierInRun, source) : List.of();
        long number;
        synchronized (run.load()) {
            number = run.load().reserve();
        }
        update(state.numbered(number, run.location()));

        int packageSize = variant.getPackageSize() > 0 ? variant.getPackageSize() : DEFAULT_PACKAGE_SIZE;
        List<SplitRunner.Result> results =
                runSplits(run.plan().forRequest(number, selected.and(reads.condition()), packageSize), source);
        List<Fragment.Part> parts = results.stream()
                .flatMap(result -> result.fragment().parts().stream())
                .toList();
        long written = parts.stream().mapToLong(Fragment.Part::rows).sum();
        run.guard().requireNoCollapse(replaced, written);
        log.add("Selection: " + selection);
        parts.forEach(part -> log.add(
                part.name() + ": " + Names.count(part.rows(), "row") + ", " + Names.count(part.bytes(), "byte")));
        log.flush();
        cancellation.check();
        return new Delivery(
                new Receipt(
                        number,
                        Instant.now().toString(),
                        run.guard().identity(),
                        selected.object(),
                        variant.getName(),
                        selection,
                        delta.id(),
                        reads.nextState(),
                        results.stream().mapToLong(SplitRunner.Result::rowsRead).sum(),
                        written,
                        replaced.stream().map(Receipt::request).toList()),
                parts);
    }

    private List<SplitRunner.Result> runSplits(Plan plan, SourceSession source) {
        List<Split> splits = source.split(plan.flow().query(), run.readers());
        if (splits.size() == 1) {
            return List.of(
                    SplitRunner.run(plan, splits.get(0), source, run.engine().context(cancellation), this));
        }
        // The first failure stops the other splits, and is the one to report.
        var siblings = new Cancellation();
        var firstFailure = new CompletableFuture<SpileException>();
        Context context = run.engine().context(siblings);
        try (var registration = cancellation.onCancel(siblings::cancel)) {
            cancellation.check();
            return Parallel.map(splits, splits.size(), split -> {
                try {
                    return split == splits.get(0)
                            ? SplitRunner.run(plan, split, source, context, this)
                            : run.sessions().use(siblings, other -> SplitRunner.run(plan, split, other, context, this));
                } catch (RuntimeException | Error e) {
                    firstFailure.complete(SpileException.of(e));
                    siblings.cancel();
                    throw firstFailure.join();
                }
            });
        }
    }

    private void succeed(Delivery delivery) {
        Receipt receipt = delivery.receipt();
        List<String> notes = new ArrayList<>();
        if (!receipt.replaces().isEmpty()) {
            notes.add(
                    receipt.replaces().size() == 1
                            ? "Replaced request " + receipt.replaces().get(0) + "."
                            : "Replaced " + receipt.replaces().size() + " requests.");
        }
        if (receipt.rowsRead() > receipt.rowsWritten()) {
            notes.add("Skipped " + Names.count(receipt.rowsRead() - receipt.rowsWritten(), "row") + ".");
        }
        if (nulled.get() > 0) {
            notes.add(Names.count(nulled.get(), "unfit value") + " became NULL; the originals are in " + log.file()
                    + ".");
        }
        var counts = new Request.Counts(
                receipt.rowsRead(),
                receipt.rowsWritten(),
                delivery.parts().stream().mapToLong(Fragment.Part::bytes).sum(),
                delivery.parts().size());
        update(state.with(Request.Status.DONE, counts, String.join(" ", notes)));
    }

    private synchronized void update(Request now) {
        state = now;
        run.recorder().record(now);
    }
}
