package org.spile.deltas;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.eclipse.jdt.annotation.Nullable;
import org.spile.api.Names;
import org.spile.api.data.Batch;
import org.spile.api.data.BatchReader;
import org.spile.api.data.Column;
import org.spile.api.data.ColumnVector;
import org.spile.api.data.Fingerprints;
import org.spile.api.data.Hasher;
import org.spile.api.data.LongVector;
import org.spile.api.data.Values;
import org.spile.api.delta.Changes;
import org.spile.api.delta.Delta;
import org.spile.api.delta.Gate;
import org.spile.api.delta.Mark;
import org.spile.api.delta.PortableGate;
import org.spile.api.delta.Reading;
import org.spile.api.delta.Setting;
import org.spile.api.delta.Step;
import org.spile.api.source.Condition;
import org.spile.api.source.Input;
import org.spile.api.source.Query;
import org.spile.api.storage.StoredJson;

/** A delta by the values of a field that have not been seen. It remembers how many rows each value had. */
public final class DistinctDelta implements Delta {
    /** For a value whose rows were delivered without being counted. It differs from any count, so they are looked at again. */
    private static final long UNCOUNTED = -1;

    /** With more new values than this, all rows are read and sifted here. */
    private static final int MOST_LISTED = 2000;

    private static final int MOST_NAMED = 3;

    private record State(long values, long rows) {}

    @Override
    public String id() {
        return "distinct";
    }

    @Override
    public String label() {
        return "Distinct value";
    }

    @Override
    public String description() {
        return "Reads the rows whose value is new, and late rows of an earlier value. It cannot see updates or deletes.";
    }

    @Override
    public Optional<String> fieldsHelp() {
        return Optional.of("A field whose value marks a batch of rows, such as a run's number");
    }

    @Override
    public void check(Setting setting) {
        setting.requireKey(this);
        setting.onlyField(this);
    }

    @Override
    public Step first(Reading reading) {
        var census = new Census(reading, new Fingerprints());
        return census.step(Condition.ALWAYS, false);
    }

    @Override
    public Step start(Reading reading) {
        return new Census(reading, new Fingerprints()).step(Condition.NEVER, false);
    }

    @Override
    public Step next(Reading reading, List<Mark> marks) {
        var seen = new Fingerprints();
        for (Mark mark : marks) {
            try (Fingerprints own = Mark.recall(List.of(mark))) {
                own.forEach((value, rows) -> seen.put(
                        value,
                        !seen.has(value)
                                ? rows
                                : rows == UNCOUNTED || seen.get(value) == UNCOUNTED
                                        ? UNCOUNTED
                                        : rows + seen.get(value)));
            }
        }
        var census = new Census(reading, seen);
        return census.step(census.due(), true);
    }

    @Override
    public Step beside(Reading reading, Mark mark) {
        Fingerprints seen = Mark.recall(List.of(mark));
        Query query = withField(reading);
        return new Remembering(query, mark::state, seen, () -> noting(columnOf(reading, query), seen, value -> false));
    }

    @Override
    public String describe(String text) {
        State state = StoredJson.readPointer(text, State.class);
        return Names.count(state.values(), "value") + " in " + Names.count(state.rows(), "row");
    }

    private Query withField(Reading reading) {
        return reading.rows()
                .alsoSelecting(Input.fields(List.of(reading.setting().onlyField(this))));
    }

    private int columnOf(Reading reading, Query query) {
        return query.columns()
                .indexOf(new Input.Field(reading.setting().onlyField(this).name()));
    }

    private static PortableGate notingElsewhere(int column) {
        return notes -> noting(column, notes, value -> false);
    }

    /** A value may appear between the count and the read. */
    private static Gate noting(int column, Fingerprints seen, Predicate<long[]> isSettled) {
        var hasher = new Hasher();
        return new Gate() {
            @Override
            public void inspect(Batch source, Changes changes) {
                List<ColumnVector> value = List.of(source.column(column));
                IntStream.range(0, source.size())
                        .filter(row -> isSettled.test(hasher.of(value, row)))
                        .forEach(changes.leftOut::set);
            }

            @Override
            public void passed(Batch source, Changes changes) {
                List<ColumnVector> value = List.of(source.column(column));
                IntStream.range(0, source.size())
                        .filter(row -> !changes.leftOut.get(row))
                        .mapToObj(row -> hasher.of(value, row))
                        .filter(print -> !seen.has(print))
                        .forEach(print -> seen.put(print, UNCOUNTED));
            }
        };
    }

    /** Counts each value's rows, compares that with what was seen, and updates it. */
    private final class Census {
        private final Reading reading;
        private final Column field;
        private final Fingerprints seen;
        private final Fingerprints due = new Fingerprints();
        private final List<Condition> listed = new ArrayList<>();
        private final List<String> late = new ArrayList<>();
        private boolean repeats;
        private long values;
        private long rows;

        Census(Reading reading, Fingerprints seen) {
            this.reading = reading;
            this.seen = seen;
            field = reading.setting().onlyField(DistinctDelta.this);
            var hasher = new Hasher();
            // SAP's blanks and NULL are groups of their own to the database, and one value here.
            try (var counts = new Fingerprints();
                    BatchReader groups =
                            reading.source().group(reading.rows().selecting(Input.fields(List.of(field))))) {
                for (Batch batch = groups.next(); batch != null; batch = groups.next()) {
                    for (int row = 0; row < batch.size(); row++) {
                        long[] print = hasher.of(batch.columns().subList(0, 1), row);
                        long count = ((LongVector) batch.column(1)).get(row);
                        counts.put(print, count + Math.max(0, counts.get(print)));
                        rows += count;
                        compare(print, Values.text(batch.column(0), row), counts.get(print));
                    }
                }
                values = counts.size();
                counts.forEach(seen::put);
            }
        }

        Condition due() {
            return due.size() > MOST_LISTED ? Condition.ALWAYS : new Condition.Any(listed);
        }

        Step step(Condition condition, boolean sifts) {
            Query query = withField(reading).and(condition);
            boolean listsAll = due.size() <= MOST_LISTED;
            List<String> notes = late.isEmpty()
                    ? List.of()
                    : List.of(
                            "The number of rows has changed for " + field.name() + " " + String.join(", ", late) + ".");
            Predicate<long[]> isSettled = print -> sifts && !listsAll && seen.get(print) > 0 && !due.has(print);
            return new Remembering(
                    query,
                    () -> StoredJson.write(new State(values, rows)),
                    seen,
                    () -> noting(columnOf(reading, query), seen, isSettled),
                    Optional.of(notingElsewhere(columnOf(reading, query))).filter(any -> !sifts),
                    sifts && (repeats || !listsAll) && !reading.setting().updating(),
                    notes);
        }

        private void compare(long[] print, @Nullable String value, long count) {
            if (seen.get(print) == count) {
                return;
            }
            // A collation that is blind to case or accents may show an old group by another of its spellings.
            long[] folded = Hasher.of(
                    Names.lower(StringUtils.stripAccents(String.valueOf(value))).stripTrailing());
            boolean known = seen.has(print) || seen.has(folded);
            repeats |= known;
            seen.put(folded, UNCOUNTED);
            due.put(print, count);
            if (seen.get(print) > 0 && late.size() < MOST_NAMED) {
                late.add(Values.quote(value));
            }
            if (due.size() <= MOST_LISTED) {
                listed.add(
                        value == null
                                ? new Condition.IsNull(field.name())
                                : Condition.is(
                                        field.name(),
                                        value.isEmpty() ? field.type().initialValue() : value));
            }
        }
    }
}
