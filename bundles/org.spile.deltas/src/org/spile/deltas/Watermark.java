package org.spile.deltas;

import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.spile.api.Names;
import org.spile.api.Option;
import org.spile.api.delta.Delta;
import org.spile.api.delta.Mark;
import org.spile.api.delta.Reading;
import org.spile.api.delta.Step;
import org.spile.api.source.Condition;
import org.spile.api.source.Input;
import org.spile.api.storage.StoredJson;

/**
 * A delta by a field that rises with each change. Each request reads from somewhat below the pointer on, and
 * remembers a fingerprint of every row there, so that the next can leave out those that are as they were delivered.
 */
abstract class Watermark implements Delta {
    private static final Option SAFETY = Option.text("safety-minutes", "Safety interval (min)")
            .byDefault("90")
            .matching("\\d{1,7}")
            .help("Minutes that a transaction may take to commit after it has stamped a row");

    /** The pointer as it was at a moment. */
    record Sighting(String at, String pointer) {}

    /**
     * @param pointer the highest value that counts; empty while there is none
     * @param from where the next request starts; empty for all rows
     */
    record State(String pointer, String from, List<Sighting> history, long remembered) {
        static State of(String text) {
            return StoredJson.readPointer(text, State.class);
        }

        State remembering(long rows) {
            return new State(pointer, from, history, rows);
        }
    }

    /** @param fallen whether the source's highest value is below an earlier pointer */
    record Advance(State state, boolean fallen) {}

    /** Every row that a request starting at some point reads has one of these values, or a higher one. */
    record Bound(Input field, String value) {}

    /** Never to a start below an earlier one, whose rows nobody remembers. */
    abstract Advance advance(Reading reading, List<State> earlier);

    abstract Condition since(Reading reading, String from);

    /** None for all rows. */
    abstract List<Bound> bounds(Reading reading, String from);

    /** The rows that no pointer can find. */
    abstract Condition untracked(Reading reading);

    /** A pointer that the user has typed, as a start. */
    abstract String parse(Reading reading, String typed);

    /** For the rows whose first is empty. */
    abstract boolean takesSecondField();

    @Override
    public List<Option> options() {
        return List.of(SAFETY);
    }

    @Override
    public Set<Trait> traits() {
        return Set.of(Trait.REPEATS_KEYS);
    }

    @Override
    public final Step first(Reading reading) {
        return step(reading, Condition.ALWAYS, advance(reading, List.of()), List.of(), true);
    }

    @Override
    public final Step start(Reading reading) {
        Advance advance = advance(reading, List.of());
        return step(reading, since(reading, advance.state().from()), advance, List.of(), false);
    }

    @Override
    public final Step startAt(Reading reading, String pointer) {
        String from = parse(reading, pointer);
        return Step.reading(reading.rows().and(Condition.NEVER), StoredJson.write(new State("", from, List.of(), 0)));
    }

    @Override
    public final Step next(Reading reading, List<Mark> marks) {
        List<State> earlier = marks.stream().map(mark -> State.of(mark.state())).toList();
        List<Condition> windows = IntStream.range(0, marks.size())
                .mapToObj(i -> Condition.all(
                        marks.size() == 1
                                ? Condition.ALWAYS
                                : marks.get(i).selection().condition(),
                        since(reading, earlier.get(i).from())))
                .toList();
        return step(reading, new Condition.Any(windows), advance(reading, earlier), marks, true);
    }

    @Override
    public final Step beside(Reading reading, Mark mark) {
        return new WatermarkRepair(reading, mark);
    }

    @Override
    public final String describe(String text) {
        State state = State.of(text);
        return (state.pointer().isEmpty() ? "" : state.pointer() + "; ") + "reads "
                + (state.from().isEmpty() || state.from().equals(Stamp.EARLIEST.toString())
                        ? "all rows"
                        : "from " + state.from());
    }

    static Duration safety(Reading reading) {
        return Duration.ofMinutes(reading.setting().options().number(SAFETY));
    }

    private Step step(Reading reading, Condition window, Advance advance, List<Mark> marks, boolean delivers) {
        long untracked = reading.source().count(reading.rows().and(untracked(reading)));
        List<String> notes = untracked == 0
                ? List.of()
                : List.of(Names.count(untracked, "row") + " without a value in "
                        + String.join(" or ", reading.setting().fields()) + " cannot be tracked"
                        + (reading.setting().fields().size() == 1 && takesSecondField()
                                ? "; give the delta a second field."
                                : "."));
        return new WatermarkStep(
                reading, window, advance, bounds(reading, advance.state().from()), marks, delivers, notes);
    }
}
