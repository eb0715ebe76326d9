package org.spile.jdbc;

import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import org.spile.api.data.BatchReader;
import org.spile.api.source.Query;
import org.spile.api.source.Split;

/** A part of a table, as a further condition on its query. */
interface SqlSplit extends Split {
    default void begin(Database database) throws SQLException {}

    void restrict(Database database, Sql sql, Relation relation);

    /** A reader that is faster than a result set, if there is one for these fields. */
    default Optional<BatchReader> bulkReader(Database database, Query query, Sql select, List<Relation.Field> fields)
            throws SQLException {
        return Optional.empty();
    }
}
