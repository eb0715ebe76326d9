package org.spile.deltas;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.spile.api.Names;
import org.spile.api.SpileException;
import org.spile.api.data.Batch;
import org.spile.api.data.BytesVector;
import org.spile.api.data.ColumnVector;
import org.spile.api.data.Fingerprints;
import org.spile.api.data.LongVector;
import org.spile.api.data.Values;
import org.spile.api.delta.Changes;
import org.spile.api.delta.Gate;
import org.spile.api.delta.Mark;
import org.spile.api.delta.Reading;
import org.spile.api.delta.Step;
import org.spile.api.source.Condition;
import org.spile.api.source.Query;
import org.spile.api.storage.StoredJson;

/** Leaves out the rows that are as they were delivered, and remembers those that the next request will read again. */
final class WatermarkStep implements Step {
    private final Reading reading;
    private final Query query;
    private final Watermark.Advance advance;
    private final List<Watermark.Bound> bounds;
    private final boolean delivers;
    private final List<String> notes;
    private final Fingerprints delivered;
    private final Fingerprints remembered = new Fingerprints();
    private final long expected;
    private final AtomicLong read = new AtomicLong();

    WatermarkStep(
            Reading reading,
            Condition window,
            Watermark.Advance advance,
            List<Watermark.Bound> bounds,
            List<Mark> marks,
            boolean delivers,
            List<String> notes) {
        this.reading = reading;
        this.advance = advance;
        this.bounds = bounds;
        this.delivers = delivers;
        this.notes = notes;
        query = reading.rows()
                .and(window)
                .alsoSelecting(bounds.stream().map(Watermark.Bound::field).toList());
        expected = marks.stream()
                .mapToLong(mark -> Watermark.State.of(mark.state()).remembered())
                .sum();
        delivered = Mark.recall(marks);
    }

    @Override
    public Query query() {
        return query;
    }

    @Override
    public Gate gate() {
        var prints = new RowPrints(reading);
        boolean compares = delivered.size() > 0;
        return new Gate() {
            @Override
            public void inspect(Batch source, Changes changes) {
                read.addAndGet(source.size());
                prints.moveTo(source);
                BitSet readAgain = readAgain(source);
                for (int row = 0; row < source.size(); row++) {
                    if (compares || readAgain.get(row)) {
                        long[] key = prints.key(row);
                        long content = prints.content(row);
                        changes.leftOut.set(row, !delivers || delivered.get(key) == content);
                        if (readAgain.get(row)) {
                            remembered.put(key, content);
                        }
                    }
                }
            }
        };
    }

    /** Deleting the newest row lowers the highest value too, so that alone proves nothing. */
    @Override
    public String state() {
        if (advance.fallen() && expected > 1 && 2 * read.get() < expected) {
            throw SpileException.failed(
                    reading.setting().object().name()
                            + " has gone backwards: its highest value is below the pointer, and of the "
                            + Names.count(expected, "row") + " last seen there, " + read.get()
                            + " are left. If it was restored from a backup, run with --replace; otherwise set the pointer with 'spile delta set'.");
        }
        return StoredJson.write(advance.state().remembering(remembered.size()));
    }

    @Override
    public Optional<Fingerprints> memory() {
        return Optional.of(remembered);
    }

    @Override
    public List<String> notes() {
        return notes;
    }

    @Override
    public void close() {
        delivered.close();
        remembered.close();
    }

    /** May hold too many, and never too few. */
    private BitSet readAgain(Batch source) {
        var rows = new BitSet();
        rows.set(0, bounds.isEmpty() ? source.size() : 0);
        for (Watermark.Bound bound : bounds) {
            ColumnVector values = source.column(query.columns().indexOf(bound.field()));
            ColumnVector lowest = ColumnVector.of(values.type());
            Values.addText(lowest, bound.value());
            for (int row = 0; row < values.size(); row++) {
                if (lowest.isNull(0)
                        || (values.isNull(row) ? values.misfitAt(row).isPresent() : mayReach(values, row, lowest))) {
                    rows.set(row);
                }
            }
        }
        return rows;
    }

    private static boolean mayReach(ColumnVector values, int row, ColumnVector lowest) {
        if (values instanceof LongVector numbers) {
            var bound = (LongVector) lowest;
            return numbers.isWide(row) || bound.isWide(0)
                    ? numbers.unscaled(row).compareTo(bound.unscaled(0)) >= 0
                    : numbers.get(row) >= bound.get(0);
        }
        var text = (BytesVector) values;
        var bound = (BytesVector) lowest;
        int start = text.start(row);
        int differs = Arrays.mismatch(text.data(), start, start + text.length(row), bound.data(), 0, bound.length(0));
        if (differs < 0 || differs == bound.length(0) || differs == text.length(row)) {
            return differs != text.length(row);
        }
        // Only among digits do all collations agree.
        byte own = text.data()[start + differs];
        return own < '0' || own > bound.data()[differs] || bound.data()[differs] > '9';
    }
}
