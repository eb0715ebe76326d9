package org.spile.engine.check;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.spile.api.Cancellation;
import org.spile.api.Finding;
import org.spile.api.Names;
import org.spile.api.data.Batch;
import org.spile.api.data.BatchReader;
import org.spile.api.data.Misfit;
import org.spile.api.delta.Gate;
import org.spile.api.source.Condition;
import org.spile.api.source.Provider;
import org.spile.api.source.SourceSession;
import org.spile.engine.Engine;
import org.spile.engine.Monitor;
import org.spile.engine.edit.Variants;
import org.spile.engine.plan.Planner;
import org.spile.model.ExtractorDef;
import org.spile.runtime.Flow;
import org.spile.runtime.Pipeline;
import org.spile.runtime.Unfit;

/** Reads all of an extractor's rows through its rules, writing nothing, and counts the values that do not fit. */
public final class DataCheck {
    private DataCheck() {}

    /** One finding for each field that has such values, with the first as an example. */
    public static List<Finding> check(
            Engine engine, ExtractorDef extractor, Monitor monitor, Cancellation cancellation) {
        Map<String, Unfit> examples = new LinkedHashMap<>();
        Map<String, Long> counts = new HashMap<>();
        try (SourceSession source = engine.openSource(extractor.getSource(), cancellation)) {
            Flow flow = new Planner(engine, extractor, source).plan(new Findings(extractor));
            var pipeline = new Pipeline(flow, 0, Gate.OPEN, engine.context(cancellation), unfit -> {
                examples.putIfAbsent(unfit.field(), unfit);
                counts.merge(unfit.field(), 1L, Long::sum);
            });
            List<Condition> selections = Variants.of(engine.workspace(), extractor, List.of()).stream()
                    .map(variant -> Variants.selection(extractor, variant).condition())
                    .toList();
            List<Condition> reads = Provider.isQuery(extractor.getObject())
                    ? selections
                    : List.<Condition>of(new Condition.Any(selections));
            for (Condition rows : reads) {
                try (BatchReader reader = source.read(flow.query().and(rows))) {
                    for (Batch batch = reader.next(); batch != null; batch = reader.next()) {
                        cancellation.check();
                        pipeline.apply(batch);
                        monitor.rows(batch.size());
                    }
                }
            }
        }
        var findings = new Findings(extractor);
        examples.forEach((field, first) -> {
            String message =
                    Names.count(counts.getOrDefault(field, 0L), "unfit value") + ". The first: " + first.describe();
            if (first.nullIfUnfit()) {
                findings.warning("unfit-values", field + ".unfit", message, null);
            } else {
                findings.error(
                        "unfit-values",
                        field + ".unfit",
                        message,
                        first.misfit().cause() == Misfit.Cause.ROUTINE
                                ? null
                                : new Finding.Fix("Let them become NULL, and log each", field + ".unfit", "null"));
            }
        });
        return findings.all();
    }
}
