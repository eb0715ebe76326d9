package org.spile.jdbc;

import java.sql.SQLException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.spile.api.data.Column;
import org.spile.api.data.Type;
import org.spile.api.storage.Layout;
import org.spile.api.storage.Receipt;
import org.spile.api.storage.StoredJson;

/** A table's lock, numbers, layout and receipts, in two tables beside it. Nothing here commits unless it says so. */
final class SqlBooks {
    private static final String TABLES = "spile_tables";
    private static final String RECEIPTS = "spile_receipts";

    private final Database database;
    private final SqlNames names;

    SqlBooks(Database database, SqlNames names) {
        this.database = database;
        this.names = names;
    }

    Optional<Layout> layout() throws SQLException {
        return names.exists(TABLES)
                ? own("layout", TABLES).stream()
                        .findFirst()
                        .map(json -> StoredJson.read(
                                json, Layout.class, "The layout of " + names.tableName() + " in " + TABLES))
                : Optional.empty();
    }

    List<Receipt> receipts() throws SQLException {
        return own("receipt", RECEIPTS).stream()
                .map(json ->
                        StoredJson.read(json, Receipt.class, "A receipt of " + names.tableName() + " in " + RECEIPTS))
                .sorted(Comparator.comparingLong(Receipt::request))
                .toList();
    }

    /** Commits. */
    void register(Layout layout) throws SQLException {
        TargetDialect dialect = database.targetDialect();
        String text = dialect.sqlType(Column.of("", Type.STRING));
        // The receipts first: that the other table exists says that both do.
        create(
                RECEIPTS,
                "table_name VARCHAR(100), request BIGINT, receipt " + text
                        + " NOT NULL, PRIMARY KEY (table_name, request)");
        create(
                TABLES,
                "table_name VARCHAR(100) PRIMARY KEY, layout " + text
                        + " NOT NULL, last_request BIGINT NOT NULL, holder VARCHAR(400) NOT NULL");
        database.execute(database.sql()
                .add("INSERT INTO ")
                .add(names.table(TABLES))
                .add(" VALUES (")
                .value(names.tableName())
                .add(", ")
                .value(StoredJson.write(layout))
                .add(", 0, '')"));
        database.connection().commit();
    }

    void setLayout(Layout layout) throws SQLException {
        database.execute(whereOwn(set("layout = ").value(StoredJson.write(layout))));
    }

    /** Empty if the table is free. */
    String holder() throws SQLException {
        return own("holder", TABLES).stream().findFirst().orElse("");
    }

    /** False if the holder is another. True also locks the row until the transaction ends, so no takeover can pass a commit. */
    boolean changeHolder(String from, String to) throws SQLException {
        return database.execute(whereOwn(set("holder = ").value(to))
                        .add(" AND holder = ")
                        .value(from))
                == 1;
    }

    long nextNumber() throws SQLException {
        database.execute(whereOwn(set("last_request = last_request + 1")));
        return Long.parseLong(own("last_request", TABLES).get(0));
    }

    void add(Receipt receipt) throws SQLException {
        database.execute(database.sql()
                .add("INSERT INTO ")
                .add(names.table(RECEIPTS))
                .add(" VALUES (")
                .value(names.tableName())
                .add(", ")
                .value(receipt.request())
                .add(", ")
                .value(StoredJson.write(receipt))
                .add(")"));
    }

    void remove(long request) throws SQLException {
        database.execute(delete(RECEIPTS).add(" AND request = ").value(request));
    }

    void removeReceipts() throws SQLException {
        database.execute(delete(RECEIPTS));
        var memories = new SqlMemories(database, names);
        memories.remove(memories.requests());
    }

    void unregister() throws SQLException {
        database.execute(delete(TABLES));
    }

    private void create(String table, String columns) throws SQLException {
        if (!names.exists(table)) {
            database.execute(database.sql()
                    .add("CREATE TABLE IF NOT EXISTS ")
                    .add(names.table(table))
                    .add(" (" + columns + ")" + database.targetDialect().tableSuffix()));
        }
    }

    private List<String> own(String column, String table) throws SQLException {
        return database
                .rows(whereOwn(database.sql().add("SELECT " + column + " FROM ").add(names.table(table))))
                .stream()
                .map(row -> row.get(0))
                .toList();
    }

    private Sql set(String assignment) {
        return database.sql().add("UPDATE ").add(names.table(TABLES)).add(" SET " + assignment);
    }

    private Sql delete(String table) {
        return whereOwn(database.sql().add("DELETE FROM ").add(names.table(table)));
    }

    private Sql whereOwn(Sql sql) {
        return sql.add(" WHERE table_name = ").value(names.tableName());
    }
}
