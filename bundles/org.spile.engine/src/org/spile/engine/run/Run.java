package org.spile.engine.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.spile.api.Cancellation;
import org.spile.api.Endpoint;
import org.spile.api.SpileException;
import org.spile.api.source.Selection;
import org.spile.api.source.Source;
import org.spile.api.source.SourceSession;
import org.spile.api.storage.Load;
import org.spile.api.storage.TableSpec;
import org.spile.api.storage.Target;
import org.spile.engine.Activations;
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

/** Runs variants of an active extractor, holding its table's lock. One variant's failure does not stop the others. */
public final class Run {
    /**
     * @param variants none for all
     * @param replace whether to load afresh and drop what is older, where a run would otherwise stop
     */
    public record Order(String extractor, List<String> variants, boolean replace) {
        public static Order all(String extractor) {
            return new Order(extractor, List.of(), false);
        }
    }

    private final Engine engine;
    private final Monitor monitor;
    private final Cancellation cancellation;

    public Run(Engine engine, Monitor monitor, Cancellation cancellation) {
        this.engine = engine;
        this.monitor = monitor;
        this.cancellation = cancellation;
    }

    /** Gives each variant's request. Throws if none could begin. */
    public List<Request> run(Order order) {
        ExtractorDef extractor = engine.extractor(order.extractor());
        new Activations(engine).requireActive(Key.of(extractor));
        List<VariantDef> variants = Variants.of(engine.workspace(), extractor, order.variants());
        List<Selection> selections = variants.stream()
                .map(variant -> Variants.selection(extractor, variant))
                .toList();
        try (var recorder = new Recorder(engine.workspace(), monitor)) {
            List<Request> results = new ArrayList<>();
            try {
                load(extractor, order, variants, selections, recorder, results);
            } catch (RuntimeException e) {
                SpileException failure = cancellation.explain(e);
                if (results.isEmpty()) {
                    variants.forEach(variant -> recorder.record(
                            RequestRun.failed(Request.begin(extractor.getName(), variant.getName()), failure)));
                    throw failure;
                }
                // Only the lock's release is left to fail by now, and a dead process's lock clears itself.
                monitor.warn(String.valueOf(e.getMessage()));
            }
            return results;
        }
    }

    private void load(
            ExtractorDef extractor,
            Order order,
            List<VariantDef> variants,
            List<Selection> selections,
            Recorder recorder,
            List<Request> results) {
        monitor.phase("Connecting");
        TableDef table = engine.tableOf(extractor);
        Findings findings = new Check(engine).offline(extractor);
        findings.requireNoErrors();
        // Taken once: the files may be edited while the run goes on.
        SourceDef source = engine.source(extractor.getSource());
        Endpoint storage = engine.endpoint(engine.storage(table.getStorage()));
        try (var sessions = new Sessions(() -> engine.openSource(source, cancellation));
                Target target = engine.openTarget(table, cancellation)) {
            Flow flow = sessions.use(session -> new Planner(engine, extractor, session).plan(findings));
            var plan = new Plan(engine.endpoint(source), storage, engine.spec(table), flow, 0, 0);
            findings.all().stream()
                    .filter(finding -> !Set.of("narrow-field", "unmapped-field").contains(finding.code()))
                    .forEach(finding -> monitor.warn(finding.message()));
            try (Load load = target.lock();
                    var listening = new CancelRequest(engine.workspace(), extractor.getName(), cancellation)) {
                recorder.settle(extractor.getName(), target.location(), load.receipts());
                boolean whole = variants.size()
                        >= engine.workspace().variantKeys(extractor.getName()).size();
                var guard = new Guard(
                        load.receipts(),
                        sessions.use(SourceSession::identity),
                        flow.query(),
                        mode(order, whole, plan.table()));
                int readers = Math.min(
                        plan.source().options().number(Source.READERS),
                        Runtime.getRuntime().availableProcessors());
                var shared = new RequestRun.Shared(
                        engine,
                        extractor,
                        plan,
                        target.location(),
                        load,
                        guard,
                        // Only one split can tell that no key comes twice.
                        target.takesOneSplit() || plan.table().isUpdating() && !flow.keyIsUnique()
                                ? 1
                                : Math.max(1, readers / variants.size()),
                        recorder,
                        monitor,
                        cancellation);
                List<RequestRun> requests = IntStream.range(0, variants.size())
                        .mapToObj(i ->
                                new RequestRun(shared, variants.get(i), selections.get(i), selections.subList(0, i)))
                        .toList();
                monitor.phase("Copying");
                execute(requests, sessions, readers, order.replace());
                if (target.needsCompacting() && !cancellation.isCancelled()) {
                    compact(load, requests);
                }
                requests.forEach(request -> results.add(request.state()));
            }
        }
    }

    private void compact(Load load, List<RequestRun> requests) {
        monitor.phase("Removing superseded rows");
        try {
            load.compact();
        } catch (SpileException e) {
            requests.forEach(request -> request.uncompacted(e));
        }
    }

    private static Guard.Mode mode(Order order, boolean allVariants, TableSpec table) {
        if (order.replace()) {
            return allVariants ? Guard.Mode.REPLACE_ALL : Guard.Mode.REPLACE;
        }
        return table.options().flag(TableSpec.KEEP_REQUESTS) ? Guard.Mode.KEEP : Guard.Mode.CAREFUL;
    }

    /** A replacing run commits all its requests or none, since each may retire rows that another brings back. */
    private static void execute(List<RequestRun> requests, Sessions sessions, int readers, boolean together) {
        Parallel.map(requests, readers, request -> {
            if (request.stage(sessions) && !together) {
                RequestRun.commit(List.of(request));
            }
            return request;
        });
        if (together && requests.stream().allMatch(RequestRun::isStaged)) {
            RequestRun.commit(requests);
        }
        requests.stream()
                .filter(RequestRun::isStaged)
                .forEach(request -> request.abort(
                        SpileException.failed("Discarded, because another variant of this replacing run failed.")));
    }
}
