package org.spile.engine.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.spile.api.Cancellation;
import org.spile.api.SpileException;
import org.spile.engine.Activations;
import org.spile.engine.Engine;
import org.spile.engine.Monitor;
import org.spile.engine.edit.Variants;
import org.spile.engine.journal.Journal;
import org.spile.engine.journal.Recorder;
import org.spile.engine.journal.Request;
import org.spile.model.ExtractorDef;
import org.spile.model.VariantDef;
import org.spile.model.workspace.Key;

/** Runs variants of an active extractor, holding its table's lock. One variant's failure does not stop the others. */
public final class Run {
    /**
     * @param variants none for all
     * @param replace whether to load afresh and drop what is older, where a run would otherwise stop
     * @param failedOnly whether to leave out the variants whose newest request is done
     * @param parallel how many variants at a time; 0 for the extractor's own number
     * @param spark the master's URL; empty to run here */
    public record Order(
            String extractor,
            List<String> variants,
            boolean replace,
            boolean failedOnly,
            int parallel,
            Aim aim,
            String spark) {
        public Order {
            if (replace && !(aim instanceof Aim.Copy)) {
                throw SpileException.usage(
                        "--replace loads afresh, and --init-only loads nothing. Give one of the two.");
            }
        }

        public static Order of(String extractor, List<String> variants, Aim aim) {
            return new Order(extractor, variants, false, false, 0, aim, "");
        }

        public static Order all(String extractor) {
            return of(extractor, List.of(), Aim.COPY);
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
        if (!order.aim().equals(Aim.COPY)) {
            Pointers.requireDelta(engine, extractor);
        }
        List<VariantDef> variants = new ArrayList<>(Variants.of(engine.workspace(), extractor, order.variants()));
        Map<String, Request> failed = order.failedOnly() ? failedRequests(extractor) : Map.of();
        variants.removeIf(variant -> order.failedOnly() && !failed.containsKey(variant.getName()));
        variants.forEach(variant -> Variants.requireRunnable(engine, extractor, variant));
        if (variants.isEmpty()) {
            return List.of();
        }
        if (!order.spark().isEmpty()) {
            Remote.requirePossible(engine, extractor, order.spark());
        }
        try (var recorder = new Recorder(engine.workspace(), monitor)) {
            var run = new TableRun(order, recorder);
            try {
                Hold.use(
                        engine,
                        extractor,
                        order.spark().isEmpty()
                                ? Connections.Demand.here(
                                        order.parallel() > 0 ? order.parallel() : extractor.getParallel())
                                : Connections.Demand.ON_SPARK,
                        monitor,
                        cancellation,
                        hold -> run.load(hold, variants, failed));
            } catch (RuntimeException e) {
                SpileException failure = cancellation.explain(e);
                if (run.requests().isEmpty()) {
                    variants.forEach(variant -> recorder.record(
                            RequestRun.failed(Request.begin(extractor.getName(), variant.getName()), failure)));
                    throw failure;
                }
                // Only the lock's release is left to fail by now, and a dead process's lock clears itself.
                monitor.warn(String.valueOf(e.getMessage()));
            }
            return run.requests();
        }
    }

    /** Delivers the rows with these keys again, for someone who holds the table. */
    public static List<Request> repair(Hold hold, List<VariantDef> variants, KeyFilter keys) {
        try (var recorder = new Recorder(hold.engine().workspace(), hold.monitor())) {
            return variants.isEmpty()
                    ? List.of()
                    : new TableRun(Order.of(hold.extractor().getName(), List.of(), new Aim.Repair(keys)), recorder)
                            .load(hold, variants, Map.of());
        }
    }

    /** By variant. */
    private Map<String, Request> failedRequests(ExtractorDef extractor) {
        try (var journal = new Journal(engine.workspace())) {
            return journal.newestOfEachVariant(extractor.getName()).stream()
                    .filter(request -> request.status().isUnfinished())
                    .collect(Collectors.toMap(Request::variant, request -> request, (first, second) -> first));
        }
    }
}
