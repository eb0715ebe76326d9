package org.spile.engine.verify;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.eclipse.jdt.annotation.Nullable;
import org.spile.api.SpileException;
import org.spile.api.data.Batch;
import org.spile.api.data.BatchReader;
import org.spile.api.data.Column;
import org.spile.api.data.Hasher;
import org.spile.api.delta.Delta;
import org.spile.api.rule.Rule;
import org.spile.api.storage.Receipt;
import org.spile.api.storage.TableSpec;
import org.spile.engine.run.Hold;
import org.spile.engine.run.KeyFilter;
import org.spile.engine.run.Receipts;
import org.spile.engine.run.RowIdentity;
import org.spile.model.MappingDef;

/** Knows which of a target's rows are current, and takes out those that a repair has made obsolete. */
record TargetContent(Hold hold, RowIdentity identity) {
    Comparison comparison() {
        if (identity.addsUp() && !hold.delta().options().values().isEmpty()) {
            throw SpileException.invalid(
                    "The images in the table of " + hold.extractor().getName()
                            + " do not add up to its DSO unless all record modes are ticked, so the two cannot be compared.");
        }
        Receipts receipts = hold.receipts();
        Set<Long> outdated = receipts.selections().stream()
                .filter(any -> keepsSnapshots())
                .map(receipts::of)
                .flatMap(own -> own.stream().limit(own.size() - 1L))
                .map(Receipt::request)
                .collect(Collectors.toSet());
        return new Comparison(
                identity,
                hold.plan().table(),
                receipts.all().stream().mapToLong(Receipt::rowsWritten).sum(),
                keepsHistory() && identity.hasKey(),
                request -> outdated.isEmpty() || !outdated.contains(request),
                deletionMarks());
    }

    boolean keepsDeletedRows() {
        return hold.delta().type().keepsDeletedRows(hold.delta().options());
    }

    void requireMendable(boolean deleting) {
        String name = hold.extractor().getName();
        if (keepsSnapshots()
                || !identity.hasKey()
                || !identity.key().equals(hold.plan().table().key())) {
            throw SpileException.invalid("The table of " + name + " cannot be repaired row by row: "
                    + (keepsSnapshots() ? "it keeps earlier full loads" : "it does not have the source's key")
                    + ". Load it in full instead.");
        } else if (deleting && keepsDeletedRows()) {
            throw SpileException.invalid(
                    name + " is meant to keep the rows that the source deletes. Repair without --delete.");
        }
    }

    /** After the repair's requests. Says how many rows went. */
    long remove(KeyFilter keys, boolean anySuperseded, boolean deleting) {
        boolean superseded = anySuperseded && !keepsHistory();
        if (!superseded && !deleting) {
            return 0;
        }
        hold.monitor().phase("Removing rows");
        long before = 1
                + hold.receipts().all().stream()
                        .mapToLong(Receipt::request)
                        .max()
                        .orElse(0);
        try (BatchReader rows = hold.readTarget();
                var doomed = new Doomed(
                        rows,
                        keys,
                        key -> superseded && keys.is(key, KeyFilter.Entry.SUPERSEDED)
                                || deleting && keys.is(key, KeyFilter.Entry.EXTRA))) {
            return hold.load().removeKeys(doomed, before);
        }
    }

    /** Whether a key's newer row counts in the place of its older ones. */
    private boolean keepsHistory() {
        return hold.plan().table().isUpdating() || hold.delta().has(Delta.Trait.REPEATS_KEYS) && !identity.addsUp();
    }

    private boolean keepsSnapshots() {
        TableSpec table = hold.plan().table();
        return hold.delta().isFull() && table.options().flag(TableSpec.KEEP_REQUESTS) && !table.isUpdating();
    }

    private List<Comparison.DeletionMark> deletionMarks() {
        TableSpec table = hold.plan().table();
        List<Comparison.DeletionMark> marks = new ArrayList<>();
        if (table.isUpdating() && table.hasDeletionFlag()) {
            marks.add(new Comparison.DeletionMark(table.indexOf(TableSpec.DELETION_FLAG), TableSpec.DELETED));
        }
        for (MappingDef mapping : hold.extractor().getMappings()) {
            if (List.of(Rule.DELETE_FLAG, Rule.OPERATION_TYPE).contains(mapping.getRule())) {
                marks.add(new Comparison.DeletionMark(table.indexOf(mapping.getTarget()), List.of("D", "DELETE")));
            }
        }
        identity.recordMode().ifPresent(column -> marks.add(new Comparison.DeletionMark(column, List.of("R", "D"))));
        return marks;
    }

    /** The keys of the rows that are to go, each once. */
    private final class Doomed implements BatchReader {
        private final BatchReader rows;
        private final KeyFilter keys;
        private final Predicate<long[]> goes;
        private final Batch found = Batch.of(Column.types(identity.key()));
        private final Hasher hasher = new Hasher();

        Doomed(BatchReader rows, KeyFilter keys, Predicate<long[]> goes) {
            this.rows = rows;
            this.keys = keys;
            this.goes = goes;
        }

        @Override
        public @Nullable Batch next() {
            found.clear();
            for (Batch batch = rows.next(); batch != null; batch = rows.next()) {
                var key = new Batch(identity.keyOf(batch));
                for (int row = 0; row < key.size(); row++) {
                    long[] print = hasher.of(key.columns(), row);
                    if (goes.test(print)) {
                        found.addRow(key, row);
                        keys.put(print, KeyFilter.Entry.ABSENT);
                    }
                }
                if (found.size() > 0) {
                    return found;
                }
            }
            return null;
        }

        @Override
        public void close() {}
    }
}
