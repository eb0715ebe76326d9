package org.spile.files;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.spile.api.Names;
import org.spile.api.SpileException;
import org.spile.api.data.Batch;
import org.spile.api.data.ByteBuilder;
import org.spile.api.data.BytesIndex;
import org.spile.api.data.Column;
import org.spile.api.data.ColumnVector;
import org.spile.api.data.RowBuckets;
import org.spile.api.data.RowCodec;
import org.spile.api.storage.Fragment;
import org.spile.api.storage.SplitWriter;

/** Sends each row to its partition's files, with one file open however many partitions there are. */
final class PartitionedWriter implements SplitWriter {
    private static final int MOST_PARTITIONS = 10_000;

    private final TableFolder folder;
    private final Partitioning partitioning;
    private final StagedFiles files;
    private final BytesIndex index = new BytesIndex();
    private final ByteBuilder key = new ByteBuilder();
    private final List<String> partitions = new ArrayList<>();
    private final RowBuckets waiting = new RowBuckets();

    PartitionedWriter(TableFolder folder, Partitioning partitioning, StagedFiles files) {
        this.folder = folder;
        this.partitioning = partitioning;
        this.files = files;
    }

    @Override
    public void write(Batch batch) {
        Batch values = partitioning.fileValues(batch);
        List<ColumnVector> keys = partitioning.folderValues(batch);
        if (partitioning.isOneFolderPerRequest()) {
            store(partitions.get(partitionOf(batch, keys, 0)), values);
        } else {
            for (int row = 0; row < batch.size(); row++) {
                waiting.add(partitionOf(batch, keys, row), values, row);
            }
        }
    }

    @Override
    public Fragment finish() {
        Batch batch = Batch.of(Column.types(partitioning.fileColumns()));
        for (int i = 0; i < partitions.size(); i++) {
            String partition = partitions.get(i);
            waiting.drain(i, batch, rows -> store(partition, rows));
        }
        try {
            return files.finish();
        } catch (IOException e) {
            throw folder.failure("write to", e);
        }
    }

    @Override
    public void close() {
        try (waiting) {
            files.abandon();
        } catch (IOException e) {
            throw folder.failure("write to", e);
        }
    }

    private void store(String partition, Batch values) {
        try {
            files.write(partition, values);
        } catch (IOException e) {
            throw folder.failure("write to", e);
        }
    }

    private int partitionOf(Batch batch, List<ColumnVector> keys, int row) {
        key.clear();
        RowCodec.write(keys, row, key);
        int partition = index.intern(key.data(), 0, key.size());
        if (partition == MOST_PARTITIONS) {
            throw SpileException.failed(
                    "Table " + folder.table() + " would get more than " + Names.count(MOST_PARTITIONS, "partition")
                            + " in one request. Partition by a field with fewer values.");
        }
        if (partition == partitions.size()) {
            partitions.add(partitioning.folderOf(batch, row));
        }
        return partition;
    }
}
