package org.spile.jdbc;

import java.sql.SQLException;
import org.spile.api.data.Batch;

/** A database's fastest way in. */
interface BulkLoader {
    /** Gives the bytes that were sent, or an estimate. */
    long load(Batch batch) throws SQLException;

    default void finish() throws SQLException {}
}
