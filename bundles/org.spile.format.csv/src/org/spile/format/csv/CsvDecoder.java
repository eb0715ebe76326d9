package org.spile.format.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import org.spile.api.data.Batch;
import org.spile.api.data.ByteBuilder;
import org.spile.api.data.ColumnVector;
import org.spile.api.data.Values;
import org.spile.api.storage.Format;

/** Reads back what {@link CsvEncoder} wrote, and like it makes no String of a value. A field that was appended to the table later is NULL. */
final class CsvDecoder implements Format.Decoder {
    private static final int END = -1;

    private final InputStream in;
    private final int delimiterEnd;
    private final int delimiterLength;
    private final Batch batch;
    private final ColumnVector[] vectors;
    private final byte[] buffer = new byte[1 << 16];
    private final ByteBuilder value = new ByteBuilder();
    private int position;
    private int limit;
    private boolean atHeader;

    CsvDecoder(InputStream in, String delimiter, boolean header, Batch batch) {
        byte[] bytes = delimiter.getBytes(UTF_8);
        this.in = in;
        delimiterEnd = bytes[bytes.length - 1] & 0xFF;
        delimiterLength = bytes.length;
        atHeader = header;
        this.batch = batch;
        vectors = batch.columns().toArray(ColumnVector[]::new);
    }

    @Override
    public void read() throws IOException {
        for (long bytes = 0; batch.size() < Batch.ROWS && bytes < Batch.BYTES && peek() != END; atHeader = false) {
            int column = 0;
            for (int after = delimiterEnd; after == delimiterEnd; column++) {
                value.clear();
                boolean quoted = peek() == '"';
                if (quoted) {
                    readQuoted();
                }
                after = readPlain();
                int length = value.size() - (after == delimiterEnd ? delimiterLength - 1 : 0);
                bytes += length;
                if (!atHeader && column < vectors.length) {
                    add(vectors[column], length, quoted);
                }
            }
            for (; !atHeader && column < vectors.length; column++) {
                vectors[column].addNull();
            }
        }
    }

    @Override
    public void close() throws IOException {
        in.close();
    }

    private void add(ColumnVector vector, int length, boolean quoted) {
        if (length == 0 && !quoted) {
            vector.addNull();
        } else {
            Values.addText(vector, value.data(), 0, length);
        }
    }

    /** Up to the delimiter's last byte or the line's end, which it gives. */
    private int readPlain() throws IOException {
        while (peek() != END) {
            int at = position;
            while (at < limit && buffer[at] != (byte) delimiterEnd && buffer[at] != '\n') {
                at++;
            }
            value.add(buffer, position, at - position);
            position = at;
            if (at < limit) {
                return buffer[position++] & 0xFF;
            }
        }
        throw new EOFException("the file ends in the middle of a row");
    }

    private void readQuoted() throws IOException {
        position++;
        for (int next = peek(); next != END; next = peek()) {
            position++;
            if (next == '"' && peek() != '"') {
                return;
            }
            position += next == '"' ? 1 : 0;
            value.addByte(next);
        }
    }

    private int peek() throws IOException {
        if (position == limit) {
            position = 0;
            limit = Math.max(0, in.read(buffer));
        }
        return limit == 0 ? END : buffer[position] & 0xFF;
    }
}
