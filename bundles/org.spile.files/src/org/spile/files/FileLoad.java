package org.spile.files;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.spile.api.Names;
import org.spile.api.SpileException;
import org.spile.api.storage.Delivery;
import org.spile.api.storage.Fragment;
import org.spile.api.storage.Load;
import org.spile.api.storage.Receipt;

/**
 * The file commit: intent, stage, receipt, publish, retire. Every step can be repeated, so recovery is the same
 * code: forward where there is a receipt, and back where there is none.
 */
final class FileLoad implements Load {
    private final TableFolder folder;
    private final TableLock lock;
    private final Ledger ledger;
    private final List<Receipt> receipts = new ArrayList<>();

    private FileLoad(TableFolder folder, TableLock lock) throws IOException {
        this.folder = folder;
        this.lock = lock;
        ledger = new Ledger(folder);
        recover();
        ledger.live().forEach(entry -> receipts.add(entry.receipt()));
    }

    static FileLoad begin(TableFolder folder) throws IOException {
        TableLock lock = TableLock.acquire(folder);
        try {
            return new FileLoad(folder, lock);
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
        } catch (IOException e) {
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
    public void abort(long request) {
        try {
            rollBack(request);
        } catch (IOException e) {
            throw folder.failure("discard request " + request + " of", e);
        }
    }

    /** Newest first, so that a crash leaves a state that the table has had before. */
    void retireAll() throws IOException {
        for (int i = receipts.size() - 1; i >= 0; i--) {
            retire(receipts.remove(i).request());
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
            for (Fragment.Part file : entry.files()) {
                // One that is not staged any more has been published, and a consumer may have taken it since.
                String staged = folder.staged(entry.receipt().request(), file.name());
                if (folder.store().exists(staged)) {
                    folder.store().move(staged, folder.published(file.name()));
                }
            }
        }
        for (Ledger.Entry entry : entries) {
            for (long replaced : entry.receipt().replaces()) {
                retire(replaced);
            }
            folder.store().deleteTree(folder.staging(entry.receipt().request()));
            ledger.remove(entry.receipt().request(), Ledger.INTENT);
        }
    }

    private void rollBack(long request) throws IOException {
        if (ledger.has(request, Ledger.RECEIPT)) {
            ledger.remove(request, Ledger.RECEIPT);
        }
        folder.store().deleteTree(folder.staging(request));
        ledger.forget(request, Ledger.INTENT);
    }

    private void retire(long request) throws IOException {
        if (ledger.has(request, Ledger.RECEIPT)) {
            ledger.change(request, Ledger.RECEIPT, Ledger.RETIRED);
        }
        if (ledger.has(request, Ledger.RETIRED)) {
            // In reverse order a file comes before the partition folders that it may leave empty.
            Set<String> paths = new TreeSet<>(Comparator.<String>reverseOrder());
            for (Fragment.Part file : ledger.read(request, Ledger.RETIRED).files()) {
                for (String path = folder.published(file.name());
                        !path.equals(folder.data());
                        path = path.substring(0, path.lastIndexOf('/'))) {
                    paths.add(path);
                }
            }
            for (String path : paths) {
                folder.store().delete(path);
            }
            ledger.forget(request, Ledger.RETIRED);
        }
    }
}
