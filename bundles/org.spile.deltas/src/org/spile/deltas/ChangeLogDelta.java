package org.spile.deltas;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.spile.api.Option;
import org.spile.api.SpileException;
import org.spile.api.data.Batch;
import org.spile.api.data.BytesVector;
import org.spile.api.data.Fingerprints;
import org.spile.api.data.Hasher;
import org.spile.api.data.LongVector;
import org.spile.api.data.Values;
import org.spile.api.delta.Changes;
import org.spile.api.delta.Delta;
import org.spile.api.delta.Gate;
import org.spile.api.delta.Mark;
import org.spile.api.delta.Reading;
import org.spile.api.delta.Setting;
import org.spile.api.delta.Step;
import org.spile.api.source.ActivationLog;
import org.spile.api.source.Condition;
import org.spile.api.source.Input;
import org.spile.api.source.Query;
import org.spile.api.storage.StoredJson;

/** A DSO's delta: first its active table, and then the images of each finished activation. */
public final class ChangeLogDelta implements Delta {
    /** The option that ticks each record mode. */
    private static final Map<Option, String> MODES = new LinkedHashMap<>();

    static {
        MODES.put(mode("new-images", "New images (N)"), "N");
        MODES.put(mode("after-images", "After images (blank)"), "");
        MODES.put(mode("before-images", "Before images (X)"), "X");
        MODES.put(mode("reverse-images", "Reverse images (R)"), "R");
        MODES.put(mode("delete-images", "Delete images (D)"), "D");
        MODES.put(mode("additive-images", "Additive images (A)"), "A");
    }

    /** Its memory has the activations up to the last, numbered in their order. */
    private record State(String last, String time) {}

    @Override
    public String id() {
        return ActivationLog.DELTA;
    }

    @Override
    public String label() {
        return "Change log";
    }

    @Override
    public String description() {
        return "Reads a DSO's finished activations, in their order.";
    }

    @Override
    public List<Option> options() {
        return List.copyOf(MODES.keySet());
    }

    @Override
    public Set<Trait> traits() {
        return Set.of(Trait.REPEATS_KEYS, Trait.SEES_DELETES, Trait.CHOSEN_BY_SOURCE, Trait.IMAGES);
    }

    @Override
    public Step first(Reading reading) {
        List<ActivationLog.Entry> before = log(reading).activations();
        // With Enable update it does no harm to meet an image again.
        boolean exact = !reading.setting().updating();
        if (exact && !before.isEmpty() && !before.get(before.size() - 1).finished()) {
            throw activating(reading);
        }
        return noting(reading.rows(), finished(before), Optional.empty(), () -> {
            if (exact && !log(reading).activations().equals(before)) {
                throw activating(reading);
            }
        });
    }

    @Override
    public Step start(Reading reading) {
        return noting(
                reading.rows().and(Condition.NEVER), finished(log(reading).activations()), Optional.empty(), () -> {});
    }

    @Override
    public Step startAt(Reading reading, String pointer) {
        List<ActivationLog.Entry> all = finished(log(reading).activations());
        int last = ids(all).indexOf(pointer);
        if (last < 0) {
            throw SpileException.usage(Values.quote(pointer) + " is no finished activation of "
                    + reading.setting().object().name() + ". Name the last one that counts as copied, or 'now'.");
        }
        return noting(reading.rows().and(Condition.NEVER), all.subList(0, last + 1), Optional.empty(), () -> {});
    }

    @Override
    public Step next(Reading reading, List<Mark> marks) {
        ActivationLog log = log(reading);
        List<ActivationLog.Entry> all = finished(log.activations());
        List<String> pending = pending(reading, all, Mark.common(marks));
        if (pending.isEmpty()) {
            return noting(reading.rows().and(Condition.NEVER), all, Optional.empty(), () -> {});
        }
        Runnable requireIntact = () -> {
            Set<String> intact = log.intact(pending);
            pending.stream().filter(id -> !intact.contains(id)).findFirst().ifPresent(id -> {
                throw gap(
                        reading,
                        "the change log has nothing of activation " + id
                                + ", which has not been copied. If that one changed nothing and is the first that is due, set the pointer to it with 'spile delta set'; otherwise it was purged");
            });
        };
        requireIntact.run();
        String images = log.images(
                pending,
                MODES.entrySet().stream()
                        .filter(mode -> !reading.setting().options().flag(mode.getKey()))
                        .map(Map.Entry::getValue)
                        .toList());
        List<String> own = Stream.of(ActivationLog.AGE, ActivationLog.MODE)
                .filter(field -> reading.source().describe(images).find(field).isPresent())
                .toList();
        Query query = Query.of(images, reading.rows().columns())
                .and(reading.rows().where())
                .alsoSelecting(Input.named(own));
        return noting(
                reading.setting().updating() ? query : query.orderedBy(List.of(ActivationLog.ORDER)),
                all,
                Optional.of(() ->
                        new Images(reading.setting(), reading.rows().columns().size())),
                requireIntact);
    }

