package org.spile.deltas;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.spile.api.Names;
import org.spile.api.SpileException;
import org.spile.api.data.Fingerprints;
import org.spile.api.delta.Gate;
import org.spile.api.delta.Mark;
import org.spile.api.delta.PortableGate;
import org.spile.api.delta.Reading;
import org.spile.api.delta.Step;
import org.spile.api.source.Condition;
import org.spile.api.source.Query;
import org.spile.api.storage.StoredJson;

/** One request of a {@link Watermark}: reads a window of rows through {@link WatermarkGate}s, which share its memories. */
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
        return new WatermarkGate(settings(), delivered, remembered, read);
    }

    @Override
    public Optional<PortableGate> portableGate() {
        return delivered.size() == 0 ? Optional.of(settings()) : Optional.empty();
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

    private WatermarkGate.Settings settings() {
        return new WatermarkGate.Settings(
                RowPrints.Columns.of(reading),
                bounds.stream()
                        .map(bound -> new WatermarkGate.Bound(query.columns().indexOf(bound.field()), bound.value()))
                        .toList(),
                delivers);
    }
}
