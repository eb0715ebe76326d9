package org.spile.engine.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.jdt.annotation.Nullable;
import org.spile.api.Cancellation;
import org.spile.api.Endpoint;
import org.spile.api.SpileException;
import org.spile.api.source.Query;
import org.spile.api.source.Selection;
import org.spile.api.source.Source;
import org.spile.api.source.SourceSession;
import org.spile.api.storage.Load;
import org.spile.api.storage.TableSpec;
import org.spile.api.storage.Target;
import org.spile.engine.Engine;
import org.spile.engine.Monitor;
import org.spile.engine.check.Check;
import org.spile.engine.check.Findings;
import org.spile.engine.edit.Variants;
import org.spile.engine.journal.Recorder;
import org.spile.engine.journal.Request;
import org.spile.engine.plan.Planner;
import org.spile.model.ExtractorDef;
import org.spile.model.SourceDef;
import org.spile.model.TableDef;
import org.spile.model.VariantDef;
import org.spile.model.workspace.Key;
import org.spile.runtime.Flow;
import org.spile.runtime.Plan;

/** One run, from its connections and its table's lock to its last commit. */
final class TableRun {
    private final Engine engine;
    private final ExtractorDef extractor;
    private final Run.Order order;
    private final Recorder recorder;
    private final Monitor monitor;
    private final Cancellation cancellation;
    private final List<RequestRun> requests = new ArrayList<>();

    TableRun(
            Engine engine,
            ExtractorDef extractor,
            Run.Order order,
            Recorder recorder,
            Monitor monitor,
            Cancellation cancellation) {
        this.engine = engine;
        this.extractor = extractor;
        this.order = order;
        this.recorder = recorder;
        this.monitor = monitor;
        this.cancellation = cancellation;
    }

    /** None until they have begun. */
    List<Request> requests() {
        return requests.stream().map(RequestRun::state).toList();
    }

    /** @param failed by variant, the requests that this run is to make good */
    void load(List<VariantDef> variants, Map<String, Request> failed) {
        monitor.phase("Connecting");
        TableDef table = engine.tableOf(extractor);
        Findings findings = new Check(engine).offline(extractor);
        findings.requireNoErrors();
        // Taken once: the files may be edited while the run goes on.
        SourceDef source = engine.source(extractor.getSource());
        Endpoint storage = engine.endpoint(engine.storage(table.getStorage()));
        int atOnce = order.parallel() > 0 ? order.parallel() : extractor.getParallel();
        try (var connections = new Connections(
                        engine.workspace(),
                        source.getName(),
                        engine.endpoint(source).options().number(Source.READERS),
                        Math.max(atOnce, Runtime.getRuntime().availableProcessors()),
                        monitor,
                        cancellation);
                var sessions = new Sessions(breaker -> engine.openSource(source, breaker));
                Target target = engine.openTarget(table, cancellation)) {
            Flow flow = sessions.use(cancellation, session -> new Planner(engine, extractor, session).plan(findings));
            var plan = new Plan(engine.endpoint(source), storage, engine.spec(table), flow, 0, 0);
            findings.all().stream()
                    .filter(finding -> !Set.of("narrow-field", "unmapped-field").contains(finding.code()))
                    .forEach(finding -> monitor.warn(finding.message()));
            try (Load load = target.lock()) {
                recorder.settle(extractor.getName(), target.location(), load.receipts());
                List<VariantDef> due = variants.stream()
                        .filter(variant -> !hasArrived(failed.get(variant.getName()), target, load))
                        .toList();
                int threads = Math.max(
                        1,
                        Math.min(Math.min(due.size(), connections.count()), atOnce > 0 ? atOnce : Integer.MAX_VALUE));
                // Only one split can tell that no key comes twice.
                boolean oneSplit = target.takesOneSplit() || plan.table().isUpdating() && !flow.keyIsUnique();
                Guard guard = sessions.use(cancellation, session -> guard(load, plan, due, session));
                prepare(
                        new RequestRun.Shared(
                                engine,
                                extractor,
                                plan,
                                target.location(),
                                load,
                                guard,
                                sessions,
                                oneSplit ? 1 : connections.count() / threads,
                                recorder,
                                monitor,
                                cancellation),
                        due);
                try (var listening = new CancelRequest(engine.workspace(), requests)) {
                    execute(threads);
                }
                if (target.needsCompacting() && !cancellation.isCancelled()) {
                    compact(load);
                }
            }
        }
    }

    /** A request that died after its commit point has not failed, though the journal could not know. */
    private static boolean hasArrived(@Nullable Request failed, Target target, Load load) {
        return failed != null
                && failed.location().equals(target.location())
                && load.receipts().stream().anyMatch(receipt -> receipt.request() == failed.number());
    }

    private Guard guard(Load load, Plan plan, List<VariantDef> due, SourceSession session) {
        List<Key> keys = engine.workspace().variantKeys(extractor.getName());
        List<VariantDef> generated = keys.stream()
                .flatMap(key -> engine.workspace().tryLoad(key).stream())
                .map(VariantDef.class::cast)
                .filter(VariantDef::isGenerated)
                .toList();
        List<Selection> slices = generated.stream()
                .flatMap(variant -> Engine.attempt(() -> Variants.selection(extractor, variant)).stream())
                .toList();
        boolean whole = due.size() >= keys.size();
        List<Selection> chain = Slice.chain(slices);
        if (whole
                && !slices.isEmpty()
                && !slices.contains(Selection.ALL)
                && (chain.isEmpty()
                        || Slice.of(chain.get(chain.size() - 1))
                                .flatMap(Slice::before)
                                .isPresent())) {
            monitor.warn("The generated variants of " + extractor.getName()
                    + " no longer cover every row: one was changed or deleted. Generate them again.");
        }
        Guard.Mode mode = order.replace()
                ? whole ? Guard.Mode.REPLACE_ALL : Guard.Mode.REPLACE
                : plan.table().options().flag(TableSpec.KEEP_REQUESTS) ? Guard.Mode.KEEP : Guard.Mode.CAREFUL;
        Query query = plan.flow().query();
        return new Guard(
                load.receipts(), session.identity(), query.object(), new Overlaps(query, slices, session), mode);
    }

    private void prepare(RequestRun.Shared shared, List<VariantDef> due) {
        List<Selection> selections = due.stream()
                .map(variant -> Variants.selection(extractor, variant))
                .toList();
        for (int i = 0; i < due.size(); i++) {
            requests.add(new RequestRun(shared, due.get(i), selections.get(i), selections.subList(0, i)));
        }
        // So that after a crash the history knows which variants never began.
        requests().forEach(recorder::record);
    }

    /** A replacing run commits all its requests or none, since each may retire rows that another brings back. */
    private void execute(int threads) {
        monitor.phase("Copying");
        Parallel.map(requests, threads, request -> {
            if (request.stage() && !order.replace()) {
                RequestRun.commit(List.of(request));
            }
            return request;
        });
        if (order.replace() && !requests.isEmpty() && requests.stream().allMatch(RequestRun::isStaged)) {
            RequestRun.commit(requests);
        }
        requests.stream()
                .filter(RequestRun::isStaged)
                .forEach(request -> request.abort(
                        SpileException.failed("Discarded, because another variant of this replacing run failed.")));
    }

    private void compact(Load load) {
        monitor.phase("Removing superseded rows");
        try {
            load.compact();
        } catch (SpileException e) {
            if (requests.isEmpty()) {
                throw e;
            }
            requests.forEach(request -> request.uncompacted(e));
        }
    }
}
