package org.spile.engine.generate;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.spile.api.Cancellation;
import org.spile.api.Names;
import org.spile.api.SpileException;
import org.spile.api.data.BatchReader;
import org.spile.api.data.Column;
import org.spile.api.data.Shape;
import org.spile.api.data.Values;
import org.spile.api.source.Input;
import org.spile.api.source.Provider;
import org.spile.api.source.Query;
import org.spile.api.source.SelectOption;
import org.spile.api.source.SourceObject;
import org.spile.api.source.SourceSession;
import org.spile.engine.Activations;
import org.spile.engine.Definitions;
import org.spile.engine.Engine;
import org.spile.engine.Monitor;
import org.spile.engine.check.Check;
import org.spile.engine.edit.ExtractorType;
import org.spile.engine.edit.Variants;
import org.spile.model.ExtractorDef;
import org.spile.model.RangeDef;
import org.spile.model.VariantDef;
import org.spile.model.workspace.Key;
import org.spile.model.workspace.Workspace;

/** Generates variants that together take every row once: each starts at a value, and ends before the next one's. */
public final class Generate {
    private static final int MOST_VARIANTS = 10_000;
    private static final long MEGABYTE = 1_000_000;

    public enum Mode {
        SIZE("Size-based", "Most megabytes in a variant, counted as uncompressed text"),
        ROWS("Row-based", "Most rows in a variant"),
        COUNT("Variant count", "How many variants");

        public final String label;
        public final String meaningOfLimit;

        Mode(String label, String meaningOfLimit) {
            this.label = label;
            this.meaningOfLimit = meaningOfLimit;
        }
    }

    /** @param unchanging the user's word that the field's value never changes in a row */
    public record Order(
            String extractor,
            String field,
            String prefix,
            String descriptionPrefix,
            int packageSize,
            Mode mode,
            long limit,
            boolean unchanging) {}

    /** @param bytes 0 unless the mode is by size */
    public record Slice(VariantDef variant, String range, long rows, long bytes) {}

    private final Engine engine;

    public Generate(Engine engine) {
        this.engine = engine;
    }

    /** Why an extractor cannot have variants generated, in a few words. Connects nowhere. */
    public static Optional<String> obstacle(ExtractorDef extractor, ExtractorType type, Activations.State state) {
        if (type == ExtractorType.FILE || Provider.isQuery(extractor.getObject())) {
            return Optional.of("it does not read by SQL");
        } else if (Variants.selectionFields(extractor).isEmpty()) {
            return Optional.of("it has no selection field");
        }
        return state == Activations.State.ACTIVE ? Optional.empty() : Optional.of("it is not active");
    }

    /** Reads the field's values once, and saves nothing. */
    public List<Slice> plan(Order order, Monitor monitor, Cancellation cancellation) {
        ExtractorDef extractor = engine.extractor(order.extractor());
        require(extractor, order);
        monitor.phase("Counting the values of " + order.field());
        try (SourceSession source = engine.openSource(extractor.getSource(), cancellation);
                var histogram = new Histogram()) {
            SourceObject object = source.describe(extractor.getObject());
            Column field = object.column(order.field());
            RowWidth width =
                    order.mode() == Mode.SIZE ? RowWidth.of(engine, extractor, object) : new RowWidth(List.of(), 0);
            try (BatchReader groups =
                    source.group(Query.of(object.name(), Input.fields(List.of(field))), width.measured())) {
                histogram.read(groups, canBound(field, source), width.fixed(), batch -> {
                    cancellation.check();
                    monitor.rows(batch.size());
                });
            }
            if (histogram.first() == histogram.end()) {
                throw SpileException.invalid(object.name()
                        + " has no rows, so there is nothing to divide. Run the extractor without variants.");
            }
            return slices(extractor, order, field.name(), histogram, cut(order, histogram));
        }
    }

    /** In place of those that were generated before. Gives what the user should know. */
    public List<String> save(String extractor, List<Slice> slices) {
        Workspace workspace = engine.workspace();
        Map<Boolean, List<Key>> existing = workspace.variantKeys(extractor).stream()
                .collect(Collectors.partitioningBy(key -> workspace
                        .tryLoad(key)
                        .filter(variant -> ((VariantDef) variant).isGenerated())
                        .isPresent()));
        List<Key> byHand = existing.getOrDefault(false, List.of());
        Set<Key> made = slices.stream().map(slice -> Key.of(slice.variant())).collect(Collectors.toSet());
        for (Key other : byHand) {
            if (made.stream().anyMatch(key -> key.name().equalsIgnoreCase(other.name()))) {
                throw SpileException.invalid("There is already a " + other
                        + ", which was not generated. Choose another prefix, or delete it.");
            }
        }
        List<Key> earlier = existing.getOrDefault(true, List.of());
        earlier.stream().filter(key -> !made.contains(key)).forEach(workspace::delete);
        slices.forEach(slice -> workspace.save(slice.variant()));
        List<String> notes = new ArrayList<>();
        if (!earlier.isEmpty()) {
            notes.add("They replace " + Names.count(earlier.size(), "generated variant")
                    + ". If those have loaded, run the new ones with --replace once.");
        }
        if (!byHand.isEmpty()) {
            notes.add("The new variants take all rows, so a run refuses those that also match " + byHand.get(0)
                    + ". Delete the variants that were made by hand.");
        }
        return notes;
    }

