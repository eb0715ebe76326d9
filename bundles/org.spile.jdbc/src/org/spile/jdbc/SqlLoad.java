package org.spile.jdbc;

import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.spile.api.Options;
import org.spile.api.SpileException;
import org.spile.api.data.Batch;
import org.spile.api.data.BatchReader;
import org.spile.api.data.Column;
import org.spile.api.data.Fingerprints;
import org.spile.api.storage.Delivery;
import org.spile.api.storage.Fragment;
import org.spile.api.storage.Holders;
import org.spile.api.storage.Load;
import org.spile.api.storage.Receipt;
import org.spile.api.storage.TableSpec;

/** The commit on a database: staged rows, the removal of what they replace, and the receipt, in one transaction. */
final class SqlLoad implements Load {
    private final Supplier<SqlTable> reconnect;
    private final String holder = Holders.begin();
    private final List<Receipt> receipts = new ArrayList<>();
    private final String name;
    private SqlTable table;
    private Optional<SqlTable> spare = Optional.empty();

    /** @param reconnect for cleaning up after a cancel or an outage has broken the table's connection */
    SqlLoad(SqlTable table, Supplier<SqlTable> reconnect) throws SQLException {
        this.table = table;
        this.reconnect = reconnect;
        name = table.spec().name();
        String before = table.books().holder();
        if (!before.isEmpty() && !Holders.isStale(before) || !table.books().changeHolder(before, holder)) {
            Holders.end(holder);
            throw Holders.busy(name, table.books().holder());
        }
        try {
            table.commit();
            dropStaging(table.names().stagingPrefix());
            receipts.addAll(table.books().receipts());
            table.commit();
        } catch (SQLException | RuntimeException e) {
            close();
            throw e;
        }
    }

    @Override
    public List<Receipt> receipts() {
        return List.copyOf(receipts);
    }

    @Override
    public long reserve() {
        return working().database().attempt("begin a request for " + name, () -> {
            requireHeld();
            long request = table.books().nextNumber();
            table.commit();
            return request;
        });
    }

    @Override
    public void commit(List<Delivery> deliveries) {
        Database database = working().database();
        try {
            database.attempt("load " + name, () -> {
                if (deliveries.stream().anyMatch(delivery -> delivery.memory().isPresent())) {
                    table.memories().prepare();
                }
                return apply(deliveries);
            });
        } catch (SpileException e) {
            // Nothing was committed, which is why the staged rows can go now.
            Database.quietly(database.connection()::rollback);
            Database.quietly(() ->
                    deliveries.forEach(delivery -> abort(delivery.receipt().request())));
            throw e;
        }
        try {
            table.commit();
        } catch (SQLException e) {
            throw SpileException.failed(
                    "The commit to table " + name + " may or may not have arrived",
                    e,
                    "It did so whole or not at all; the next run settles it.");
        }
        database.makeDurable();
        for (Delivery delivery : deliveries) {
            receipts.removeIf(old -> delivery.receipt().replaces().contains(old.request()));
            receipts.add(delivery.receipt());
            // What cannot be dropped now is dropped by the next run.
            Database.quietly(() -> abort(delivery.receipt().request()));
        }
    }

    @Override
    public void remove(List<Long> requests) {
        working().database().attempt("remove rows from " + name, () -> {
            requireHeld();
            delete(requests);
            table.commit();
            return receipts.removeIf(receipt -> requests.contains(receipt.request()));
        });
    }

    @Override
    public void recall(long request, Fingerprints into) {
        try {
            into.addFrom(working().memories().read(request));
        } catch (IOException e) {
            throw SpileException.failed(
                    "Cannot read the delta's memory of request " + request + " of table " + name,
                    e,
                    "Restore it, or run with --replace.");
        }
    }

    @Override
    public List<Long> memories() {
        return working().database().attempt("read " + name, table.memories()::requests);
    }

    @Override
    public void forgetMemories(List<Long> requests) {
        working().database().attempt("tidy up " + name, () -> {
            table.memories().remove(requests);
            table.commit();
            return true;
        });
    }

