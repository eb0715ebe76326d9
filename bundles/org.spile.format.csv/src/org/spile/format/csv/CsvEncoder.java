package org.spile.format.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.zip.GZIPOutputStream;
import org.spile.api.data.Batch;
import org.spile.api.data.ByteBuilder;
import org.spile.api.data.BytesVector;
import org.spile.api.data.ColumnVector;
import org.spile.api.data.Shape;
import org.spile.api.data.Values;
import org.spile.api.storage.Format;

/** Writes CSV straight from vectors' bytes; a CSV library would need a String for every value. */
final class CsvEncoder implements Format.Encoder {
    private static final byte PLAIN = 0;
    private static final byte QUOTED = 1;
    private static final byte BLANKED = 2;

    private interface Cell {
        void write(int row);
    }

    private final OutputStream out;
    private final byte[] delimiter;
    private final boolean quoteAll;
    private final byte[] treatment = new byte[256];
    private final ByteBuilder line = new ByteBuilder();

    /** @param blanked ASCII characters that become spaces */
    CsvEncoder(OutputStream out, String delimiter, boolean quoteAll, String blanked) {
        this.out = out;
        this.delimiter = delimiter.getBytes(UTF_8);
        this.quoteAll = quoteAll;
        for (byte special : new byte[] {'"', '\n', '\r', this.delimiter[this.delimiter.length - 1]}) {
            treatment[special & 0xFF] = QUOTED;
        }
        blanked.chars().forEach(character -> treatment[character] = BLANKED);
    }

    @Override
    public void write(Batch batch, int fromRow, int toRow) throws IOException {
        ColumnVector[] vectors = batch.columns().toArray(ColumnVector[]::new);
        Cell[] cells = batch.columns().stream().map(this::cell).toArray(Cell[]::new);
        line.clear();
        for (int row = fromRow; row < toRow; row++) {
            writeRow(vectors, cells, row);
        }
        out.write(line.data(), 0, line.size());
    }

    @Override
    public void finish() throws IOException {
        if (out instanceof GZIPOutputStream gzip) {
            gzip.finish();
        }
    }

    private void writeRow(ColumnVector[] vectors, Cell[] cells, int row) {
        for (int i = 0; i < cells.length; i++) {
            for (int part = 0; i > 0 && part < delimiter.length; part++) {
                line.addByte(delimiter[part]);
            }
            if (!vectors[i].isNull(row)) {
                cells[i].write(row);
            }
        }
        line.addByte('\n');
    }

    private Cell cell(ColumnVector vector) {
        if (vector instanceof BytesVector text && text.type().shape() == Shape.TEXT) {
            return row -> text(text.data(), text.start(row), text.length(row));
        }
        var scratch = new ByteBuilder();
        if (quoteAll || vector instanceof BytesVector) {
            return row -> {
                scratch.clear();
                Values.appendText(vector, row, scratch);
                text(scratch.data(), 0, scratch.size());
            };
        }
        return row -> Values.appendText(vector, row, line);
    }

    private void text(byte[] text, int from, int length) {
        int needs = quoteAll || length == 0 ? QUOTED : PLAIN;
        for (int i = from; i < from + length; i++) {
            needs |= treatment[text[i] & 0xFF];
        }
        if (needs == PLAIN) {
            line.add(text, from, length);
            return;
        }
        boolean quoted = (needs & QUOTED) != 0;
        if (quoted) {
            line.addByte('"');
        }
        for (int i = from; i < from + length; i++) {
            byte next = treatment[text[i] & 0xFF] == BLANKED ? (byte) ' ' : text[i];
            line.addByte(next);
            if (next == '"') {
                line.addByte('"');
            }
        }
        if (quoted) {
            line.addByte('"');
        }
    }
}
