package org.spile.engine.journal;

import java.io.IOException;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Properties;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.eclipse.jdt.annotation.Nullable;
import org.spile.api.SpileException;
import org.spile.jdbc.Database;
import org.spile.jdbc.Drivers;
import org.spile.model.workspace.Workspace;

/**
 * The journal's H2 database. The first process to open it serves it to the others on loopback; when that one ends
 * or dies, the next statement of another takes over.
 */
final class JournalDatabase implements AutoCloseable {
    private static final int ATTEMPTS = 6;
    private static final int FORMAT_VERSION = 1;

    /** Must be safe to repeat. */
    interface Work<T> {
        T run(Connection connection) throws SQLException;
    }

    private final Workspace workspace;
    private @Nullable Connection connection;

    JournalDatabase(Workspace workspace) {
        this.workspace = workspace;
    }

    boolean exists() {
        return Files.exists(workspace.local("journal.mv.db"));
    }

    synchronized <T> T run(Work<T> work) {
        for (int attempt = 1; ; attempt++) {
            try {
                return Turns.take(workspace, () -> work.run(connect()));
            } catch (SQLException | IOException e) {
                close();
                if (attempt == ATTEMPTS) {
                    throw SpileException.failed(
                            "Cannot use the journal " + workspace.local("journal.mv.db"),
                            e,
                            "It holds only history; if it is damaged, move it away.");
                }
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(
                        ThreadLocalRandom.current().nextInt(100 * attempt)));
            }
        }
    }

    @Override
    public synchronized void close() {
        if (connection != null) {
            try {
                Turns.take(workspace, () -> {
                    disconnect();
                    return true;
                });
            } catch (SQLException | IOException noTurn) {
                disconnect();
            }
        }
    }

    private void disconnect() {
        Connection open = connection;
        connection = null;
        if (open != null) {
            Database.quietly(open);
        }
    }

    private Connection connect() throws SQLException {
        Connection open = connection;
        if (open == null) {
            String path = workspace.prepareLocal("journal").toString();
            if (path.contains(";")) {
                throw new SQLException("H2 cannot open a path with a semicolon in it");
            }
            open = Drivers.h2()
                    .connect(
                            "jdbc:h2:" + path
                                    + ";AUTO_SERVER=TRUE;WRITE_DELAY=0;MAX_COMPACT_TIME=20;TRACE_LEVEL_FILE=0",
                            new Properties());
            connection = open;
            createSchema(open);
        }
        return open;
    }

    private void createSchema(Connection open) throws SQLException {
        try (Statement statement = open.createStatement()) {
            statement.execute(
                    "CREATE TABLE IF NOT EXISTS format (version INT PRIMARY KEY) AS SELECT " + FORMAT_VERSION);
            try (ResultSet newer = statement.executeQuery("SELECT 1 FROM format WHERE version > " + FORMAT_VERSION)) {
                if (newer.next()) {
                    disconnect();
                    throw SpileException.failed(
                            "The journal in " + workspace.local("") + " was written by a newer Spile. Upgrade.");
                }
            }
            statement.execute("""
                    CREATE TABLE IF NOT EXISTS requests (
                        id VARCHAR PRIMARY KEY, extractor VARCHAR, variant VARCHAR, request BIGINT, status VARCHAR,
                        started BIGINT, millis BIGINT, rows_read BIGINT, rows_written BIGINT, bytes BIGINT, files INT,
                        location VARCHAR, message VARCHAR, process VARCHAR, changed BIGINT);
                    CREATE INDEX IF NOT EXISTS by_change ON requests (changed);
                    CREATE INDEX IF NOT EXISTS by_status ON requests (status);
                    CREATE INDEX IF NOT EXISTS newest ON requests (started DESC);
                    CREATE INDEX IF NOT EXISTS by_extractor ON requests (extractor, started DESC)""");
        }
    }
}