    @Override
    public long removeKeys(BatchReader keys, long before) {
        Database database = working().database();
        SqlNames names = table.names();
        List<Column> key = table.spec().key();
        var onlyKeys = new SqlTable(database, new TableSpec(name, key, List.of(), Options.NONE), names, table.books());
        try (var writer = new StagingWriter(onlyKeys, 0)) {
            for (Batch batch = keys.next(); batch != null; batch = keys.next()) {
                writer.write(batch);
            }
            Sql staging = names.table(writer.finish().parts().get(0).name());
            return database.attempt("remove rows from " + name, () -> {
                requireHeld();
                long removed = database.execute(database.targetDialect()
                        .deleteMatching(
                                database.sql(),
                                names.table(),
                                staging,
                                Column.names(key).stream().map(names::folded).toList())
                        .add(" AND ")
                        .add(names.column(TableSpec.REQUEST))
                        .add(" < ")
                        .value(TableSpec.requestId(before)));
                table.commit();
                dropStaging(names.stagingPrefix(0));
                return removed;
            });
        }
    }

    @Override
    public void abort(long request) {
        working()
                .database()
                .attempt(
                        "discard the staged rows of " + name,
                        () -> dropStaging(table.names().stagingPrefix(request)));
    }

    @Override
    public void close() {
        try {
            working().database().attempt("release the lock of " + name, () -> {
                table.database().connection().rollback();
                table.books().changeHolder(holder, "");
                table.commit();
                return true;
            });
        } finally {
            Holders.end(holder);
            spare.ifPresent(SqlTable::close);
        }
    }

    private boolean apply(List<Delivery> deliveries) throws SQLException {
        requireHeld();
        delete(deliveries.stream()
                .flatMap(delivery -> delivery.receipt().replaces().stream())
                .distinct()
                .toList());
        for (Delivery delivery : deliveries) {
            for (Fragment.Part part : delivery.parts()) {
                move(part);
            }
            table.books().add(delivery.receipt());
            try {
                if (delivery.memory().isPresent()) {
                    table.memories()
                            .write(
                                    delivery.receipt().request(),
                                    delivery.memory().get());
                }
            } catch (IOException e) {
                throw new SQLException(e);
            }
        }
        return true;
    }

    private void delete(List<Long> replaced) throws SQLException {
        Database database = table.database();
        if (!replaced.isEmpty()) {
            Sql delete = database.sql()
                    .add("DELETE FROM ")
                    .add(table.names().table())
                    .add(" WHERE ")
                    .add(table.names().column(TableSpec.REQUEST))
                    .add(" IN (");
            database.execute(
                    delete.each(replaced, ", ", request -> delete.add("'" + TableSpec.requestId(request) + "'"))
                            .add(")"));
        }
        for (long request : replaced) {
            table.books().remove(request);
        }
        table.memories().remove(replaced);
    }

    private void move(Fragment.Part part) throws SQLException {
        Database database = table.database();
        TableSpec spec = table.spec();
        SqlNames names = table.names();
        Sql staging = names.table(part.name());
        Sql insert = database.sql()
                .add("INSERT INTO ")
                .add(names.table())
                .add(" (")
                .add(names.columns(spec.columns()))
                .add(") SELECT ")
                .add(names.columns(spec.columns()))
                .add(" FROM ")
                .add(staging);
        long flagged = 0;
        if (spec.isUpdating()) {
            database.execute(database.targetDialect()
                    .deleteMatching(
                            database.sql(),
                            names.table(),
                            staging,
                            Column.names(spec.key()).stream().map(names::folded).toList()));
        }
        if (spec.isUpdating() && spec.hasDeletionFlag()) {
            Sql isFlagged = database.sql()
                    .add("COALESCE(")
                    .add(names.column(TableSpec.DELETION_FLAG))
                    .add(", '') IN ('" + String.join("', '", TableSpec.DELETED) + "')");
            flagged = Long.parseLong(database.firstRow(database.sql()
                            .add("SELECT COUNT(*) FROM ")
                            .add(staging)
                            .add(" WHERE ")
                            .add(isFlagged))
                    .get(0));
            insert.add(" WHERE NOT (").add(isFlagged).add(")");
        }
        // A restart of the server empties a staging table that is not logged.
        if (database.execute(insert) + flagged != part.rows()) {
            throw SpileException.failed("The staging table " + part.name()
                    + " has lost rows, so nothing was committed to " + name + ". Run again.");
        }
    }

    private boolean dropStaging(String prefix) throws SQLException {
        for (String staging : table.names().schema().namesStartingWith(prefix)) {
            table.database().execute(table.drop(staging));
            table.commit();
        }
        return true;
    }

    private void requireHeld() throws SQLException {
        if (!table.books().changeHolder(holder, holder)) {
            throw Holders.lost(name);
        }
    }

    private SqlTable working() {
        if (!table.database().isUsable()) {
            spare.ifPresent(SqlTable::close);
            table = reconnect.get();
            spare = Optional.of(table);
        }
        return table;
    }
}
