package org.spile.api.data;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.jdt.annotation.Nullable;

/** A stream of batches. */
public interface BatchReader extends AutoCloseable {
    /** The next rows, never none; null at the end. */
    @Nullable
    Batch next();

    @Override
    void close();

    /** The first rows as text. */
    default List<List<@Nullable String>> rows(int limit) {
        List<List<@Nullable String>> rows = new ArrayList<>();
        Batch batch;
        while (rows.size() < limit && (batch = next()) != null) {
            for (int row = 0; row < batch.size() && rows.size() < limit; row++) {
                rows.add(batch.row(row));
            }
        }
        return rows;
    }
}
