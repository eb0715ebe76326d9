package org.spile.engine.run;

import java.util.List;
import java.util.OptionalLong;
import org.spile.api.Cancellation;
import org.spile.api.Names;
import org.spile.api.SpileException;
import org.spile.api.data.Batch;
import org.spile.api.data.BatchReader;
import org.spile.api.delta.Delta;
import org.spile.api.delta.Mark;
import org.spile.api.source.Selection;
import org.spile.api.source.SourceSession;
import org.spile.api.storage.Receipt;
import org.spile.api.storage.TableSpec;
import org.spile.engine.Activations;
import org.spile.engine.Engine;
import org.spile.engine.Monitor;
import org.spile.engine.edit.DeltaChoice;
import org.spile.engine.edit.Store;
import org.spile.engine.edit.Variants;
import org.spile.model.ExtractorDef;
import org.spile.model.VariantDef;
import org.spile.model.workspace.Key;
import org.spile.runtime.Pipeline;

/** The delta tools: where an extractor's variants stand, and the hand-over from a generated set. A run sets or resets a pointer. */
public final class Pointers {
    /**
     * @param pointer empty if the next run loads everything
     * @param request the one that left it
     * @param pending the rows that the next run would bring, if they were counted
     */
    public record Standing(String variant, String pointer, String request, String since, OptionalLong pending) {
        public String describe() {
            return pointer.isEmpty() ? "none: the next run loads everything" : pointer;
        }
    }

    public static final String HEIR = "DELTA";

    private final Engine engine;
    private final ExtractorDef extractor;
    private final Monitor monitor;
    private final Cancellation cancellation;

    public Pointers(Engine engine, String name, Monitor monitor, Cancellation cancellation) {
        this.engine = engine;
        this.monitor = monitor;
        this.cancellation = cancellation;
        extractor = engine.extractor(name);
        new Activations(engine).requireActive(Key.of(extractor));
        requireDelta(engine, extractor);
    }

    static void requireDelta(Engine engine, ExtractorDef extractor) {
        if (DeltaChoice.of(engine, extractor).isFull()) {
            throw SpileException.invalid("Extractor " + extractor.getName()
                    + " loads in full and has no pointer. Give it a delta type first.");
        }
    }

    /** @param variants none for all */
    public List<Standing> show(List<String> variants, boolean counting) {
        List<VariantDef> named = Variants.of(engine.workspace(), extractor, variants);
        return Hold.use(engine, extractor, monitor, cancellation, hold -> {
            hold.requireOwnRows();
            return named.stream()
                    .map(variant -> standing(hold, variant, counting))
                    .toList();
        });
    }

    /** Puts one variant for all rows in the place of the generated ones, and gives it. Its first run goes on from their pointers. */
    public Key handOver(String name) {
        List<VariantDef> variants = Variants.of(engine.workspace(), extractor, List.of());
        List<VariantDef> generated =
                variants.stream().filter(VariantDef::isGenerated).toList();
        return Hold.use(engine, extractor, monitor, cancellation, hold -> {
            List<Receipt> pointers =
                    hold.receipts().pointers(Selection.ALL, hold.delta().signature());
            if (generated.isEmpty() || pointers.isEmpty()) {
                throw SpileException.invalid(
                        "A hand-over needs a generated set of which every variant has been loaded with the delta "
                                + hold.delta().signature() + ", and no other rows in the target. Run "
                                + extractor.getName() + " first.");
            }
            if (hold.delta().has(Delta.Trait.CHOSEN_BY_SOURCE)) {
                Mark.common(hold.marks(pointers));
            }
            VariantDef heir = variants.stream()
                    .filter(variant ->
                            !variant.isGenerated() && variant.getRanges().isEmpty())
                    .findFirst()
                    .orElseGet(() -> {
                        VariantDef created = Variants.create(extractor, name);
                        created.setPackageSize(generated.get(0).getPackageSize());
                        new Store(engine).add(created);
                        return created;
                    });
            generated.forEach(variant -> new Store(engine).delete(Key.of(variant)));
            return Key.of(heir);
        });
    }

    private static Standing standing(Hold hold, VariantDef variant, boolean counting) {
        Selection selection = Variants.selection(hold.extractor(), variant);
        List<Receipt> pointers =
                hold.receipts().pointers(selection, hold.delta().signature());
        OptionalLong pending = counting
                ? OptionalLong.of(
                        hold.sessions().use(hold.cancellation(), source -> pending(hold, selection, pointers, source)))
                : OptionalLong.empty();
        if (pointers.isEmpty()) {
            return new Standing(variant.getName(), "", "", "", pending);
        }
        Receipt last = pointers.get(pointers.size() - 1);
        return new Standing(
                variant.getName(),
                last.selection().equals(selection)
                        ? hold.delta().type().describe(last.deltaState())
                        : "takes over from " + Names.count(pointers.size(), "variant"),
                TableSpec.requestId(last.request()),
                last.committedAt(),
                pending);
    }

    private static long pending(Hold hold, Selection selection, List<Receipt> pointers, SourceSession source) {
        hold.monitor().phase("Counting");
        if (pointers.isEmpty()) {
            return source.count(hold.rows(selection));
        }
        return hold.delta()
                .type()
                .pending(hold.reading(selection, source), hold.marks(pointers))
                .orElseGet(() -> {
                    try (var turn = new Turn(hold, selection, Aim.COPY, false, source);
                            BatchReader reader = source.read(turn.step().query())) {
                        var pipeline = new Pipeline(
                                hold.plan().flow(),
                                0,
                                turn.gate(),
                                hold.engine().context(hold.cancellation()),
                                unfit -> {});
                        long rows = 0;
                        for (Batch batch = reader.next(); batch != null; batch = reader.next()) {
                            hold.cancellation().check();
                            rows += pipeline.apply(batch).size();
                        }
                        return rows;
                    }
                });
    }
}
