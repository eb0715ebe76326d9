package org.spile.engine.verify;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.spile.api.Cancellation;
import org.spile.api.data.Batch;
import org.spile.api.data.BatchReader;
import org.spile.api.data.Column;
import org.spile.api.data.Hasher;
import org.spile.api.data.Values;
import org.spile.api.delta.Gate;
import org.spile.api.source.Query;
import org.spile.api.source.SourceSession;
import org.spile.api.source.Split;
import org.spile.engine.Activations;
import org.spile.engine.Engine;
import org.spile.engine.Monitor;
import org.spile.engine.edit.Variants;
import org.spile.engine.journal.Request;
import org.spile.engine.run.Hold;
import org.spile.engine.run.KeyFilter;
import org.spile.engine.run.Parallel;
import org.spile.engine.run.RowIdentity;
import org.spile.engine.run.Run;
import org.spile.engine.run.Sessions;
import org.spile.model.ExtractorDef;
import org.spile.model.VariantDef;
import org.spile.model.workspace.Key;
import org.spile.runtime.Pipeline;

/** Compares a target's current rows with what its variants select from the source, after the rules, and mends the target. */
public final class Verify {
    public enum Mending {
        NONE,
        /** Delivers missing and changed rows. */
        REPAIR,
        /** Also removes extra ones. */
        REPAIR_AND_DELETE
    }

    public static final int USUALLY_LISTED = 100;

    private final Hold hold;
    private final Mending mending;
    private final int mostListed;
    private final RowIdentity identity;
    private final TargetContent content;
    private final List<VariantDef> variants;
    private final Map<Comparison.Difference, List<String>> listed = new EnumMap<>(Comparison.Difference.class);
    private final long[] counts = new long[Comparison.Difference.values().length];
    private final BitSet affected = new BitSet();

    private Verify(Hold hold, Mending mending, int mostListed) {
        this.hold = hold;
        this.mending = mending;
        this.mostListed = mostListed;
        identity = new RowIdentity(hold);
        content = new TargetContent(hold, identity);
        List<VariantDef> all = Variants.of(hold.engine().workspace(), hold.extractor(), List.of());
        variants = all.stream()
                .filter(variant -> variant.getRanges().isEmpty())
                .findFirst()
                .map(List::of)
                .orElse(all);
    }

    /** @param mostListed keys of each kind of difference */
    public static Verdict verify(
            Engine engine, String name, Mending mending, int mostListed, Monitor monitor, Cancellation cancellation) {
        ExtractorDef extractor = engine.extractor(name);
        new Activations(engine).requireActive(Key.of(extractor));
        try {
            return Hold.use(
                    engine, extractor, monitor, cancellation, hold -> new Verify(hold, mending, mostListed).verify());
        } catch (RuntimeException e) {
            throw cancellation.explain(e);
        }
    }

    private Verdict verify() {
        hold.requireOwnRows();
        if (mending != Mending.NONE) {
            content.requireMendable(mending == Mending.REPAIR_AND_DELETE);
        }
        try (Comparison comparison = content.comparison();
                KeyFilter keys = KeyFilter.only(identity)) {
            hold.monitor().phase("Comparing");
            read(comparison);
            var hasher = new Hasher();
            comparison.differences(
                    (difference, key, variant) -> {
                        note(difference, key);
                        if (difference != Comparison.Difference.EXTRA) {
                            affected.set(variant);
                        }
                        if (mending != Mending.NONE) {
                            keys.put(
                                    hasher.of(key.columns(), 0),
                                    switch (difference) {
                                        case MISSING -> KeyFilter.Entry.ABSENT;
                                        case EXTRA -> KeyFilter.Entry.EXTRA;
                                        case CHANGED -> KeyFilter.Entry.OUTDATED;
                                    });
                        }
                    },
                    hold.cancellation());
            return mend(comparison, keys);
        }
    }

