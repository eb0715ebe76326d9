package org.spile.format.csv;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.Objects;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.spile.api.data.Batch;
import org.spile.api.data.Values;
import org.spile.api.storage.Format;

/** Reads back what {@link CsvEncoder} wrote. A field that was appended to the table later is NULL. */
final class CsvDecoder implements Format.Decoder {
    private final CSVParser parser;
    private final Iterator<CSVRecord> records;
    private final boolean header;
    private final Batch batch;

    CsvDecoder(CSVParser parser, boolean header, Batch batch) {
        this.parser = parser;
        this.header = header;
        this.batch = batch;
        records = parser.iterator();
    }

    @Override
    public void read() throws IOException {
        try {
            while (batch.size() < Batch.ROWS && batch.bytes() < Batch.BYTES && records.hasNext()) {
                CSVRecord record = records.next();
                if (!header || record.getRecordNumber() > 1) {
                    for (int i = 0; i < batch.columns().size(); i++) {
                        Values.addText(batch.column(i), i < record.size() ? record.get(i) : null);
                    }
                }
            }
        } catch (UncheckedIOException e) {
            throw Objects.requireNonNull(e.getCause());
        }
    }

    @Override
    public void close() throws IOException {
        parser.close();
    }
}
