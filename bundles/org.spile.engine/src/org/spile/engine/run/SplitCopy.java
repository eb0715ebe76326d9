package org.spile.engine.run;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.spile.api.Cancellation;
import org.spile.api.SpileException;
import org.spile.api.data.Fingerprints;
import org.spile.api.source.SourceSession;
import org.spile.api.source.Split;
import org.spile.runtime.Plan;
import org.spile.runtime.RemoteRunner;
import org.spile.runtime.Retry;
import org.spile.runtime.SplitRunner;
import org.spile.runtime.Unfit;

/** Divides a request into splits and has them staged: on threads here, or on Spark. */
record SplitCopy(
        RequestRun.Shared run,
        Turn turn,
        SourceSession source,
        Cancellation cancellation,
        SplitRunner.Listener listener) {
    /** So that a task that fails, or is slow, has not much of the work. */
    private static final int SPLITS_PER_SLOT = 2;

    boolean isRemote() {
        return run.remote().isPresent() && turn.isPortable();
    }

    List<SplitRunner.Result> copy(Plan plan) {
        if (isRemote()) {
            return remotely(plan, run.remote().orElseThrow());
        }
        List<Split> splits = turn.isComplete()
                ? source.split(plan.flow().query(), run.oneSplit() ? 1 : run.readers())
                : List.of(Split.WHOLE);
        Hold hold = run.hold();
        return hold.sessions()
                .eachSplit(
                        splits,
                        source,
                        cancellation,
                        (siblings, attempt) -> Retry.split(siblings, hold.monitor()::warn, attempt),
                        (split, session, stop) -> attempt(plan, split, session, stop));
    }

    private SplitRunner.Result attempt(Plan plan, Split split, SourceSession session, Cancellation stop) {
        var tally = new Tally(listener);
        try {
            return SplitRunner.run(
                    plan, split, turn.gate(), session, run.hold().engine().context(stop), tally);
        } catch (SpileException e) {
            if (Retry.mayPass(e)) {
                tally.undo();
            }
            throw e;
        }
    }

    private List<SplitRunner.Result> remotely(Plan plan, Remote remote) {
        List<Split> splits = source.split(plan.flow().query(), run.oneSplit() ? 1 : SPLITS_PER_SLOT * remote.slots());
        var reported = new AtomicLong();
        List<RemoteRunner.Outcome> outcomes = remote.session()
                .run(
                        plan,
                        splits,
                        turn.step().portableGate().orElseThrow(),
                        cancellation,
                        rows -> listener.rows(rows - reported.getAndSet(rows), 0));
        listener.rows(
                outcomes.stream()
                                .mapToLong(outcome -> outcome.result().rowsRead())
                                .sum()
                        - reported.get(),
                0);
        for (RemoteRunner.Outcome outcome : outcomes) {
            outcome.nulled().forEach(listener::nulled);
            turn.step().memory().ifPresent(memory -> addNotes(outcome, memory));
        }
        return outcomes.stream().map(RemoteRunner.Outcome::result).toList();
    }

    private static void addNotes(RemoteRunner.Outcome outcome, Fingerprints memory) {
        try {
            memory.addFrom(new ByteArrayInputStream(outcome.notes()));
        } catch (IOException e) {
            throw SpileException.of(e);
        }
    }

    /** Passes on what one attempt reports, and can take it back. */
    private static final class Tally implements SplitRunner.Listener {
        private final SplitRunner.Listener listener;
        private long rowsRead;
        private long rowsWritten;
        private long nulled;

        Tally(SplitRunner.Listener listener) {
            this.listener = listener;
        }

        @Override
        public void rows(long read, long written) {
            rowsRead += read;
            rowsWritten += written;
            listener.rows(read, written);
        }

        @Override
        public void nulled(Unfit unfit) {
            nulled++;
            listener.nulled(unfit);
        }

        void undo() {
            listener.rows(-rowsRead, -rowsWritten);
            listener.discarded(nulled);
        }
    }
}
