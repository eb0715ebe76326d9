package org.spile.sap.bw;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.eclipse.jdt.annotation.Nullable;
import org.spile.api.data.Batch;
import org.spile.api.data.BatchReader;
import org.spile.api.data.CachedLookup;
import org.spile.api.data.ColumnVector;

/** Turns the SIDs in a cube's rows into values, which spares the database a join for each characteristic. */
final class SidReader implements BatchReader {
    private final BatchReader facts;
    private final Map<Integer, CachedLookup> tables;

    /** @param tables by the position of their column */
    SidReader(BatchReader facts, Map<Integer, CachedLookup> tables) {
        this.facts = facts;
        this.tables = tables;
    }

    @Override
    public @Nullable Batch next() {
        Batch batch = facts.next();
        if (batch == null) {
            return null;
        }
        List<ColumnVector> columns = new ArrayList<>(batch.columns());
        tables.forEach(
                (column, table) -> columns.set(column, table.apply(List.of(batch.column(column)), batch.size())));
        return new Batch(columns);
    }

    @Override
    public void close() {
        facts.close();
    }
}
