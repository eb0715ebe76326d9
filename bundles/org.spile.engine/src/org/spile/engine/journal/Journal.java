package org.spile.engine.journal;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.spile.api.ProcessId;
import org.spile.api.SpileException;
import org.spile.api.storage.Receipt;
import org.spile.model.workspace.Key;
import org.spile.model.workspace.ObjectKind;
import org.spile.model.workspace.Workspace;

/** Reads and writes the history of requests. */
public final class Journal implements AutoCloseable {
    private static final String STAMP = "journal.changed";

    private final Workspace workspace;
    private final JournalDatabase database;

    public Journal(Workspace workspace) {
        this.workspace = workspace;
        database = new JournalDatabase(workspace);
    }

    /** Changes with every write, so that a watcher need not open the database to know. */
    public static String stamp(Workspace workspace) {
        return Workspace.stamp(workspace.local(STAMP));
    }

    public static Path logOf(Workspace workspace, Request request) {
        return workspace.local("logs").resolve(request.extractor()).resolve(request.id() + ".log");
    }

    /** @param extractor empty for all */
    public List<Request> newest(String extractor, int limit) {
        return extractor.isEmpty()
                ? query("SELECT * FROM requests ORDER BY started DESC LIMIT ?", limit)
                : query("SELECT * FROM requests WHERE extractor = ? ORDER BY started DESC LIMIT ?", extractor, limit);
    }

    public List<Request> newestOfEachVariant(String extractor) {
        return query(
                "SELECT * FROM requests WHERE extractor = ? QUALIFY ROW_NUMBER() OVER (PARTITION BY variant ORDER BY started DESC) = 1",
                extractor);
    }

    public void takenBack(String extractor, String location, long number) {
        update(
                "UPDATE requests SET status = 'TAKEN_BACK', changed = ? WHERE extractor = ? AND location = ? AND request = ?",
                System.currentTimeMillis(),
                extractor,
                location,
                number);
    }

    /** An extractor's or a variant's history follows its name. */
    public void rename(Key old, Key next) {
        if (database.exists() && old.kind() == ObjectKind.VARIANT) {
            update(
                    "UPDATE requests SET variant = ?, changed = ? WHERE extractor = ? AND variant = ?",
                    next.simpleName(),
                    System.currentTimeMillis(),
                    old.extractor().name(),
                    old.simpleName());
        } else if (database.exists() && old.kind() == ObjectKind.EXTRACTOR) {
            update(
                    "UPDATE requests SET extractor = ?, changed = ? WHERE extractor = ?",
                    next.name(),
                    System.currentTimeMillis(),
                    old.name());
            Path logs = workspace.local("logs");
            try {
                Files.createDirectories(logs.resolve(next.name()));
                for (File log : Objects.requireNonNullElse(
                        logs.resolve(old.name()).toFile().listFiles(), new File[0])) {
                    Files.move(
                            log.toPath(),
                            logs.resolve(next.name()).resolve(log.getName()),
                            StandardCopyOption.REPLACE_EXISTING);
                }
            } catch (IOException e) {
                throw SpileException.failed("Cannot move the logs of " + old, e, "It is renamed all the same.");
            }
        }
    }

    /** For keeping a copy current: what was written since then, and what seems to run but may have died. */
    public List<Request> changedSince(Instant time) {
        return query(
                "SELECT * FROM requests WHERE changed >= ? UNION ALL SELECT * FROM requests WHERE status IN ('RUNNING', 'WAITING')",
                time.toEpochMilli());
    }

    void write(Request request) {
        Request.Counts counts = request.counts();
        update(
                "MERGE INTO requests VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                request.id(),
                request.extractor(),
                request.variant(),
                request.number(),
                request.status().name(),
                request.started().toEpochMilli(),
                request.duration().toMillis(),
                counts.read(),
                counts.written(),
                counts.bytes(),
                counts.files(),
                request.location(),
                request.message(),
                ProcessId.current().toString(),
                System.currentTimeMillis());
    }

    /** The target has the last word: a request that died after its commit point is done. */
    void settle(String extractor, String location, List<Receipt> receipts) {
        for (Request request : query(
                "SELECT * FROM requests WHERE extractor = ? AND location = ? AND status IN ('RUNNING', 'FAILED', 'CANCELLED')",
                extractor,
                location)) {
            receipts.stream()
                    .filter(receipt -> receipt.request() == request.number())
                    .findFirst()
                    .ifPresent(receipt -> update(
                            "UPDATE requests SET status = 'DONE', rows_read = ?, rows_written = ?, changed = ?, message = 'Completed by the next run.' WHERE id = ?",
                            receipt.rowsRead(),
                            receipt.rowsWritten(),
                            System.currentTimeMillis(),
                            request.id()));
        }
    }

    @Override
    public void close() {
        database.close();
    }

    private void update(String sql, Object... values) {
        database.run(connection -> {
            try (PreparedStatement statement = prepare(connection, sql, values)) {
                return statement.executeUpdate();
            }
        });
        try {
            Files.writeString(workspace.local(STAMP), Instant.now().toString());
        } catch (IOException e) {
            throw SpileException.failed(
                    "Cannot write to " + workspace.local(""), e, "Check that the disk is not full.");
        }
    }

    private List<Request> query(String sql, Object... values) {
        if (!database.exists()) {
            return List.of();
        }
        return database.run(connection -> {
            List<Request> requests = new ArrayList<>();
            try (PreparedStatement statement = prepare(connection, sql, values);
                    ResultSet rows = statement.executeQuery()) {
                while (rows.next()) {
                    requests.add(read(rows));
                }
            }
            return requests;
        });
    }

    private static PreparedStatement prepare(Connection connection, String sql, Object... values) throws SQLException {
        PreparedStatement statement = connection.prepareStatement(sql);
        for (int i = 0; i < values.length; i++) {
            statement.setObject(i + 1, values[i]);
        }
        return statement;
    }

    private static Request read(ResultSet row) throws SQLException {
        var status = Request.Status.valueOf(row.getString("status"));
        if (status.isLive()
                && ProcessId.parse(row.getString("process"))
                        .filter(ProcessId::isKnownDead)
                        .isPresent()) {
            status = Request.Status.INTERRUPTED;
        }
        var counts = new Request.Counts(
                row.getLong("rows_read"), row.getLong("rows_written"), row.getLong("bytes"), row.getInt("files"));
        return new Request(
                row.getString("id"),
                row.getString("extractor"),
                row.getString("variant"),
                row.getLong("request"),
                status,
                Instant.ofEpochMilli(row.getLong("started")),
                Duration.ofMillis(row.getLong("millis")),
                counts,
                row.getString("location"),
                row.getString("message"));
    }
}
