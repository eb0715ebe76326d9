package org.spile.engine;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.Nullable;
import org.spile.api.Cancellation;
import org.spile.api.Names;
import org.spile.api.Option;
import org.spile.api.Options;
import org.spile.api.SpileException;
import org.spile.api.data.Batch;
import org.spile.api.data.BatchReader;
import org.spile.api.data.MisfitException;
import org.spile.api.source.Selection;
import org.spile.api.source.SourceSession;
import org.spile.api.storage.Delivery;
import org.spile.api.storage.Fragment;
import org.spile.api.storage.Load;
import org.spile.api.storage.Receipt;
import org.spile.api.storage.SplitWriter;
import org.spile.api.storage.TableSpec;
import org.spile.api.storage.Target;
import org.spile.engine.check.Check;
import org.spile.engine.check.Findings;
import org.spile.engine.plan.Planner;
import org.spile.model.ExtractorDef;
import org.spile.runtime.Flow;

/** Takes the first rows through the rules. It never touches the real target, and needs no activation. */
public final class TestExtraction {
    public static final int USUAL_ROWS = 100;
    public static final int MOST_ROWS = 10_000;

    private final Engine engine;
    private final Cancellation cancellation;

    public TestExtraction(Engine engine, Cancellation cancellation) {
        this.engine = engine;
        this.cancellation = cancellation;
    }

    /** @param scratchStorage where to write the rows, read them back and clean up; empty for nowhere */
    public Preview test(ExtractorDef extractor, Selection selection, int limit, String scratchStorage) {
        if (limit < 1 || limit > MOST_ROWS) {
            throw SpileException.usage(
                    "A test takes 1 to " + Names.count(MOST_ROWS, "row") + ". Choose a number in that range.");
        }
        Findings findings = new Check(engine).offline(extractor);
        findings.requireNoErrors();
        try (SourceSession source = engine.openSource(extractor.getSource(), cancellation)) {
            Flow flow = new Planner(engine, extractor, source).plan(findings);
            var sample = new Sample(extractor, flow, engine.context(cancellation));
            try (BatchReader reader =
                    source.read(flow.query().and(selection.condition()).first(limit))) {
                for (Batch batch = reader.next(); batch != null; batch = reader.next()) {
                    sample.add(batch);
                }
            }
            return sample.preview(
                    scratchStorage.isEmpty()
                            ? ""
                            : roundTrip(engine.spec(engine.tableOf(extractor)), scratchStorage, sample.result()));
        }
    }

    private String roundTrip(TableSpec table, String storage, Batch rows) {
        TableSpec scratch = engine.storageKind(storage).scratch(asPlainTable(table, storage));
        try (Target target = engine.openTarget(storage, scratch, cancellation)) {
            target.activate();
            try {
                deliver(target, rows);
                List<List<@Nullable String>> back;
                try (BatchReader reader = target.read()) {
                    back = reader.rows(MOST_ROWS + 1);
                }
                if (back.size() != rows.size()) {
                    throw SpileException.failed("Wrote " + Names.count(rows.size(), "row") + " to " + target.location()
                            + " and read back " + back.size() + ". Check the storage.");
                }
                Set<List<@Nullable String>> written =
                        IntStream.range(0, rows.size()).mapToObj(rows::row).collect(Collectors.toSet());
                long altered =
                        back.stream().filter(row -> !written.contains(row)).count();
                return "Wrote " + Names.count(rows.size(), "row") + " to " + target.location() + ", read them back "
                        + (altered == 0 ? "unchanged" : "(" + altered + " changed by the storage's options)")
                        + " and removed them.";
            } finally {
                target.erase();
            }
        }
    }

    /** Every row is to come back, and in a format that this storage has. */
    private TableSpec asPlainTable(TableSpec table, String storage) {
        List<Option> declared = engine.storageKind(storage).tableOptions(engine.registry());
        Map<String, String> options = new HashMap<>(table.options().values());
        options.keySet().retainAll(declared.stream().map(Option::key).toList());
        options.keySet().removeAll(Option.problems(declared, table.options()).keySet());
        return new TableSpec(table.name(), table.columns(), table.partitioning(), new Options(options));
    }

    private static void deliver(Target target, Batch rows) {
        try (Load load = target.lock()) {
            long request = load.reserve();
            Fragment fragment;
            try (SplitWriter writer = target.write(request, 0)) {
                if (rows.size() > 0) {
                    writer.write(rows);
                }
                fragment = writer.finish();
            } catch (MisfitException e) {
                throw e.inRow("number " + (e.row() + 1));
            }
            Receipt receipt = Receipt.of(request, "test", "test", rows.size());
            load.commit(List.of(new Delivery(receipt, fragment.parts())));
        }
    }
}
