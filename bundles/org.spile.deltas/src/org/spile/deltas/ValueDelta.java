package org.spile.deltas;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.spile.api.SpileException;
import org.spile.api.data.Alpha;
import org.spile.api.data.Column;
import org.spile.api.data.Kind;
import org.spile.api.data.Shape;
import org.spile.api.data.Type;
import org.spile.api.data.Values;
import org.spile.api.delta.Reading;
import org.spile.api.delta.Setting;
import org.spile.api.source.Condition;
import org.spile.api.source.Input;

/** A delta by a number that rises. */
public final class ValueDelta extends Watermark {
    /** Read again whatever the clock says, which also keeps a freak value from hiding the rows below it. */
    private static final int NEWEST_ROWS = 10_000;

    private static final int MOST_SIGHTINGS = 500;

    @Override
    public String id() {
        return "value";
    }

    @Override
    public String label() {
        return "Value";
    }

    @Override
    public String description() {
        return "Reads the rows in which a number has risen. It cannot see deletes.";
    }

    @Override
    public Optional<String> fieldsHelp() {
        return Optional.of("A number that is higher in each new or changed row");
    }

    @Override
    public void check(Setting setting) {
        setting.requireKey(this);
        Column field = setting.onlyField(this);
        if (!field.type().shape().isExactNumber()
                && field.type().kind() != Kind.NUMC
                && field.type().kind() != Kind.CHAR) {
            throw SpileException.invalid(
                    field.name() + " is " + field.type()
                            + ", and the delta type 'value' needs a number, or digits with leading zeros. Choose another field.");
        }
    }

    @Override
    Advance advance(Reading reading, List<State> earlier) {
        Column field = field(reading);
        Comparator<String> order = Comparator.comparing(
                value -> Values.parse(field.type().shape(), value).orElseThrow(), Values::compare);
        Function<Stream<String>, Optional<String>> highest =
                values -> values.filter(value -> !value.isEmpty()).max(order);
        String pointer = highestValue(reading, 0).orElse("");
        Instant now = Instant.now();
        Instant safe = now.minus(safety(reading));
        List<Sighting> history = history(earlier, new Sighting(now.toString(), pointer), safe);
        // Whatever is still uncommitted was given its number after a sighting that is an interval old.
        Sighting oldest = history.get(0);
        Optional<String> byClock = Optional.of(oldest.pointer())
                .filter(value -> !value.isEmpty()
                        && (earlier.isEmpty() || !Instant.parse(oldest.at()).isAfter(safe)));
        Optional<String> wanted = byClock.flatMap(value -> highestValue(reading, NEWEST_ROWS - 1)
                .map(byCount -> order.compare(value, byCount) < 0 ? value : byCount));
        String from = highest.apply(
                        Stream.concat(wanted.stream(), earlier.stream().map(State::from)))
                .orElse("");
        boolean fallen = highest.apply(earlier.stream().map(State::pointer))
                .filter(before -> pointer.isEmpty() || order.compare(pointer, before) < 0)
                .isPresent();
        return new Advance(new State(pointer, from, history, 0), fallen);
    }

    @Override
    Condition since(Reading reading, String from) {
        return from.isEmpty()
                ? Condition.ALWAYS
                : new Condition.Compare(field(reading).name(), Condition.Operator.GE, from);
    }

    @Override
    List<Bound> bounds(Reading reading, String from) {
        return from.isEmpty()
                ? List.of()
                : List.of(new Bound(new Input.Field(field(reading).name()), from));
    }

    @Override
    Condition untracked(Reading reading) {
        return new Condition.IsNull(field(reading).name());
    }

    @Override
    String parse(Reading reading, String typed) {
        Type type = field(reading).type();
        if (!typed.matches(type.shape() == Shape.TEXT ? "\\d{1,60}" : "-?\\d{1,38}(\\.\\d{1,38})?")) {
            throw SpileException.usage(Values.quote(typed) + " is no pointer. Write a number, or 'now'.");
        }
        return type.shape() == Shape.TEXT ? Alpha.stored(typed, type.length()) : typed;
    }

    @Override
    boolean takesSecondField() {
        return false;
    }

    /** From the newest sighting that is old enough on. A set's slices each saw only their own, so taking over starts anew. */
    private static List<Sighting> history(List<State> earlier, Sighting now, Instant safe) {
        List<Sighting> history =
                new ArrayList<>(earlier.size() == 1 ? earlier.get(0).history() : List.of());
        if (history.isEmpty()
                || history.size() < MOST_SIGHTINGS
                        && !history.get(history.size() - 1).pointer().equals(now.pointer())) {
            history.add(now);
        }
        while (history.size() > 1 && !Instant.parse(history.get(1).at()).isAfter(safe)) {
            history.remove(0);
        }
        return history;
    }

    /** As text, 9 would come after 10. */
    private Optional<String> highestValue(Reading reading, int skipped) {
        Column field = field(reading);
        Optional<String> value =
                reading.source().highest(reading.rows(), field.name(), skipped).filter(found -> !found.isEmpty());
        if (field.type().shape() == Shape.TEXT
                && value.filter(found -> found.length() != field.type().length())
                        .isPresent()) {
            throw SpileException.invalid(field.name() + " holds " + Values.quote(value.get())
                    + ", which is not padded to " + field.type().length()
                    + " characters, so its order is not that of numbers. Choose another field or delta type.");
        }
        return value;
    }

    private Column field(Reading reading) {
        return reading.setting().onlyField(this);
    }
}
