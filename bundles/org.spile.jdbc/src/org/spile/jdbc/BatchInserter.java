package org.spile.jdbc;

import java.sql.PreparedStatement;
import java.sql.SQLException;
import org.spile.api.data.Batch;
import org.spile.api.data.Values;

/** Loads by JDBC batches, which MariaDB's driver sends as one bulk command. */
final class BatchInserter implements BulkLoader {
    private final PreparedStatement insert;

    BatchInserter(Database database, Sql table, int columns) throws SQLException {
        insert = database.prepare(
                database.sql().add("INSERT INTO ").add(table).add(" VALUES (?" + ", ?".repeat(columns - 1) + ")"));
    }

    @Override
    public long load(Batch batch) throws SQLException {
        for (int row = 0; row < batch.size(); row++) {
            for (int column = 0; column < batch.columns().size(); column++) {
                insert.setObject(column + 1, Values.get(batch.column(column), row));
            }
            insert.addBatch();
        }
        insert.executeBatch();
        // Staged rows are nobody's yet, and one long transaction would pile up undo.
        insert.getConnection().commit();
        return batch.bytes();
    }
}
