package org.spile.jdbc;

import java.sql.SQLException;
import org.spile.api.source.Split;

/** A part of a table, as a further condition on its query. */
interface SqlSplit extends Split {
    default void begin(Database database) throws SQLException {}

    void restrict(Sql sql, Relation relation);

    default void end(Database database) throws SQLException {}
}
