package org.spile.jdbc;

import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;
import org.spile.api.ConnectionLost;
import org.spile.api.Endpoint;
import org.spile.api.data.BatchReader;
import org.spile.api.data.BytesVector;
import org.spile.api.data.Column;
import org.spile.api.data.ColumnVector;
import org.spile.api.data.Kind;
import org.spile.api.data.MisfitException;
import org.spile.api.data.Type;
import org.spile.api.source.Query;
import org.spile.api.source.Split;

final class PostgresDialect extends Dialect implements TargetDialect {
    /** 16 MB, below which a second reader gains nothing. */
    private static final long PAGES_PER_SPLIT = 2048;

    /** Earlier versions scan the whole table for a range of pages. */
    private static final int FIRST_WITH_PAGE_RANGES = 14;

    @Override
    Map<String, String> connectionProperties(Database.Use use) {
        return Map.of(
                "ApplicationName", "Spile",
                "binaryTransfer", "false",
                "stringtype", "unspecified",
                "tcpKeepAlive", "true",
                "logServerErrorDetail", "false");
    }

    @Override
    boolean isLoginRefused(SQLException failure) {
        // The driver's own state for "the server wants a password and none was given".
        return super.isLoginRefused(failure) || "08004".equals(failure.getSQLState());
    }

    @Override
    Optional<String> page(long offset, int rows) {
        return limitAndOffset(offset, rows);
    }

    @Override
    String exactly(String text) {
        return "CAST(" + text + " AS text) COLLATE \"C\"";
    }

    @Override
    Optional<TriggerDialect> triggers() {
        return Optional.of(new PostgresTriggers());
    }

    /** JDBC does not promise it, so only the driver that ships is trusted with it. */
    @Override
    boolean hasRawText(Endpoint endpoint) {
        return endpoint.options().text(JdbcOptions.DRIVER).isEmpty();
    }

    @Override
    Type typeOf(ResultSetMetaData columns, int column) throws SQLException {
        return switch (columns.getColumnTypeName(column)) {
            case "timestamptz" -> Type.of(Kind.INSTANT);
            case "money", "bit" -> Type.STRING;
            default -> super.typeOf(columns, column);
        };
    }

    @Override
    public String sqlType(Column column) {
        return TargetDialect.standardType(column.type(), "TEXT");
    }

    @Override
    public String createStaging() {
        return "CREATE UNLOGGED TABLE ";
    }

    /** A scan of a large table would otherwise begin where the last one is, and pages would not follow each other. */
    @Override
    public void prepareForWriting(Database database) throws SQLException {
        database.execute(database.sql().add("SET synchronize_seqscans = off"));
    }

    @Override
    public void requireStorable(ColumnVector values, String field) {
        if (values instanceof BytesVector text) {
            int row = text.rowWith((byte) 0);
            if (row >= 0) {
                throw new MisfitException(
                        row,
                        field,
                        text.string(row),
                        "holds a NUL character, which PostgreSQL cannot store. Correct it in the source, or leave the field out");
            }
        }
    }

    /** The shipped driver's COPY is not to be had from one that the user has named. */
    @Override
    public BulkLoader bulkLoader(Database database, Sql table, int columns) throws SQLException {
        return database.connection().isWrapperFor(org.postgresql.PGConnection.class)
                ? new PostgresCopyIn(database, table)
                : new BatchInserter(database, table, columns);
    }

    @Override
    Optional<List<Split>> splitByStorage(Database database, Relation relation, int readers) throws SQLException {
        if (readers < 2) {
            return Optional.of(List.of(Pages.ALL));
        }
        List<String> sizes = new ArrayList<>();
        for (String table : relation.tables()) {
            sizes.addAll(database.firstRow(database.sql()
                    .add("SELECT pg_relation_size(oid) / current_setting('block_size')::int FROM pg_class")
                    .add(" WHERE relkind IN ('r', 'm') AND has_table_privilege(oid, 'SELECT') AND oid = CAST(")
                    .value(database.sql().table(relation.schema(), table).toString())
                    .add(" AS regclass)")));
        }
        if (sizes.isEmpty()
                || sizes.size() < relation.tables().size()
                || database.connection().getMetaData().getDatabaseMajorVersion() < FIRST_WITH_PAGE_RANGES) {
            return Optional.empty();
        }
        long pages = sizes.stream().mapToLong(Long::parseLong).max().orElseThrow();
        long count = Math.min(readers, pages / PAGES_PER_SPLIT);
        if (count < 2) {
            return Optional.of(List.of(Pages.ALL));
        }
        beginRepeatableRead(database);
        String snapshot = database.firstRow(database.sql().add("SELECT pg_export_snapshot()"))
                .get(0);
        database.holdSnapshot(snapshot);
        return Optional.of(LongStream.range(0, count)
                .<Split>mapToObj(
                        i -> new Pages(snapshot, pages * i / count, i == count - 1 ? -1 : pages * (i + 1) / count))
                .toList());
    }

    @Override
    Optional<String> rowAddress() {
        return Optional.of("ctid");
    }

    private static void beginRepeatableRead(Database database) throws SQLException {
        database.connection().rollback();
        database.execute(database.sql().add("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"));
    }

    /**
     * An update moves a row to another page, so all ranges read in one snapshot.
     *
     * @param snapshot empty for a table that is read whole
     * @param end exclusive; -1 leaves it open
     */
    private record Pages(String snapshot, long start, long end) implements SqlSplit {
        static final Split ALL = new Pages("", 0, -1);

        private Pages {
            if (!snapshot.matches("[0-9A-F-]*")) {
                throw new IllegalArgumentException(snapshot);
            }
        }

        @Override
        public boolean sharesSnapshot() {
            return !snapshot.isEmpty();
        }

        @Override
        public void begin(Database database) throws SQLException {
            if (sharesSnapshot() && !database.holdsSnapshot(snapshot)) {
                beginRepeatableRead(database);
                try {
                    database.execute(database.sql().add("SET TRANSACTION SNAPSHOT '" + snapshot + "'"));
                } catch (SQLException e) {
                    throw new ConnectionLost.WithSnapshot(
                            "Cannot share the snapshot of "
                                    + database.endpoint().label(),
                            e);
                }
            }
        }

        @Override
        public void restrict(Database database, Sql sql, Relation relation) {
            sql.add(start == 0 ? "1 = 1" : Select.ALIAS + ".ctid >= '(" + start + ",0)'::tid");
            if (end >= 0) {
                sql.add(" AND " + Select.ALIAS + ".ctid < '(" + end + ",0)'::tid");
            }
        }

        @Override
        public Optional<BatchReader> bulkReader(Database database, Query query, Sql select, List<Relation.Field> fields)
                throws SQLException {
            return PostgresCopyOut.canRead(database, fields)
                    ? Optional.of(new PostgresCopyOut(database, query, select, fields))
                    : Optional.empty();
        }
    }
}
