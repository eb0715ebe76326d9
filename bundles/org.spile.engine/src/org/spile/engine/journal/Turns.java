package org.spile.engine.journal;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.spile.model.workspace.Workspace;

/**
 * Lets one process at a time at the journal. H2 makes one that arrives while another opens or closes the database wait
 * for four seconds, and then turns it away.
 */
final class Turns {
    /** A file lock belongs to the whole process, so its threads queue here first. */
    private static final Map<Path, Object> QUEUES = new ConcurrentHashMap<>();

    interface Step<T> {
        T run() throws SQLException;
    }

    private Turns() {}

    static <T> T take(Workspace workspace, Step<T> step) throws SQLException, IOException {
        Path file = workspace.prepareLocal("journal.turn");
        synchronized (QUEUES.computeIfAbsent(workspace.root().toRealPath(), root -> new Object())) {
            try (FileChannel channel = FileChannel.open(file, CREATE, WRITE)) {
                channel.lock();
                return step.run();
            }
        }
    }
}
