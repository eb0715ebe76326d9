package org.spile.engine.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.spile.api.Names;
import org.spile.api.SpileException;
import org.spile.api.delta.Delta;
import org.spile.api.delta.Gate;
import org.spile.api.delta.Mark;
import org.spile.api.delta.Reading;
import org.spile.api.delta.Step;
import org.spile.api.source.Condition;
import org.spile.api.source.Query;
import org.spile.api.source.Selection;
import org.spile.api.source.SourceSession;
import org.spile.api.storage.Receipt;

/** What a request reads, given its aim and where its selection's delta stands. */
final class Turn implements AutoCloseable {
    /** In the place of a delta's signature, so that none goes on from that receipt. */
    private static final String RESET = "reset";

    private final Hold hold;
    private final Selection selection;
    private final Aim aim;
    private final List<Receipt> pointers;
    private final Step step;
    private final Optional<KeyFilter> filter;

    Turn(Hold hold, Selection selection, Aim aim, boolean startsOver, SourceSession source) {
        this.hold = hold;
        this.selection = selection;
        this.aim = aim;
        pointers = startsOver || hold.delta().isFull() && aim instanceof Aim.Copy
                ? List.of()
                : hold.receipts().pointers(selection, hold.delta().signature());
        step = stepFor(hold.reading(selection, source));
        filter = aim instanceof Aim.Repair repair
                ? Optional.of(repair.keys())
                : step.takesOnlyNewKeys() ? Optional.of(KeyFilter.allButDelivered(hold)) : Optional.empty();
    }

    Step step() {
        return step;
    }

    /** Whether it reads all rows of its selection, and so replaces what that has delivered. */
    boolean isComplete() {
        return aim instanceof Aim.Copy && pointers.isEmpty();
    }

    /** A delta's later requests are one split each, which may depend on what the coordinator's session has set up. */
    boolean isPortable() {
        return isComplete() && step.portableGate().isPresent();
    }

    /** The rows that no other selection may have. */
    Query claimed() {
        return pointers.isEmpty() ? hold.rows(selection) : step.query();
    }

    List<Selection> takesOver() {
        return isComplete() ? List.of() : hold.receipts().inheritance(selection);
    }

    String delta() {
        return aim instanceof Aim.Reset ? RESET : hold.delta().signature();
    }

    /** A new one for each split. */
    Gate gate() {
        return filter.map(keys -> keys.after(step.gate())).orElseGet(step::gate);
    }

    /** Then it needs no receipt, and a target that is polled every minute does not fill with them. */
    boolean changesNothing(Receipt receipt) {
        return (aim instanceof Aim.Copy || aim instanceof Aim.Repair)
                && receipt.rowsWritten() == 0
                && pointers.size() == 1
                && pointers.get(0).deltaState().equals(receipt.deltaState())
                && pointers.get(0).remembered() == receipt.remembered();
    }

    /** After the commit. Gives what the user should know. */
    List<String> finish(Receipt receipt) {
        List<String> notes = new ArrayList<>();
        Delta type = hold.delta().type();
        if (aim instanceof Aim.Reset) {
            notes.add("The next run loads everything.");
        } else if (aim instanceof Aim.Init || aim instanceof Aim.SetPointer) {
            notes.add("Pointer: " + type.describe(receipt.deltaState()) + ".");
        } else if (!isComplete() && receipt.rowsRead() == 0) {
            notes.add("No changes.");
        }
        if (!receipt.takesOver().isEmpty()) {
            notes.add("Took over from " + Names.count(receipt.takesOver().size(), "variant") + ".");
        }
        notes.addAll(step.notes());
        close();
        try {
            if (hold.delta().has(Delta.Trait.CONSUMES) && !(aim instanceof Aim.Reset)) {
                hold.sessions().use(hold.cancellation(), source -> {
                    type.acknowledge(hold.reading(selection, source), receipt.deltaState());
                    return source;
                });
            }
        } catch (SpileException e) {
            notes.add("The source's log could not be purged; the next run does that. " + e.getMessage());
        }
        return notes;
    }

    @Override
    public void close() {
        step.close();
        filter.filter(any -> !(aim instanceof Aim.Repair)).ifPresent(KeyFilter::close);
    }

    private Step stepFor(Reading reading) {
        Delta type = hold.delta().type();
        List<Mark> marks = hold.marks(pointers);
        if (aim instanceof Aim.Copy) {
            return marks.isEmpty() ? type.first(reading) : type.next(reading, marks);
        } else if (aim instanceof Aim.SetPointer set && !set.pointer().equalsIgnoreCase(Aim.SetPointer.NOW)) {
            return type.startAt(reading, set.pointer());
        } else if (aim instanceof Aim.Repair) {
            if (marks.size() != 1) {
                throw SpileException.failed("A repair needs a first load to go on from. Run the variant instead.");
            }
            return type.beside(reading, marks.get(0));
        } else if (aim instanceof Aim.Reset) {
            return Step.reading(reading.rows().and(Condition.NEVER), "");
        } else if (aim instanceof Aim.Init && !marks.isEmpty()) {
            throw SpileException.failed(
                    "It has a pointer already, and moving that would pass over the changes since. If that is meant, run 'spile delta set "
                            + hold.extractor().getName() + " now'.");
        }
        return type.start(reading);
    }
}