    private void require(ExtractorDef extractor, Order order) {
        obstacle(extractor, ExtractorType.of(engine, extractor), new Activations(engine).state(Key.of(extractor)))
                .ifPresent(reason -> {
                    throw SpileException.invalid("Cannot generate variants for " + extractor.getName() + ": " + reason
                            + ". It takes an active extractor on a database, with a field ticked Selection.");
                });
        if (order.limit() < 1 || order.mode() == Mode.COUNT && order.limit() > MOST_VARIANTS) {
            throw SpileException.usage("The limit is at least 1, and there can be at most "
                    + Names.count(MOST_VARIANTS, "variant") + ". Choose another limit.");
        }
        // Its findings are those that all of them would have.
        VariantDef trial = variant(extractor, order, 1, MOST_VARIANTS);
        trial.getRanges().add(bound(order.field(), "I", ""));
        new Check(engine).requireValid(trial);
    }

    private static List<Long> cut(Order order, Histogram histogram) {
        var cuts = new Cuts(
                histogram.first(),
                histogram.end(),
                order.mode() == Mode.SIZE ? histogram::bytesBefore : histogram::rowsBefore);
        List<Long> starts = switch (order.mode()) {
            case COUNT -> cuts.evenly((int) order.limit());
            case ROWS -> cuts.atMost(order.limit(), MOST_VARIANTS);
            case SIZE -> cuts.atMost(Math.min(order.limit(), Long.MAX_VALUE / MEGABYTE) * MEGABYTE, MOST_VARIANTS);
        };
        if (starts.size() > MOST_VARIANTS) {
            throw SpileException.usage("This limit would give more than " + Names.count(MOST_VARIANTS, "variant")
                    + ". Choose a larger one.");
        }
        return starts;
    }

    private static List<Slice> slices(
            ExtractorDef extractor, Order order, String field, Histogram histogram, List<Long> starts) {
        List<Slice> slices = new ArrayList<>();
        for (int i = 0; i < starts.size(); i++) {
            long start = starts.get(i);
            long end = i + 1 < starts.size() ? starts.get(i + 1) : histogram.end();
            VariantDef variant = variant(extractor, order, i + 1, starts.size());
            List<String> words = new ArrayList<>();
            if (i > 0) {
                variant.getRanges().add(bound(field, "I", histogram.value(start)));
                words.add("from " + Values.show(histogram.value(start)));
            }
            if (end < histogram.end()) {
                variant.getRanges().add(bound(field, "E", histogram.value(end)));
                words.add("below " + Values.show(histogram.value(end)));
            }
            String range = words.isEmpty() ? "all rows" : String.join(", ", words);
            variant.setDescription(Definitions.oneLine(order.descriptionPrefix() + " " + range));
            slices.add(new Slice(
                    variant,
                    range,
                    histogram.rowsBefore(end) - histogram.rowsBefore(start),
                    histogram.bytesBefore(end) - histogram.bytesBefore(start)));
        }
        return slices;
    }

    private static VariantDef variant(ExtractorDef extractor, Order order, int number, int count) {
        String digits = StringUtils.leftPad(
                String.valueOf(number), Math.max(3, String.valueOf(count).length()), '0');
        VariantDef variant =
                Variants.create(extractor, order.prefix() + (order.prefix().matches(".*[_-]") ? "" : "_") + digits);
        variant.setGenerated(true);
        variant.setPackageSize(order.packageSize());
        variant.setUnchanging(order.unchanging() ? order.field() : "");
        return variant;
    }

    /** NULL is not "at least" anything, so excluding that is how the first variant gets it. */
    private static RangeDef bound(String field, String sign, String value) {
        RangeDef range = Variants.range(new SelectOption(field, sign, "GE", value, ""));
        range.setStored(true);
        return range;
    }

    /** A workspace file must be able to hold it, and it must lie above SAP's initial value, which blanks and NULL stand for. */
    private static Predicate<String> canBound(Column field, SourceSession source) {
        String initial = field.type().initialValue();
        return value -> value.chars().noneMatch(Character::isISOControl)
                && (!source.hasInitialValues() || field.type().shape() != Shape.TEXT || value.compareTo(initial) > 0);
    }
}
