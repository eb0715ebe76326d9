package org.spile.sap.bw;

import java.util.List;
import java.util.Optional;
import org.spile.api.data.Batch;
import org.spile.api.data.BatchReader;
import org.spile.api.data.CachedLookup;
import org.spile.api.data.Column;
import org.spile.api.data.ColumnVector;
import org.spile.api.data.KeyIndex;
import org.spile.api.data.Shape;
import org.spile.api.data.Values;
import org.spile.api.source.Input;
import org.spile.api.source.Query;
import org.spile.jdbc.Database;
import org.spile.jdbc.Relation;
import org.spile.jdbc.SqlSession;

/**
 * Where the values of a cube's characteristic are.
 *
 * @param column the characteristic's field in the cube
 * @param table its SID table, or a dimension with its SID tables joined
 * @param field the table's field with the value */
record SidTable(Column column, Relation table, String key, String field) {

    /** The characteristic's field while it holds the table's keys. */
    Column asSid() {
        return Column.of(column.name(), table.object().column(key).type());
    }

    /** As the table is now; empty if it is too large, or gives a SID no single value. */
    Optional<CachedLookup> read(Database database) {
        Query query = Query.of(table.object().name(), Input.named(List.of(key, field)))
                .first(2 * CachedLookup.MOST_ROWS);
        Batch rows = Batch.of(List.of(asSid().type(), column.type()));
        var sids = new KeyIndex();
        try (BatchReader reader = SqlSession.over(database, table).read(query)) {
            for (Batch batch = reader.next(); batch != null; batch = reader.next()) {
                for (int row = 0; row < batch.size(); row++) {
                    rows.addRow(batch, row);
                    sids.intern(batch.columns().subList(0, 1), row);
                }
            }
        }
        if (rows.size() == query.limit()
                || sids.size() < rows.size()
                || rows.columns().stream().anyMatch(ColumnVector::hasNulls)) {
            return Optional.empty();
        }
        // 0 means "not assigned" and needs no row. If it has one, that comes first and counts.
        Values.addText(rows.column(0), "0");
        Values.addText(
                rows.column(1),
                column.type().shape() == Shape.TEXT ? column.type().initialValue() : "0");
        return Optional.of(new CachedLookup(rows));
    }
}
