package org.spile.engine.run;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.eclipse.jdt.annotation.Nullable;
import org.spile.api.Cancellation;
import org.spile.api.Endpoint;
import org.spile.api.data.Batch;
import org.spile.api.data.BatchReader;
import org.spile.api.delta.Delta;
import org.spile.api.delta.Mark;
import org.spile.api.delta.Reading;
import org.spile.api.delta.Setting;
import org.spile.api.source.Condition;
import org.spile.api.source.Query;
import org.spile.api.source.SelectOption;
import org.spile.api.source.Selection;
import org.spile.api.source.Source;
import org.spile.api.source.SourceSession;
import org.spile.api.storage.Load;
import org.spile.api.storage.Receipt;
import org.spile.api.storage.Storage;
import org.spile.api.storage.Target;
import org.spile.engine.Engine;
import org.spile.engine.Monitor;
import org.spile.engine.check.Check;
import org.spile.engine.check.Findings;
import org.spile.engine.edit.DeltaChoice;
import org.spile.engine.edit.Variants;
import org.spile.engine.plan.Planner;
import org.spile.model.ExtractorDef;
import org.spile.model.SourceDef;
import org.spile.model.TableDef;
import org.spile.runtime.Flow;
import org.spile.runtime.Plan;

/**
 * An extractor's plan, its connections and its table's lock. Calls to the load are made holding the load's monitor.
 *
 * @param wanted the rows that any variant takes
 * @param receipts as it was when the lock was taken
 * @param connections how many sessions may be in use at once
 */
public record Hold(
        Engine engine,
        ExtractorDef extractor,
        Plan plan,
        DeltaChoice delta,
        Setting setting,
        Condition wanted,
        Target target,
        Load load,
        Receipts receipts,
        Sessions sessions,
        int connections,
        Monitor monitor,
        Cancellation cancellation) {
    /** Beyond this, a condition that lists them costs more than it saves. */
    private static final int MOST_SELECT_OPTIONS = 200;

    public static <T> T use(
            Engine engine, ExtractorDef extractor, Monitor monitor, Cancellation cancellation, Function<Hold, T> work) {
        return use(engine, extractor, Connections.Demand.here(extractor.getParallel()), monitor, cancellation, work);
    }

    static <T> T use(
            Engine engine,
            ExtractorDef extractor,
            Connections.Demand demand,
            Monitor monitor,
            Cancellation cancellation,
            Function<Hold, T> work) {
        monitor.phase("Connecting");
        TableDef table = engine.tableOf(extractor);
        Findings findings = new Check(engine).offline(extractor);
        findings.requireNoErrors();
        // Taken once: the files may be edited while the run goes on.
        SourceDef source = engine.source(extractor.getSource());
        Endpoint storage = engine.endpoint(engine.storage(table.getStorage()));
        try (var connections = new Connections(
                        engine.workspace(),
                        source.getName(),
                        engine.endpoint(source).options().number(Source.READERS),
                        demand,
                        monitor,
                        cancellation);
                var sessions = new Sessions(breaker -> engine.openSource(source, breaker));
                Target target = engine.openTarget(table, cancellation)) {
            Flow flow = sessions.use(cancellation, session -> new Planner(engine, extractor, session).plan(findings));
            var plan = new Plan(engine.endpoint(source), storage, engine.spec(table), flow, 0, 0);
            findings.all().stream()
                    .filter(finding -> !Set.of("narrow-field", "unmapped-field", "repeated-keys")
                            .contains(finding.code()))
                    .forEach(finding -> monitor.warn(finding.message()));
            DeltaChoice delta = DeltaChoice.of(engine, extractor);
            Setting setting = delta.setting(
                    engine,
                    extractor,
                    sessions.use(
                            cancellation,
                            session -> session.describe(flow.query().object())),
                    target.location());
            try (Load load = target.lock()) {
                var receipts = new Receipts(load.receipts());
                return work.apply(new Hold(
                        engine,
                        extractor,
                        plan,
                        delta,
                        setting,
                        delta.has(Delta.Trait.CONSUMES) ? wanted(engine, extractor, receipts) : Condition.ALWAYS,
                        target,
                        load,
                        receipts,
                        sessions,
                        connections.count(),
                        monitor,
                        cancellation));
            }
        }
    }

    /** A variant that was deleted may come back, and must then find its changes. */
    private static Condition wanted(Engine engine, ExtractorDef extractor, Receipts receipts) {
        Set<Selection> all = new HashSet<>(receipts.selections());
        Optional<List<Selection>> variants =
                Engine.attempt(() -> Variants.of(engine.workspace(), extractor, List.of()).stream()
                        .map(variant -> Variants.selection(extractor, variant))
                        .toList());
        all.addAll(variants.orElse(List.of(Selection.ALL)));
        List<String> fields = all.stream()
                .flatMap(selection -> selection.options().stream())
                .map(SelectOption::field)
                .toList();
        return fields.size() <= MOST_SELECT_OPTIONS
                        && Variants.selectionFields(extractor).containsAll(fields)
                ? new Condition.Any(all.stream().map(Selection::condition).toList())
                : Condition.ALWAYS;
    }

    public String location() {
        return setting.target();
    }

    public Query rows(Selection selection) {
        return plan.flow().query().and(selection.condition());
    }

    /** The table's rows, on a connection of their own. */
    public BatchReader readTarget() {
        Target own = engine.registry()
                .connector(Storage.class, plan.storage())
                .open(plan.storage(), plan.table(), engine.context(cancellation));
        try {
            BatchReader rows = own.read();
            return new BatchReader() {
                @Override
                public @Nullable Batch next() {
                    cancellation.check();
                    return rows.next();
                }

                @Override
                public void close() {
                    try (own) {
                        rows.close();
                    }
                }
            };
        } catch (RuntimeException e) {
            own.close();
            throw e;
        }
    }

    /** Throws if the target holds another source's rows. */
    public void requireOwnRows() {
        sessions.use(cancellation, session -> guard(List.of(), Guard.Mode.CAREFUL, session));
    }

    Guard guard(List<Selection> slices, Guard.Mode mode, SourceSession session) {
        Query query = plan.flow().query();
        return new Guard(receipts, session.identity(), query.object(), new Overlaps(query, slices, session), mode);
    }

    Reading reading(Selection selection, SourceSession source) {
        return new Reading(setting, source, rows(selection), wanted);
    }

    List<Mark> marks(List<Receipt> receipts) {
        return receipts.stream()
                .map(receipt -> new Mark(receipt.selection(), receipt.deltaState(), into -> {
                    synchronized (load) {
                        if (receipt.remembered() > 0) {
                            load.recall(receipt.request(), into);
                        }
                    }
                }))
                .toList();
    }
}
