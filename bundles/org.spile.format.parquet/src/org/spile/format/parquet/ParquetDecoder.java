package org.spile.format.parquet;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.parquet.ParquetReadOptions;
import org.apache.parquet.ParquetRuntimeException;
import org.apache.parquet.column.ColumnReader;
import org.apache.parquet.column.impl.ColumnReadStoreImpl;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.conf.PlainParquetConfiguration;
import org.apache.parquet.example.data.simple.convert.GroupRecordConverter;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.PrimitiveType;
import org.spile.api.data.Batch;
import org.spile.api.data.BytesVector;
import org.spile.api.data.Column;
import org.spile.api.data.ColumnVector;
import org.spile.api.data.Decimals;
import org.spile.api.data.LongVector;
import org.spile.api.data.Shape;
import org.spile.api.storage.Format;
import org.spile.hadoop.HadoopCalls;

/** Reads columns by name through the library's column readers. One that the file lacks is NULL. */
final class ParquetDecoder implements Format.Decoder {
    private final ParquetFileReader file;
    private final MessageType schema;
    private final List<Column> columns;
    private final Batch batch;
    private final List<Optional<ColumnReader>> readers = new ArrayList<>();
    private long rowsLeft;

    ParquetDecoder(Format.Content content, List<Column> columns, Batch batch) throws IOException {
        this.columns = columns;
        this.batch = batch;
        try {
            file = new ParquetFileReader(
                    ParquetStreams.input(content),
                    ParquetReadOptions.builder(new PlainParquetConfiguration())
                            .usePageChecksumVerification(true)
                            .build());
        } catch (RuntimeException e) {
            throw new IOException("it is not a whole Parquet file", e);
        }
        schema = file.getFileMetaData().getSchema();
    }

    @Override
    public void read() throws IOException {
        HadoopCalls.withLibraries(() -> {
            try {
                while (batch.size() < Batch.ROWS && batch.bytes() < Batch.BYTES && (rowsLeft > 0 || nextRowGroup())) {
                    readRows((int) Math.min(rowsLeft, 32));
                }
                return batch;
            } catch (ParquetRuntimeException e) {
                throw new IOException(e.getMessage(), e);
            }
        });
    }

    private void readRows(int count) {
        for (int i = 0; i < columns.size(); i++) {
            Optional<ColumnReader> reader = readers.get(i);
            for (int row = 0; row < count; row++) {
                if (reader.isPresent()) {
                    add(reader.get(), batch.column(i));
                    reader.get().consume();
                } else {
                    batch.column(i).addNull();
                }
            }
        }
        rowsLeft -= count;
    }

    private boolean nextRowGroup() throws IOException {
        PageReadStore group = file.readNextRowGroup();
        if (group == null) {
            return false;
        }
        var store = new ColumnReadStoreImpl(
                group,
                new GroupRecordConverter(schema).getRootConverter(),
                schema,
                file.getFileMetaData().getCreatedBy());
        readers.clear();
        for (Column column : columns) {
            readers.add(
                    schema.containsField(column.name())
                            ? Optional.of(
                                    store.getColumnReader(schema.getColumnDescription(new String[] {column.name()})))
                            : Optional.empty());
        }
        rowsLeft = group.getRowCount();
        return true;
    }

    private static void add(ColumnReader reader, ColumnVector out) {
        PrimitiveType stored = reader.getDescriptor().getPrimitiveType();
        if (reader.getCurrentDefinitionLevel() == 0) {
            out.addNull();
        } else if (out instanceof BytesVector bytes) {
            ByteBuffer value = reader.getBinary().toByteBuffer();
            bytes.add(value.array(), value.arrayOffset() + value.position(), value.remaining());
        } else {
            var numbers = (LongVector) out;
            int scale = stored.getLogicalTypeAnnotation()
                            instanceof LogicalTypeAnnotation.DecimalLogicalTypeAnnotation decimal
                    ? decimal.getScale()
                    : 0;
            switch (stored.getPrimitiveTypeName()) {
                case BOOLEAN -> numbers.add(reader.getBoolean() ? 1 : 0);
                case DOUBLE -> numbers.add(Double.doubleToLongBits(reader.getDouble()));
                case INT32 -> addNumber(numbers, reader.getInteger(), scale);
                case INT64 -> addNumber(numbers, reader.getLong(), scale);
                default ->
                    Decimals.add(
                            numbers,
                            new BigDecimal(new BigInteger(reader.getBinary().getBytes()), scale));
            }
        }
    }

    private static void addNumber(LongVector out, long value, int scale) {
        if (out.type().shape() == Shape.DECIMAL) {
            Decimals.add(out, value, scale);
        } else {
            out.add(value);
        }
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
