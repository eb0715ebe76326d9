package org.spile.storage.hive;

import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import org.spile.api.data.Batch;
import org.spile.api.data.BatchReader;
import org.spile.api.data.Column;
import org.spile.api.data.ColumnVector;
import org.spile.api.data.LongVector;
import org.spile.api.data.MisfitException;
import org.spile.api.data.Shape;
import org.spile.api.data.Values;
import org.spile.api.storage.Activation;
import org.spile.api.storage.Fragment;
import org.spile.api.storage.Holders;
import org.spile.api.storage.Load;
import org.spile.api.storage.SplitWriter;
import org.spile.api.storage.TableSpec;
import org.spile.api.storage.Target;
import org.spile.files.FileTarget;
import org.spile.jdbc.HiveCatalog;

/** The file commit, with a catalog that follows it. */
record HiveTarget(FileTarget files, HiveCatalog catalog, TableSpec table, boolean impala) implements Target {
    /** Impala reads an earlier timestamp as NULL. */
    private static final long FIRST_IMPALA_MICROS = LocalDate.of(1400, 1, 1).toEpochDay() * 86_400_000_000L;

    @Override
    public String location() {
        return catalog.tableName() + " over " + files.location();
    }

    @Override
    public Activation plan() {
        Activation ofFiles = files.plan();
        return new Activation(
                catalog.plan().stream().map(step -> step + ";").toList(), ofFiles.losses(), ofFiles.rows());
    }

    /** The files first: they say whether anything would be lost. */
    @Override
    public void activate() {
        catalog.plan();
        files.activate();
        catalog.activate();
    }

    @Override
    public void drop() {
        files.drop();
        catalog.drop();
    }

    @Override
    public void erase() {
        catalog.drop();
        files.erase();
    }

    @Override
    public Load lock() {
        if (!catalog.isThere()) {
            throw Holders.notAsActivated(table.name(), location());
        }
        return files.lock();
    }

    @Override
    public List<String> unlock() {
        return files.unlock();
    }

    @Override
    public SplitWriter write(long request, int packageSize) {
        SplitWriter writer = files.write(request, packageSize);
        return new SplitWriter() {
            @Override
            public void write(Batch batch) {
                IntStream.range(0, table.columns().size())
                        .forEach(column -> requireReadable(
                                batch.column(column), table.columns().get(column)));
                writer.write(batch);
            }

            @Override
            public Fragment finish() {
                return writer.finish();
            }

            @Override
            public void close() {
                writer.close();
            }
        };
    }

    @Override
    public BatchReader read() {
        return catalog.read();
    }

    @Override
    public void close() {
        try (catalog) {
            files.close();
        }
    }

    private void requireReadable(ColumnVector values, Column column) {
        boolean namesFolders =
                column.type().shape() == Shape.TEXT && table.partitioning().contains(column.name());
        for (int row = 0; namesFolders && values.hasNulls() && row < values.size(); row++) {
            if (values.isNull(row)) {
                throw new MisfitException(
                        row,
                        column.name(),
                        null,
                        "cannot name a partition, because Hive would read it back as a text. Partition by another field");
            }
        }
        for (int row = 0; impala && column.type().shape() == Shape.TIMESTAMP && row < values.size(); row++) {
            if (((LongVector) values).get(row) < FIRST_IMPALA_MICROS) {
                throw new MisfitException(
                        row,
                        column.name(),
                        String.valueOf(Values.text(values, row)),
                        "lies before the year 1400, where Impala's timestamps begin. Give the field a text type");
            }
        }
    }
}
