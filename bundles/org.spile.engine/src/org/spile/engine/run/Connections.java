package org.spile.engine.run;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.apache.commons.io.IOUtils;
import org.spile.api.Cancellation;
import org.spile.api.SpileException;
import org.spile.engine.Monitor;
import org.spile.model.workspace.Workspace;

/** A run's share of the connections that a source allows to all runs of this workspace. Each is a lock on a file, which ends with its process. */
final class Connections implements AutoCloseable {
    record Demand(int fewest, int most) {
        static final Demand ON_SPARK = new Demand(2, Integer.MAX_VALUE);

        /** @param parallel how many variants are to run at a time; 0 if nobody has said */
        static Demand here(int parallel) {
            return new Demand(1, Math.max(parallel, Runtime.getRuntime().availableProcessors()));
        }
    }

    private static final long PAUSE_MILLIS = 200;

    /** Closing any channel on a file frees this process's lock on it, so one that is held here is never opened again. */
    private static final Set<Path> HELD_HERE = ConcurrentHashMap.newKeySet();

    private final Map<Path, FileChannel> held = new HashMap<>();

    /** Takes as many as are free, up to the most that are wanted. Waits, holding none, while too few are. */
    Connections(
            Workspace workspace,
            String source,
            int allowed,
            Demand demand,
            Monitor monitor,
            Cancellation cancellation) {
        try {
            Path folder = Files.createDirectories(workspace.prepareLocal("connections"))
                    .toRealPath();
            for (int round = 0; held.size() < demand.fewest(); round++) {
                close();
                cancellation.check();
                if (round == 1) {
                    monitor.phase("Waiting for a connection to " + source + ", which allows " + allowed);
                }
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(round == 0 ? 0 : PAUSE_MILLIS));
                for (int number = 1; number <= allowed && held.size() < demand.most(); number++) {
                    tryToTake(folder.resolve(source + "." + number));
                }
            }
        } catch (IOException e) {
            close();
            throw SpileException.failed(
                    "Cannot count the connections to " + source,
                    e,
                    "Check that " + workspace.local("") + " is writable.");
        }
    }

    int count() {
        return held.size();
    }

    @Override
    public void close() {
        held.forEach((file, channel) -> {
            IOUtils.closeQuietly(channel);
            HELD_HERE.remove(file);
        });
        held.clear();
    }

    private void tryToTake(Path file) throws IOException {
        if (HELD_HERE.add(file)) {
            FileChannel channel = null;
            try {
                channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
                if (channel.tryLock() != null) {
                    held.put(file, channel);
                }
            } finally {
                if (!held.containsKey(file)) {
                    IOUtils.closeQuietly(channel);
                    HELD_HERE.remove(file);
                }
            }
        }
    }
}