    private Verdict mend(Comparison comparison, KeyFilter keys) {
        long archived =
                content.keepsDeletedRows() ? found(Comparison.Difference.EXTRA).count() : 0;
        Verdict.Keys extra = archived > 0 ? new Verdict.Keys(0, List.of()) : found(Comparison.Difference.EXTRA);
        Verdict.Keys changed = found(Comparison.Difference.CHANGED);
        boolean deleting = mending == Mending.REPAIR_AND_DELETE && extra.count() > 0;
        boolean differed = !affected.isEmpty();
        // Any variant's delta may remember a row that is about to go.
        affected.set(
                0,
                deleting && hold.receipts().all().stream().anyMatch(receipt -> receipt.remembered() > 0)
                        ? variants.size()
                        : 0);
        List<Request> repairs = mending == Mending.NONE
                ? List.of()
                : Run.repair(hold, affected.stream().mapToObj(variants::get).toList(), keys);
        boolean mended = mending != Mending.NONE
                && repairs.stream().allMatch(request -> request.status() == Request.Status.DONE);
        long removed = mended ? content.remove(keys, differed && changed.count() + extra.count() > 0, deleting) : 0;
        return new Verdict(
                comparison.sourceRows(),
                comparison.targetRows(),
                found(Comparison.Difference.MISSING),
                extra,
                changed,
                archived,
                repairs,
                removed,
                (mended || !differed) && (extra.count() == 0 || mended && deleting));
    }

    /** Both sides at once. */
    private void read(Comparison comparison) {
        List<Consumer<Cancellation>> tasks = new ArrayList<>();
        tasks.add(siblings -> {
            try (BatchReader reader = hold.readTarget()) {
                for (Batch batch = reader.next(); batch != null; batch = reader.next()) {
                    siblings.check();
                    comparison.addTarget(batch);
                }
            }
        });
        var turns = new Semaphore(hold.connections());
        int readers = Math.max(1, hold.connections() / variants.size());
        for (int i = 0; i < variants.size(); i++) {
            int variant = i;
            Query query = hold.rows(Variants.selection(hold.extractor(), variants.get(i)));
            tasks.add(siblings -> {
                turns.acquireUninterruptibly();
                try {
                    readSource(query, readers, siblings, batch -> comparison.addSource(batch, variant));
                } finally {
                    turns.release();
                }
            });
        }
        Parallel.mapOrStop(tasks, hold.connections() + 1, hold.cancellation(), (task, siblings) -> {
            task.accept(siblings);
            return task;
        });
    }

    private void readSource(Query query, int readers, Cancellation cancellation, Consumer<Batch> sink) {
        Sessions sessions = hold.sessions();
        sessions.use(
                cancellation,
                maker -> sessions.eachSplit(
                        maker.split(query, readers),
                        maker,
                        cancellation,
                        (split, source, stop) -> readSplit(source, query, split, stop, sink)));
    }

    private Split readSplit(
            SourceSession source, Query query, Split split, Cancellation cancellation, Consumer<Batch> sink) {
        var pipeline =
                new Pipeline(hold.plan().flow(), 0, Gate.OPEN, hold.engine().context(cancellation), unfit -> {
                    if (!unfit.nullIfUnfit()) {
                        throw unfit.toException();
                    }
                });
        try (BatchReader reader = source.read(query, split)) {
            for (Batch batch = reader.next(); batch != null; batch = reader.next()) {
                cancellation.check();
                sink.accept(pipeline.apply(batch));
                hold.monitor().rows(batch.size());
            }
        }
        return split;
    }

    private void note(Comparison.Difference difference, Batch key) {
        if (counts[difference.ordinal()]++ < mostListed) {
            List<Column> columns = identity.key();
            listed.computeIfAbsent(difference, any -> new ArrayList<>())
                    .add(IntStream.range(0, columns.size())
                            .mapToObj(i -> columns.get(i).name() + "=" + Values.quote(Values.text(key.column(i), 0)))
                            .collect(Collectors.joining(", ")));
        }
    }

    private Verdict.Keys found(Comparison.Difference difference) {
        return new Verdict.Keys(
                counts[difference.ordinal()],
                listed.getOrDefault(difference, List.of()).stream().sorted().toList());
    }
}
