package org.spile.jdbc;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collection;
import java.util.Enumeration;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.Nullable;
import org.spile.api.data.Column;
import org.spile.api.data.Fingerprints;
import org.spile.api.data.Type;

/** The deltas' memories of a table's requests, in pieces of text in a table beside it. Nothing here commits unless it says so. */
record SqlMemories(Database database, SqlNames names) {
    private static final String TABLE = "spile_memories";
    private static final int PIECE_BYTES = 1 << 16;

    /** Commits, so it goes before the request's transaction. */
    void prepare() throws SQLException {
        if (!names.exists(TABLE)) {
            database.execute(database.sql()
                    .add("CREATE TABLE IF NOT EXISTS ")
                    .add(names.table(TABLE))
                    .add(" (table_name VARCHAR(100), request BIGINT, piece INTEGER, content "
                            + database.targetDialect().sqlType(Column.of("", Type.STRING))
                            + " NOT NULL, PRIMARY KEY (table_name, request, piece))"
                            + database.targetDialect().tableSuffix()));
            database.connection().commit();
        }
    }

    void write(long request, Fingerprints memory) throws IOException {
        memory.writeTo(new OutputStream() {
            private int piece;

            @Override
            public void write(int one) {
                write(new byte[] {(byte) one}, 0, 1);
            }

            @Override
            public void write(byte @Nullable [] bytes, int from, int length) {
                for (int start = from; start < from + length; start += PIECE_BYTES) {
                    String text = Base64.getEncoder()
                            .encodeToString(
                                    Arrays.copyOfRange(bytes, start, Math.min(from + length, start + PIECE_BYTES)));
                    database.attempt(
                            "store the delta's memory",
                            () -> database.execute(database.sql()
                                    .add("INSERT INTO ")
                                    .add(names.table(TABLE))
                                    .add(" VALUES (")
                                    .value(names.tableName())
                                    .add(", ")
                                    .value(request)
                                    .add(", ")
                                    .value(piece++)
                                    .add(", ")
                                    .value(text)
                                    .add(")")));
                }
            }
        });
    }

    /** A piece at a time. */
    InputStream read(long request) {
        Iterator<InputStream> pieces = IntStream.iterate(0, piece -> piece + 1)
                .mapToObj(piece -> database.attempt(
                        "read the delta's memory",
                        () -> database.firstRow(
                                whereOwn("SELECT content").add(" AND request = " + request + " AND piece = " + piece))))
                .takeWhile(row -> !row.isEmpty())
                .<InputStream>map(
                        row -> new ByteArrayInputStream(Base64.getDecoder().decode(row.get(0))))
                .iterator();
        return new SequenceInputStream(new Enumeration<InputStream>() {
            @Override
            public boolean hasMoreElements() {
                return pieces.hasNext();
            }

            @Override
            public InputStream nextElement() {
                return pieces.next();
            }
        });
    }

    List<Long> requests() throws SQLException {
        return names.exists(TABLE)
                ? database.rows(whereOwn("SELECT request").add(" AND piece = 0")).stream()
                        .map(row -> Long.valueOf(row.get(0)))
                        .toList()
                : List.of();
    }

    void remove(Collection<Long> requests) throws SQLException {
        for (long request : requests.isEmpty() ? List.<Long>of() : requests()) {
            if (requests.contains(request)) {
                database.execute(whereOwn("DELETE").add(" AND request = " + request));
            }
        }
    }

    private Sql whereOwn(String verb) {
        return database.sql()
                .add(verb + " FROM ")
                .add(names.table(TABLE))
                .add(" WHERE table_name = ")
                .value(names.tableName());
    }
}
