package org.spile.files;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.spile.api.data.Batch;
import org.spile.api.data.BatchReader;
import org.spile.api.data.Column;
import org.spile.api.data.ColumnVector;
import org.spile.api.data.Fingerprints;
import org.spile.api.data.Hasher;
import org.spile.api.data.KeyedRows;
import org.spile.api.data.Kind;
import org.spile.api.data.LongVector;
import org.spile.api.data.RowBuckets;
import org.spile.api.data.Type;
import org.spile.api.storage.Fragment;
import org.spile.api.storage.TableSpec;

/** Stages copies of a table's files without the rows that a newer one supersedes or that are flagged as deleted. */
final class Compaction {
    private static final Type NUMBER = Type.of(Kind.INT8);

    /** A row's place is its file's position, oldest first, and then its own. */
    private static final int ROW_BITS = 36;

    private final FileTable table;
    private final List<Ledger.Entry> entries;
    private final List<Fragment.Part> files;
    private final RowBuckets doomed;
    private final BitSet affected = new BitSet();
    private final Batch place = Batch.of(List.of(NUMBER));
    private long removed;

    Compaction(FileTable table, List<Ledger.Entry> entries, RowBuckets doomed) {
        this.table = table;
        this.entries = entries;
        this.doomed = doomed;
        files = entries.stream().flatMap(entry -> entry.files().stream()).toList();
    }

    /** How many rows would go. */
    long findSuperseded() {
        TableSpec spec = table.spec();
        if (entries.size() < 2 && !spec.hasDeletionFlag()) {
            return 0;
        }
        try (var rows =
                new KeyedRows(files.stream().mapToLong(Fragment.Part::rows).sum(), List.of(NUMBER, NUMBER))) {
            for (int file = 0; file < files.size(); file++) {
                collect(file, rows);
            }
            rows.drain(NewestWins::new);
        }
        return removed;
    }

    /** How many rows of the requests before this one have one of the keys. */
    long findKeys(Fingerprints keys, long before) {
        var hasher = new Hasher();
        long older = entries.stream()
                .filter(entry -> entry.receipt().request() < before)
                .mapToLong(entry -> entry.files().size())
                .sum();
        for (int file = 0; file < older; file++) {
            long at = (long) file << ROW_BITS;
            try (BatchReader reader = table.read(List.of(files.get(file)))) {
                for (Batch batch = reader.next(); batch != null; batch = reader.next()) {
                    table.cancellation().check();
                    List<ColumnVector> key = table.spec().keyOf(batch);
                    for (int row = 0; row < batch.size(); row++, at++) {
                        if (keys.has(hasher.of(key, row))) {
                            doom(at);
                        }
                    }
                }
            }
        }
        return removed;
    }

    /** For each request that loses rows: its receipt as it will be, and the files that go. */
    List<Ledger.Rewrite> stage(long request) throws IOException {
        List<Ledger.Rewrite> rewrites = new ArrayList<>();
        int position = 0;
        for (Ledger.Entry entry : entries) {
            List<Fragment.Part> kept = new ArrayList<>();
            List<Fragment.Part> replaced = new ArrayList<>();
            for (Fragment.Part file : entry.files()) {
                if (affected.get(position)) {
                    replaced.add(file);
                    kept.addAll(copy(position, request));
                } else {
                    kept.add(file);
                }
                position++;
            }
            if (!replaced.isEmpty()) {
                rewrites.add(new Ledger.Rewrite(new Ledger.Entry(entry.receipt(), entry.decidedBy(), kept), replaced));
            }
        }
        return rewrites;
    }

    private void collect(int file, KeyedRows rows) {
        TableSpec spec = table.spec();
        long at = (long) file << ROW_BITS;
        int flag = spec.indexOf(TableSpec.DELETION_FLAG);
        try (BatchReader reader = table.read(List.of(files.get(file)))) {
            for (Batch batch = reader.next(); batch != null; batch = reader.next()) {
                table.cancellation().check();
                List<ColumnVector> key = spec.keyOf(batch);
                for (int row = 0; row < batch.size(); row++) {
                    boolean deleted = spec.isFlagged(batch, flag, row);
                    rows.add(key, row, at, deleted ? 1 : 0);
                    if (deleted) {
                        doom(at);
                    }
                    at++;
                }
            }
        }
    }

    private void doom(long at) {
        int file = (int) (at >> ROW_BITS);
        place.clear();
        ((LongVector) place.column(0)).add(at & (1L << ROW_BITS) - 1);
        doomed.add(file, place, 0);
        affected.set(file);
        removed++;
    }

    private List<Fragment.Part> copy(int file, long request) throws IOException {
        var gone = new BitSet();
        doomed.drain(
                file,
                place,
                rows -> IntStream.range(0, rows.size())
                        .forEach(row -> gone.set(Math.toIntExact(((LongVector) rows.column(0)).get(row)))));
        String name = files.get(file).name();
        var partitioning = new Partitioning(table.spec());
        Batch kept = Batch.of(Column.types(partitioning.fileColumns()));
        StagedFiles copy = table.stage(request, Long.MAX_VALUE, Long.MAX_VALUE);
        try (BatchReader reader = table.read(List.of(files.get(file)))) {
            int at = 0;
            for (Batch batch = reader.next(); batch != null; batch = reader.next()) {
                table.cancellation().check();
                Batch values = partitioning.fileValues(batch);
                kept.clear();
                for (int row = 0; row < batch.size(); row++) {
                    if (!gone.get(at++)) {
                        kept.addRow(values, row);
                    }
                }
                copy.write(name.substring(0, name.lastIndexOf('/') + 1), kept);
            }
            return copy.finish().parts();
        } finally {
            copy.abandon();
        }
    }

    /** Remembers each key's newest place, doubled and plus one if that row is flagged and so doomed already. */
    private final class NewestWins implements KeyedRows.Visitor {
        private long[] newest = new long[16];
        private int keys;

        @Override
        public void visit(Batch batch, int row, int key) {
            long candidate = 2 * ((LongVector) batch.column(1)).get(row) + ((LongVector) batch.column(2)).get(row);
            if (key == keys) {
                newest = keys++ < newest.length ? newest : Arrays.copyOf(newest, 2 * keys);
                newest[key] = candidate;
                return;
            }
            long older = Math.min(candidate, newest[key]);
            newest[key] = Math.max(candidate, newest[key]);
            if (older % 2 == 0) {
                doom(older / 2);
            }
        }
    }
}