    @Override
    public Step beside(Reading reading, Mark mark) {
        if (!pending(reading, finished(log(reading).activations()), mark).isEmpty()) {
            throw SpileException.failed(
                    "There are activations that have not been copied. Run the variant, and then repair.");
        }
        return first(reading);
    }

    @Override
    public String describe(String text) {
        State state = state(text);
        return state.last().isEmpty() ? "before the first activation" : "after activation " + state.last();
    }

    /** Housekeeping removes the oldest activations, and a rollback the newest. */
    private static List<String> pending(Reading reading, List<ActivationLog.Entry> all, Mark mark) {
        State state = state(mark.state());
        try (Fingerprints seen = Mark.recall(List.of(mark))) {
            LongSummaryStatistics left = ids(all).stream()
                    .mapToLong(id -> seen.get(Hasher.of(id)))
                    .filter(number -> number != Fingerprints.ABSENT)
                    .summaryStatistics();
            if (seen.size() > 0
                    && (left.getMax() != seen.size() - 1 || left.getCount() != seen.size() - left.getMin())) {
                throw gap(
                        reading,
                        "activations up to " + state.last()
                                + " were copied, and BW has since rolled back or purged the newest of them");
            }
            List<ActivationLog.Entry> pending = all.stream()
                    .filter(entry -> !seen.has(Hasher.of(entry.id())))
                    .toList();
            if (!pending.isEmpty() && pending.get(0).time().compareTo(state.time()) < 0) {
                throw gap(
                        reading,
                        "activation " + pending.get(0).id() + " is older than " + state.last()
                                + ", which has been copied");
            }
            return ids(pending);
        }
    }

    /** @param check runs after the last row */
    private static Step noting(
            Query query, List<ActivationLog.Entry> copied, Optional<Supplier<Gate>> gates, Runnable check) {
        var seen = new Fingerprints();
        IntStream.range(0, copied.size())
                .forEach(i -> seen.put(Hasher.of(copied.get(i).id()), i));
        State state = copied.stream()
                .reduce((first, second) -> second)
                .map(last -> new State(last.id(), last.time()))
                .orElse(new State("", ""));
        Supplier<String> checked = () -> {
            check.run();
            return StoredJson.write(state);
        };
        return gates.map(each -> new Remembering(query, checked, seen, each))
                .orElseGet(() -> new Remembering(query, checked, seen));
    }

    /** @param own where the delta's own columns start: the age, and the mode if the log has one */
    private record Images(Setting setting, int own) implements Gate {
        @Override
        public void inspect(Batch source, Changes changes) {
            var ages = (LongVector) source.column(own);
            for (int row = 0; row < source.size(); row++) {
                String mode =
                        source.columns().size() > own + 1 ? ((BytesVector) source.column(own + 1)).string(row) : "";
                if (setting.updating() && mode.equals("A")) {
                    throw SpileException.failed(setting.object().name()
                            + " has additive images, which cannot overwrite a row. Switch off Enable update.");
                }
                changes.superseded.set(row, ages.get(row) > 1);
                changes.leftOut.set(row, setting.updating() && (ages.get(row) > 1 || mode.equals("X")));
                changes.deleted.set(row, mode.equals("D") || mode.equals("R") && setting.updating());
                changes.reversed.set(row, mode.equals("R"));
            }
        }
    }

    private static Option mode(String key, String label) {
        return Option.flag(key, label).byDefault("true");
    }

    private static SpileException activating(Reading reading) {
        return SpileException.failed(
                reading.setting().object().name()
                        + " is being activated, so its active table would not fit its change log. Run again once BW has finished.");
    }

    private static SpileException gap(Reading reading, String reason) {
        return SpileException.failed("The delta of "
                + reading.setting().object().name() + " has a gap: " + reason + ". Reload it, with --replace.");
    }

    private static List<ActivationLog.Entry> finished(List<ActivationLog.Entry> all) {
        return all.stream().filter(ActivationLog.Entry::finished).toList();
    }

    private static List<String> ids(List<ActivationLog.Entry> entries) {
        return entries.stream().map(ActivationLog.Entry::id).toList();
    }

    private static State state(String text) {
        return StoredJson.readPointer(text, State.class);
    }

    private static ActivationLog log(Reading reading) {
        return reading.source().activationLog(reading.setting().object().name());
    }
}
