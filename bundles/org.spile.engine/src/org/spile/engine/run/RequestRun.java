package org.spile.engine.run;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;
import org.spile.api.Cancellation;
import org.spile.api.Names;
import org.spile.api.SpileException;
import org.spile.api.data.Fingerprints;
import org.spile.api.source.Query;
import org.spile.api.source.Selection;
import org.spile.api.source.SourceSession;
import org.spile.api.storage.Delivery;
import org.spile.api.storage.Fragment;
import org.spile.api.storage.Load;
import org.spile.api.storage.Receipt;
import org.spile.engine.Trace;
import org.spile.engine.journal.Journal;
import org.spile.engine.journal.Recorder;
import org.spile.engine.journal.Request;
import org.spile.model.VariantDef;
import org.spile.runtime.Retry;
import org.spile.runtime.SplitRunner;
import org.spile.runtime.Unfit;

/** One request, from its number to its receipt. A failure ends in its state, not in an exception. */
final class RequestRun implements SplitRunner.Listener {
    /** What the requests of one run have in common. */
    record Shared(
            Hold hold,
            Guard guard,
            Aim aim,
            int readers,
            boolean oneSplit,
            Optional<Remote> remote,
            Recorder recorder) {}

    private static final int DEFAULT_PACKAGE_SIZE = 1_000_000;
    private static final Duration HEARTBEAT = Duration.ofSeconds(1);

    private final Shared run;
    private final Hold hold;
    private final VariantDef variant;
    private final Selection selection;
    private final List<Selection> earlierInRun;
    private final AtomicLong rowsRead = new AtomicLong();
    private final AtomicLong nulled = new AtomicLong();
    private long rowsWritten;
    private Request state;
    private final RequestLog log;
    private final Cancellation cancellation = new Cancellation();
    private Optional<Turn> turn = Optional.empty();
    private Optional<Delivery> staged = Optional.empty();

    RequestRun(Shared run, VariantDef variant, Selection selection, List<Selection> earlierInRun) {
        this.run = run;
        hold = run.hold();
        this.variant = variant;
        this.selection = selection;
        this.earlierInRun = earlierInRun;
        state = Request.begin(hold.extractor().getName(), variant.getName()).waiting();
        log = new RequestLog(Journal.logOf(hold.engine().workspace(), state));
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
        try (var registration = hold.cancellation().onCancel(cancellation::cancel)) {
            hold.cancellation().check();
            cancellation.check();
            update(state.restarted());
            Delivery delivery = Retry.request(cancellation, hold.monitor()::warn, attempt -> {
                if (attempt > 0) {
                    startOver();
                }
                return hold.sessions().use(cancellation, this::copy);
            });
            if (turn.orElseThrow().changesNothing(delivery.receipt())) {
                discard();
                update(state.numbered(0, state.location()));
                succeed(delivery);
            } else {
                staged = Optional.of(delivery);
            }
        } catch (RuntimeException | Error e) {
            abort((hold.cancellation().isCancelled() ? hold.cancellation() : cancellation).explain(e));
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
        Load load = requests.get(0).hold.load();
        List<Delivery> deliveries =
                requests.stream().map(request -> request.staged.orElseThrow()).toList();
        requests.forEach(request -> request.staged = Optional.empty());
        try {
            synchronized (load) {
                load.commit(deliveries);
            }
        } catch (RuntimeException e) {
            // Not aborted, and not called cancelled: the storage's message says what is known of the outcome.
            requests.forEach(request -> request.turn.ifPresent(Turn::close));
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
        discard();
        turn.ifPresent(Turn::close);
        Trace.print(failure);
        update(failed(state.with(state.status(), new Request.Counts(rowsRead.get(), 0, 0, 0), ""), failure));
    }

    private void startOver() {
        discard();
        turn.ifPresent(Turn::close);
        turn = Optional.empty();
        rows(-rowsRead.get(), -rowsWritten);
        nulled.set(0);
        update(state.numbered(0, state.location()));
    }

    private void discard() {
        staged = Optional.empty();
        try {
            synchronized (hold.load()) {
                if (state.number() != 0) {
                    hold.load().abort(state.number());
                }
            }
        } catch (SpileException e) {
            hold.monitor()
                    .warn("The staged rows of request " + state.number()
                            + " could not be removed; the next run does that.");
        }
    }

    @Override
    public synchronized void rows(long read, long written) {
        rowsRead.addAndGet(read);
        rowsWritten += written;
        hold.monitor().rows(read);
        if (state.started().plus(state.duration()).plus(HEARTBEAT).isBefore(Instant.now())) {
            update(state.with(Request.Status.RUNNING, new Request.Counts(rowsRead.get(), rowsWritten, 0, 0), ""));
        }
    }

    @Override
    public void nulled(Unfit unfit) {
        nulled.incrementAndGet();
        log.add(unfit.describe() + " It became NULL.");
    }

    @Override
    public void discarded(long count) {
        nulled.addAndGet(-count);
        log.add("An attempt has failed. Its values may be listed again.");
    }

    private Delivery copy(SourceSession source) {
        var now = new Turn(hold, selection, run.aim(), run.guard().startsOver(), source);
        turn = Optional.of(now);
        Query query = now.step().query();
        List<Receipt> own = run.guard().replacedBy(selection, now.claimed(), earlierInRun, now.takesOver(), source);
        List<Receipt> replaced = now.isComplete() ? own : List.of();
        var splits = new SplitCopy(run, now, source, cancellation, this);
        if (splits.isRemote()) {
            run.remote().orElseThrow().session();
        }
        long number;
        synchronized (hold.load()) {
            number = hold.load().reserve();
        }
        update(state.numbered(number, hold.location()));

        int packageSize = variant.getPackageSize() > 0 ? variant.getPackageSize() : DEFAULT_PACKAGE_SIZE;
        List<SplitRunner.Result> results = splits.copy(hold.plan().forRequest(number, query, packageSize));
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
        Optional<Fingerprints> memory = now.step().memory().filter(entries -> entries.size() > 0);
        return new Delivery(
                new Receipt(
                        number,
                        Instant.now().toString(),
                        run.guard().identity(),
                        hold.plan().flow().query().object(),
                        variant.getName(),
                        selection,
                        now.delta(),
                        now.step().state(),
                        results.stream().mapToLong(SplitRunner.Result::rowsRead).sum(),
                        written,
                        replaced.stream().map(Receipt::request).toList(),
                        memory.map(Fingerprints::size).orElse(0L),
                        now.takesOver(),
                        run.aim() instanceof Aim.Repair),
                parts,
                memory);
    }

    private void succeed(Delivery delivery) {
        Receipt receipt = delivery.receipt();
        List<String> notes = new ArrayList<>(turn.orElseThrow().finish(receipt));
        if (run.remote().isPresent() && !turn.orElseThrow().isPortable()) {
            notes.add("It ran here: only complete loads go to Spark.");
        }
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
