package org.spile.files;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.spile.api.ProcessId;
import org.spile.api.storage.Holders;

/**
 * Lets one process hold a table. Each contender creates a file named after itself and then looks for others, so
 * the store needs no exclusive create, and a dead holder's file can be removed without a race.
 */
final class TableLock {
    private static final int ATTEMPTS = 4;

    private final TableFolder folder;
    private final String name = Holders.begin();

    private TableLock(TableFolder folder) {
        this.folder = folder;
    }

    static TableLock acquire(TableFolder folder) throws IOException {
        for (int attempt = 1; ; attempt++) {
            var lock = new TableLock(folder);
            Optional<String> rival;
            try {
                folder.touch(lock.path());
                rival = lock.rival();
            } catch (IOException e) {
                Holders.end(lock.name);
                throw e;
            }
            if (rival.isEmpty()) {
                return lock;
            }
            lock.release();
            if (attempt == ATTEMPTS) {
                throw Holders.busy(folder.table(), rival.get());
            }
            // Two that start together both step back; the pause lets one of them win.
            LockSupport.parkNanos(
                    TimeUnit.MILLISECONDS.toNanos(ThreadLocalRandom.current().nextInt(20, 200)));
        }
    }

    static List<String> breakAll(TableFolder folder) throws IOException {
        List<String> holders = folder.store().list(locks(folder));
        for (String holder : holders) {
            folder.store().delete(locks(folder) + "/" + holder);
        }
        return holders.stream().map(Holders::describe).toList();
    }

    void requireHeld() throws IOException {
        if (!folder.store().exists(path())) {
            throw Holders.lost(folder.table());
        }
    }

    void release() throws IOException {
        Holders.end(name);
        folder.store().delete(path());
    }

    private Optional<String> rival() throws IOException {
        for (String other : folder.store().list(locks(folder))) {
            if (Holders.isStale(other)) {
                folder.store().delete(locks(folder) + "/" + other);
            } else if (ProcessId.parse(other).isPresent() && !other.equals(name)) {
                return Optional.of(other);
            }
        }
        return Optional.empty();
    }

    private String path() {
        return locks(folder) + "/" + name;
    }

    private static String locks(TableFolder folder) {
        return folder.books() + "/locks";
    }
}
