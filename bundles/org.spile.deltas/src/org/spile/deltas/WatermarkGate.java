package org.spile.deltas;

import java.io.Serializable;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.spile.api.data.Batch;
import org.spile.api.data.BytesVector;
import org.spile.api.data.ColumnVector;
import org.spile.api.data.Fingerprints;
import org.spile.api.data.LongVector;
import org.spile.api.data.Values;
import org.spile.api.delta.Changes;
import org.spile.api.delta.Gate;
import org.spile.api.delta.PortableGate;

/** Leaves out the rows that are as they were delivered, and remembers those that the next request will read again. */
final class WatermarkGate implements Gate {
    /**
     * @param bounds by column, the lowest value that is read again
     * @param delivers false to leave out every row
     */
    record Settings(RowPrints.Columns columns, List<Bound> bounds, boolean delivers) implements PortableGate {
        @Override
        public Gate open(Fingerprints notes) {
            return new WatermarkGate(this, new Fingerprints(), notes, new AtomicLong());
        }
    }

    /** The lowest value of a column that is read again. */
    record Bound(int column, String value) implements Serializable {}

    private final Settings settings;
    private final Fingerprints delivered;
    private final Fingerprints remembered;
    private final AtomicLong read;
    private final RowPrints prints;

    WatermarkGate(Settings settings, Fingerprints delivered, Fingerprints remembered, AtomicLong read) {
        this.settings = settings;
        this.delivered = delivered;
        this.remembered = remembered;
        this.read = read;
        prints = new RowPrints(settings.columns());
    }

    @Override
    public void inspect(Batch source, Changes changes) {
        boolean compares = delivered.size() > 0;
        read.addAndGet(source.size());
        prints.moveTo(source);
        BitSet readAgain = readAgain(source);
        for (int row = 0; row < source.size(); row++) {
            if (compares || readAgain.get(row)) {
                long[] key = prints.key(row);
                long content = prints.content(row);
                changes.leftOut.set(row, !settings.delivers() || delivered.get(key) == content);
                if (readAgain.get(row)) {
                    remembered.put(key, content);
                }
            }
        }
    }

    /** May hold too many, and never too few. */
    private BitSet readAgain(Batch source) {
        var rows = new BitSet();
        rows.set(0, settings.bounds().isEmpty() ? source.size() : 0);
        for (Bound bound : settings.bounds()) {
            ColumnVector values = source.column(bound.column());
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
