package org.spile.files;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ToLongFunction;
import org.spile.api.Names;
import org.spile.api.SpileException;
import org.spile.api.data.Batch;
import org.spile.api.data.BatchReader;
import org.spile.api.data.Fingerprints;
import org.spile.api.data.Hasher;
import org.spile.api.data.RowBuckets;
import org.spile.api.storage.Delivery;
import org.spile.api.storage.Fragment;
import org.spile.api.storage.Load;
import org.spile.api.storage.Receipt;

/**
 * The file commit: intent, stage, receipt, publish, retire. Every step can be repeated, so recovery is the same
 * code: forward where there is a receipt, and back where there is none.
 */
final class FileLoad implements Load {
    private final FileTable table;
    private final TableFolder folder;
    private final TableLock lock;
    private final Ledger ledger;
    private final List<Receipt> receipts = new ArrayList<>();

    private FileLoad(FileTable table, TableLock lock) throws IOException {
        this.table = table;
        folder = table.folder();
        this.lock = lock;
        ledger = new Ledger(folder);
        recover();
        ledger.live().forEach(entry -> receipts.add(entry.receipt()));
    }

    static FileLoad begin(FileTable table) throws IOException {
        TableLock lock = TableLock.acquire(table.folder());
        try {
            return new FileLoad(table, lock);
        } catch (IOException | RuntimeException e) {
            lock.release();
            throw e;
        }
    }

    @Override
    public List<Receipt> receipts() {
        return List.copyOf(receipts);
    }

    @Override
    public long reserve() {
        try {
            lock.requireHeld();
            long request = ledger.highest() + 1;
            ledger.mark(request, Ledger.INTENT);
            for (long spent : ledger.all(Ledger.SPENT)) {
                ledger.remove(spent, Ledger.SPENT);
            }
            return request;
        } catch (IOException e) {
            throw folder.failure("begin a request in", e);
        }
    }

    @Override
    public void commit(List<Delivery> deliveries) {
        long last = deliveries.get(deliveries.size() - 1).receipt().request();
        List<Ledger.Entry> entries = deliveries.stream()
                .map(each -> new Ledger.Entry(each.receipt(), last, each.parts()))
                .toList();
        try {
            lock.requireHeld();
            for (Delivery delivery : deliveries) {
                if (delivery.memory().isPresent()) {
                    ledger.write(delivery.receipt().request(), delivery.memory().get());
                }
            }
            for (Ledger.Entry entry : entries) {
                requireStaged(entry);
                ledger.write(entry);
            }
        } catch (IOException e) {
            throw SpileException.failed(
                    "The commit of request " + last + " to table " + folder.table() + " may or may not have arrived",
                    e,
                    "Nothing was deleted; the next run settles it.");
        }
        try {
            rollForward(entries);
        } catch (IOException | SpileException e) {
            throw SpileException.failed(
                    "Request " + last + " of table " + folder.table()
                            + " is committed, but not all its files are in place",
                    e,
                    "Nothing is lost; the next run completes it.");
        }
        for (Delivery delivery : deliveries) {
            receipts.removeIf(old -> delivery.receipt().replaces().contains(old.request()));
            receipts.add(delivery.receipt());
        }
    }

    @Override
    public long compact() {
        long newest = receipts.stream()
                .filter(receipt -> receipt.rowsWritten() > 0)
                .mapToLong(Receipt::request)
                .max()
                .orElse(0);
        List<Long> marks = ledger.all(Ledger.DISTINCT);
        // An intent may be a commit that has stopped halfway.
        if (!table.spec().isUpdating()
                || ledger.all(Ledger.INTENT).isEmpty() && marks.stream().anyMatch(mark -> mark >= newest)) {
            return 0;
        }
        long superseded = rewrite(Compaction::findSuperseded);
        try {
            ledger.mark(newest, Ledger.DISTINCT);
            for (long mark : marks) {
                if (mark != newest) {
                    ledger.remove(mark, Ledger.DISTINCT);
                }
            }
        } catch (IOException e) {
            throw folder.failure("compact", e);
        }
        return superseded;
    }

    @Override
    public long removeKeys(BatchReader keys, long before) {
        try (var doomed = new Fingerprints()) {
            var hasher = new Hasher();
            for (Batch batch = keys.next(); batch != null; batch = keys.next()) {
                for (int row = 0; row < batch.size(); row++) {
                    doomed.put(hasher.of(batch.columns(), row), 0);
                }
            }
            return rewrite(compaction -> compaction.findKeys(doomed, before));
        }
    }

    @Override
    public void recall(long request, Fingerprints into) {
        try {
            ledger.recall(request, into);
        } catch (IOException e) {
            throw SpileException.failed(
                    "Cannot read the delta's memory of request " + request + " of table " + folder.table(),
                    e,
                    "Restore it, or run with --replace.");
        }
    }

    @Override
    public List<Long> memories() {
        return ledger.all(Ledger.MEMORY);
    }

    @Override
    public void forgetMemories(List<Long> requests) {
        try {
            for (long request : requests) {
                ledger.removeIfThere(request, Ledger.MEMORY);
            }
        } catch (IOException e) {
            throw folder.failure("tidy up", e);
        }
    }

