package org.spile.format.parquet;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.parquet.column.ParquetProperties;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.schema.MessageType;
import org.spile.api.data.Batch;
import org.spile.api.data.Column;
import org.spile.api.storage.Format;

/** Collects row groups of a bounded size and hands them to the library's file writer. */
final class ParquetEncoder implements Format.Encoder {
    private static final long ROW_GROUP_BYTES = 24 << 20;
    /** A wide table's groups are larger, or they would have few rows. */
    private static final long BYTES_PER_COLUMN = 128 << 10;

    private static final int ROW_GROUP_ROWS = 1 << 20;

    /** Without this key Hive reads dates before 1582 by the Julian calendar. */
    private static final Map<String, String> FOOTER = Map.of("writer.date.proleptic", "true");

    private final ParquetFileWriter file;
    private final List<ColumnChunk> chunks;
    private int rows;

    ParquetEncoder(OutputStream out, List<Column> columns) throws IOException {
        MessageType schema = ParquetTypes.schema(columns);
        var compressor = new PageCompressor();
        chunks = IntStream.range(0, columns.size())
                .mapToObj(i -> new ColumnChunk(
                        schema.getColumns().get(i), columns.get(i).type(), compressor))
                .toList();
        file = new ParquetFileWriter(
                ParquetStreams.output(out),
                schema,
                ParquetFileWriter.Mode.CREATE,
                ROW_GROUP_BYTES,
                0,
                ParquetProperties.DEFAULT_COLUMN_INDEX_TRUNCATE_LENGTH,
                ParquetProperties.DEFAULT_STATISTICS_TRUNCATE_LENGTH,
                true);
        file.start();
    }

    @Override
    public void write(Batch batch, int fromRow, int toRow) throws IOException {
        long bytes = 0;
        for (int i = 0; i < chunks.size(); i++) {
            chunks.get(i).add(batch.column(i), fromRow, toRow);
            bytes += chunks.get(i).bytes();
        }
        rows += toRow - fromRow;
        if (bytes >= Math.max(ROW_GROUP_BYTES, Math.min(BYTES_PER_COLUMN * chunks.size(), 2 * ROW_GROUP_BYTES))
                || rows >= ROW_GROUP_ROWS) {
            writeRowGroup();
        }
    }

    @Override
    public void finish() throws IOException {
        if (rows > 0) {
            writeRowGroup();
        }
        file.end(FOOTER);
    }

    private void writeRowGroup() throws IOException {
        file.startBlock(rows);
        for (ColumnChunk chunk : chunks) {
            chunk.writeTo(file, rows);
        }
        file.endBlock();
        rows = 0;
    }
}
