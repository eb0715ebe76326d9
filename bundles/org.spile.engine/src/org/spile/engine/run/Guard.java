package org.spile.engine.run;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.spile.api.Names;
import org.spile.api.SpileException;
import org.spile.api.source.Query;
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

    private final Receipts receipts;
    private final String identity;
    private final Overlaps overlaps;
    private final Mode mode;

    Guard(Receipts receipts, String identity, String object, Overlaps overlaps, Mode mode) {
        this.receipts = receipts;
        this.identity = identity;
        this.overlaps = overlaps;
        Optional<Receipt> foreign = receipts.all().stream()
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

    /** Whether deltas forget where they stand. */
    boolean startsOver() {
        return mode == Mode.REPLACE || mode == Mode.REPLACE_ALL;
    }

    /**
     * Throws if rows would arrive twice, and gives the requests that a full load of this selection retires.
     *
     * @param rows those that it is going to read
     * @param earlierInRun the selections of the variants that come before it in the same run
     * @param takenOver those that count as its own
     */
    List<Receipt> replacedBy(
            Selection selection,
            Query rows,
            List<Selection> earlierInRun,
            List<Selection> takenOver,
            SourceSession source) {
        if (mode == Mode.KEEP) {
            return List.of();
        }
        overlaps.with(selection, rows, earlierInRun, source).findFirst().ifPresent(other -> {
            throw SpileException.failed("The source has rows that match both this variant (" + selection
                    + ") and another of this run (" + other + "), and they would arrive twice. Change one of the two.");
        });
        if (mode == Mode.REPLACE_ALL) {
            return receipts.all();
        }
        List<Selection> others = new ArrayList<>(receipts.selections());
        others.remove(selection);
        others.removeAll(new HashSet<>(takenOver));
        List<Selection> inTheWay = overlaps.with(selection, rows, others, source)
                .limit(mode == Mode.CAREFUL ? 1 : Long.MAX_VALUE)
                .toList();
        if (mode == Mode.CAREFUL && !inTheWay.isEmpty()) {
            Receipt other = receipts.newest(inTheWay.get(0)).orElseThrow();
            throw SpileException.failed(
                    "The source has rows that match both this variant (" + selection + ") and what request "
                            + other.request() + " delivered as " + other.variant() + " (" + other.selection()
                            + "), and they would be there twice. To drop the older rows, run with --replace.");
        }
        return Stream.concat(Stream.of(selection), inTheWay.stream())
                .flatMap(each -> receipts.of(each).stream())
                .sorted(Comparator.comparingLong(Receipt::request))
                .toList();
    }

    void requireNoCollapse(List<Receipt> replaced, long rows) {
        long before = replaced.stream().mapToLong(Receipt::rowsWritten).sum();
        if (mode == Mode.CAREFUL && 2 * rows < before) {
            throw SpileException.failed("This load has " + Names.count(rows, "row") + " and would replace "
                    + Names.count(before, "row") + ", so the earlier rows were kept." + WAY_ON);
        }
    }
}
