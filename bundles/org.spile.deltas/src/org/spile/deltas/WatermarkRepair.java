package org.spile.deltas;

import java.util.List;
import java.util.Optional;
import org.spile.api.data.Batch;
import org.spile.api.data.Fingerprints;
import org.spile.api.delta.Changes;
import org.spile.api.delta.Gate;
import org.spile.api.delta.Mark;
import org.spile.api.delta.Reading;
import org.spile.api.delta.Step;
import org.spile.api.source.Query;

/** Reads all rows and leaves the pointer. Its memory follows what the repair delivers, and forgets rows that are gone. */
final class WatermarkRepair implements Step {
    private final Reading reading;
    private final Mark mark;
    private final Fingerprints before;
    private final Fingerprints after = new Fingerprints();

    WatermarkRepair(Reading reading, Mark mark) {
        this.reading = reading;
        this.mark = mark;
        before = Mark.recall(List.of(mark));
    }

    @Override
    public Query query() {
        return reading.rows();
    }

    @Override
    public Gate gate() {
        var prints = new RowPrints(RowPrints.Columns.of(reading));
        return new Gate() {
            @Override
            public void passed(Batch source, Changes changes) {
                prints.moveTo(source);
                for (int row = 0; row < source.size(); row++) {
                    long[] key = prints.key(row);
                    long content = changes.leftOut.get(row) ? before.get(key) : prints.content(row);
                    if (content != Fingerprints.ABSENT) {
                        after.put(key, content);
                    }
                }
            }
        };
    }

    @Override
    public String state() {
        return mark.state();
    }

    @Override
    public Optional<Fingerprints> memory() {
        return Optional.of(after);
    }

    @Override
    public void close() {
        before.close();
        after.close();
    }
}
