package org.spile.jdbc;

import java.sql.SQLException;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyIn;
import org.spile.api.data.Batch;
import org.spile.api.data.ByteBuilder;
import org.spile.api.data.TabText;

/** Loads by COPY. */
final class PostgresCopyIn implements BulkLoader {
    private final CopyIn copy;
    private final ByteBuilder text = new ByteBuilder();

    PostgresCopyIn(Database database, Sql table) throws SQLException {
        copy = database.connection().unwrap(PGConnection.class).getCopyAPI().copyIn("COPY " + table + " FROM STDIN");
    }

    @Override
    public long load(Batch batch) throws SQLException {
        text.clear();
        TabText.write(batch, 0, batch.size(), text);
        copy.writeToCopy(text.data(), 0, text.size());
        return text.size();
    }

    @Override
    public void finish() throws SQLException {
        copy.endCopy();
    }
}