    /** @param finder says how many rows it has doomed */
    private long rewrite(ToLongFunction<Compaction> finder) {
        try (var doomed = new RowBuckets()) {
            // A commit of this run may have stopped halfway.
            ledger.reload();
            recover();
            var compaction = new Compaction(table, ledger.live(), doomed);
            long superseded = finder.applyAsLong(compaction);
            if (superseded > 0) {
                long number = reserve();
                var staged = new Ledger.Compacted(compaction.stage(number));
                lock.requireHeld();
                ledger.write(number, staged);
                rollForward(number, staged);
            }
            return superseded;
        } catch (IOException e) {
            throw folder.failure("compact", e);
        }
    }

    @Override
    public void abort(long request) {
        try {
            rollBack(request);
        } catch (IOException e) {
            throw folder.failure("discard request " + request + " of", e);
        }
    }

    /** Newest first, so that a crash leaves a state that the table has had before. */
    @Override
    public void remove(List<Long> requests) {
        try {
            lock.requireHeld();
            for (long request : new TreeSet<>(requests).descendingSet()) {
                retire(request);
                receipts.removeIf(receipt -> receipt.request() == request);
            }
            table.metastore().refresh();
        } catch (IOException e) {
            throw folder.failure("remove rows from", e);
        }
    }

    @Override
    public void close() {
        try {
            lock.release();
        } catch (IOException e) {
            throw folder.failure("release the lock of", e);
        }
    }

    private void recover() throws IOException {

        for (long number : ledger.all(Ledger.COMPACTION)) {
            rollForward(number, ledger.readCompaction(number));
        }
        List<Ledger.Entry> committed = new ArrayList<>();
        for (long request : ledger.all(Ledger.INTENT)) {
            Ledger.Entry entry = ledger.has(request, Ledger.RECEIPT) ? ledger.read(request, Ledger.RECEIPT) : null;
            if (entry != null && ledger.isCommitted(entry)) {
                committed.add(entry);
            } else {
                rollBack(request);
            }
        }
        rollForward(committed);
        for (long request : ledger.all(Ledger.RETIRED)) {
            retire(request);
        }
        folder.store().deleteTree(folder.staging());
    }

    private void requireStaged(Ledger.Entry entry) throws IOException {
        long request = entry.receipt().request();
        Set<String> staged = new HashSet<>(folder.store().list(folder.staging(request)));
        for (Fragment.Part file : entry.files()) {
            if (!staged.contains(Names.digest(file.name()))) {
                throw SpileException.failed("A staged file of request " + request + " has gone from "
                        + folder.store().locate(folder.staging(request))
                        + ", so nothing was committed. Keep other programs out of that folder, and run again.");
            }
        }
    }

    private void rollForward(List<Ledger.Entry> entries) throws IOException {
        for (Ledger.Entry entry : entries) {
            publish(entry.receipt().request(), entry.files());
        }
        List<Long> replaced = entries.stream()
                .flatMap(entry -> entry.receipt().replaces().stream())
                .distinct()
                .toList();
        if (!entries.isEmpty()) {
            table.metastore().refresh();
        }
        for (long request : replaced) {
            retire(request);
        }
        if (!replaced.isEmpty()) {
            table.metastore().refresh();
        }
        for (Ledger.Entry entry : entries) {
            folder.store().deleteTree(folder.staging(entry.receipt().request()));
            ledger.remove(entry.receipt().request(), Ledger.INTENT);
        }
    }

    /** Oldest request first, so that a deleted row's older version never outlasts the row that deletes it. */
    private void rollForward(long number, Ledger.Compacted compaction) throws IOException {
        for (Ledger.Rewrite rewrite : compaction.rewrites()) {
            publish(number, rewrite.entry().files());
            delete(rewrite.removed());
            ledger.remove(rewrite.entry().receipt().request(), Ledger.RECEIPT);
            ledger.write(rewrite.entry());
        }
        table.metastore().refresh();
        folder.store().deleteTree(folder.staging(number));
        ledger.remove(number, Ledger.INTENT);
        ledger.forget(number, Ledger.COMPACTION);
    }

    private void publish(long request, List<Fragment.Part> files) throws IOException {
        // One that is not staged any more has been published, and a consumer may have taken it since.
        Set<String> staged = new HashSet<>(folder.store().list(folder.staging(request)));
        for (Fragment.Part file : files) {
            if (staged.contains(Names.digest(file.name()))) {
                folder.store().move(folder.staged(request, file.name()), folder.published(file.name()));
            }
        }
    }

    private void rollBack(long request) throws IOException {
        ledger.removeIfThere(request, Ledger.RECEIPT);
        ledger.removeIfThere(request, Ledger.MEMORY);
        folder.store().deleteTree(folder.staging(request));
        ledger.forget(request, Ledger.INTENT);
    }

    private void retire(long request) throws IOException {
        if (ledger.has(request, Ledger.RECEIPT)) {
            ledger.change(request, Ledger.RECEIPT, Ledger.RETIRED);
        }
        if (ledger.has(request, Ledger.RETIRED)) {
            delete(ledger.read(request, Ledger.RETIRED).files());
            ledger.removeIfThere(request, Ledger.MEMORY);
            ledger.forget(request, Ledger.RETIRED);
        }
    }

    private void delete(List<Fragment.Part> files) throws IOException {
        // In reverse order a file comes before the partition folders that it may leave empty.
        Set<String> paths = new TreeSet<>(Comparator.<String>reverseOrder());
        for (Fragment.Part file : files) {
            for (String path = folder.published(file.name());
                    !path.equals(folder.data());
                    path = path.substring(0, path.lastIndexOf('/'))) {
                paths.add(path);
            }
        }
        for (String path : paths) {
            folder.store().delete(path);
        }
    }
}
