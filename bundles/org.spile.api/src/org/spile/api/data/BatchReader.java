package org.spile.api.data;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.eclipse.jdt.annotation.Nullable;

/** A stream of batches. */
public interface BatchReader extends AutoCloseable {
    /** The next rows, never none; null at the end. */
    @Nullable
    Batch next();

    @Override
    void close();

    static BatchReader of(Batch only) {
        Queue<Batch> left = new ArrayDeque<>(only.size() == 0 ? List.of() : List.of(only));
        return new BatchReader() {
            @Override
            public @Nullable Batch next() {
                return left.poll();
            }

            @Override
            public void close() {}
        };
    }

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
