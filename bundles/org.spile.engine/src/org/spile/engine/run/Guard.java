package org.spile.engine.run;

import java.util.List;
import java.util.Optional;
import org.spile.api.Names;
import org.spile.api.SpileException;
import org.spile.api.source.Selection;
import org.spile.api.source.SourceSession;
import org.spile.api.storage.Receipt;

/** Decides what a request replaces, and stops one that would double rows or destroy them by a slip. */
final class Guard {
    enum Mode {
        CAREFUL,
        /** Earlier requests stay. */
        KEEP,
        /** What is in the way of these variants goes. */
        REPLACE,
        /** Everything older goes. */
        REPLACE_ALL
    }

    private static final String WAY_ON = " If that is meant, run with --replace.";

    private final List<Receipt> delivered;
    private final String identity;
    private final Overlaps overlaps;
    private final Mode mode;

    Guard(List<Receipt> delivered, String identity, String object, Overlaps overlaps, Mode mode) {
        this.delivered = delivered;
        this.identity = identity;
        this.overlaps = overlaps;
        Optional<Receipt> foreign = delivered.stream()
                .filter(receipt ->
                        !receipt.source().equals(identity) || !receipt.object().equals(object))
                .findFirst();
        if (foreign.isPresent() && (mode == Mode.CAREFUL || mode == Mode.KEEP)) {
            throw SpileException.failed("The target holds " + foreign.get().object() + " from "
                    + foreign.get().source() + ", and this run would read " + object + " from " + identity + "."
                    + WAY_ON);
        }
        this.mode = foreign.isPresent() ? Mode.REPLACE_ALL : mode;
    }

    String identity() {
        return identity;
    }

    /** Where the selection's delta stands; empty for a fresh start. */
    String deltaState(Selection selection, String delta) {
        List<Receipt> own = of(selection);
        boolean goesOn = !own.isEmpty()
                && own.get(own.size() - 1).delta().equals(delta)
                && (mode == Mode.CAREFUL || mode == Mode.KEEP);
        return goesOn ? own.get(own.size() - 1).deltaState() : "";
    }

    /**
     * The requests that a full load of this selection retires.
     *
     * @param earlierInRun the selections of the variants that come before it in the same run
     */
    List<Receipt> replacedBy(Selection selection, List<Selection> earlierInRun, SourceSession source) {
        if (mode == Mode.KEEP) {
            return List.of();
        }
        overlaps.with(selection, earlierInRun, source).findFirst().ifPresent(other -> {
            throw SpileException.failed("The source has rows that match both this variant (" + selection
                    + ") and another of this run (" + other + "), and they would arrive twice. Change one of the two.");
        });
        if (mode == Mode.REPLACE_ALL) {
            return delivered;
        }
        List<Selection> others = delivered.stream()
                .map(Receipt::selection)
                .distinct()
                .filter(other -> !other.equals(selection))
                .toList();
        List<Selection> inTheWay = overlaps.with(selection, others, source)
                .limit(mode == Mode.CAREFUL ? 1 : Long.MAX_VALUE)
                .toList();
        if (mode == Mode.CAREFUL && !inTheWay.isEmpty()) {
            Receipt other = of(inTheWay.get(0)).get(0);
            throw SpileException.failed(
                    "The source has rows that match both this variant (" + selection + ") and what request "
                            + other.request() + " delivered as " + other.variant() + " (" + other.selection()
                            + "), and they would be there twice. To drop the older rows, run with --replace.");
        }
        return delivered.stream()
                .filter(receipt -> receipt.selection().equals(selection) || inTheWay.contains(receipt.selection()))
                .toList();
    }

    void requireNoCollapse(List<Receipt> replaced, long rows) {
        long before = replaced.stream().mapToLong(Receipt::rowsWritten).sum();
        if (mode == Mode.CAREFUL && 2 * rows < before) {
            throw SpileException.failed("This load has " + Names.count(rows, "row") + " and would replace "
                    + Names.count(before, "row") + ", so the earlier rows were kept." + WAY_ON);
        }
    }

    private List<Receipt> of(Selection selection) {
        return delivered.stream()
                .filter(receipt -> receipt.selection().equals(selection))
                .toList();
    }
}
