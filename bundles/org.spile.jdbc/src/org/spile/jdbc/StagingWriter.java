package org.spile.jdbc;

import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.spile.api.data.Batch;
import org.spile.api.storage.Fragment;
import org.spile.api.storage.SplitWriter;

/** One attempt at a split: a staging table of its own, filled by the database's bulk path. */
final class StagingWriter implements SplitWriter {
    private final SqlTable table;
    private final String staging;
    private final String what;
    private final BulkLoader loader;
    private long rows;
    private long bytes;
    private boolean finished;

    StagingWriter(SqlTable table, long request) {
        this.table = table;
        Database database = table.database();
        staging = table.names()
                .folded(table.names().stagingPrefix(request)
                        + HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong(), 12));
        what = "stage rows for " + table.spec().name();
        loader = database.attempt(what, () -> {
            database.execute(table.createStaging(staging));
            return database.targetDialect()
                    .bulkLoader(
                            database,
                            table.names().table(staging),
                            table.spec().columns().size());
        });
    }

    @Override
    public void write(Batch batch) {
        TargetDialect dialect = table.database().targetDialect();
        for (int i = 0; i < batch.columns().size(); i++) {
            dialect.requireStorable(
                    batch.column(i), table.spec().columns().get(i).name());
        }
        bytes += table.database().attempt(what, () -> loader.load(batch));
        rows += batch.size();
    }

    @Override
    public Fragment finish() {
        return table.database().attempt(what, () -> {
            loader.finish();
            table.commit();
            finished = true;
            return new Fragment(List.of(new Fragment.Part(staging, rows, bytes)));
        });
    }

    @Override
    public void close() {
        if (!finished) {
            // In the middle of a bulk load, a connection takes no rollback.
            table.database().abort();
        }
    }
}
