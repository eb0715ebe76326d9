package org.spile.format.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import org.eclipse.jdt.annotation.Nullable;
import org.spile.api.data.Batch;
import org.spile.api.data.ByteBuilder;
import org.spile.api.data.BytesVector;
import org.spile.api.data.ColumnVector;
import org.spile.api.data.LongVector;
import org.spile.api.data.Shape;
import org.spile.api.data.Values;
import org.spile.api.data.Words;
import org.spile.api.storage.Format;

/**
 * Writes CSV straight from vectors' bytes; a CSV library would need a String for every value. A few lines grow side by side, a column
 * at a time, so that each loop stays with one vector.
 */
final class CsvEncoder implements Format.Encoder {
    /** Their lines fit the processor's first cache, and each has a bit of a long. */
    private static final int BLOCK_ROWS = Long.SIZE;
    /** A longer line gives up its memory once it is written. */
    private static final int LONGEST_KEPT_LINE = 1 << 16;

    private static final byte PLAIN = 0;
    private static final byte QUOTED = 1;
    private static final byte BLANKED = 2;

    private final OutputStream out;
    private final byte[] delimiter;
    private final boolean quoteAll;
    private final byte[] treatment = new byte[256];
    private final ByteBuilder[] lines = new ByteBuilder[BLOCK_ROWS];
    private final ByteBuilder block = new ByteBuilder();
    private final ByteBuilder scratch = new ByteBuilder();
    private final long delimiterWord;
    /** Null if more than quotes, an ASCII delimiter and control characters need treatment. */
    private final @Nullable ShortTexts shortTexts;

    /** @param blanked ASCII characters that become spaces */
    CsvEncoder(OutputStream out, String delimiter, boolean quoteAll, String blanked) {
        this.out = out;
        this.delimiter = delimiter.getBytes(UTF_8);
        this.quoteAll = quoteAll;
        for (byte special : new byte[] {'"', '\n', '\r', this.delimiter[this.delimiter.length - 1]}) {
            treatment[special & 0xFF] = QUOTED;
        }
        blanked.chars().forEach(character -> treatment[character] = BLANKED);

        delimiterWord = Words.get(Arrays.copyOf(this.delimiter, Long.BYTES), 0);
        boolean usual =
                !quoteAll && this.delimiter.length == 1 && blanked.chars().allMatch(character -> character < ' ');
        shortTexts = usual ? new ShortTexts(this.delimiter[0]) : null;
        Arrays.setAll(lines, i -> new ByteBuilder());
    }

    @Override
    public void write(Batch batch, int fromRow, int toRow) throws IOException {
        for (int from = fromRow; from < toRow; from += BLOCK_ROWS) {
            int rows = Math.min(BLOCK_ROWS, toRow - from);
            for (ColumnVector column : batch.columns()) {
                if (column instanceof BytesVector texts && texts.type().shape() == Shape.TEXT) {
                    addTexts(texts, from, rows);
                } else {
                    addValues(column, from, rows);
                }
            }
            writeLines(rows);
        }
    }

    @Override
    public boolean isFull() {
        return out instanceof GzipFile gzip && gzip.isFull();
    }

    @Override
    public void finish() throws IOException {
        if (out instanceof GzipFile gzip) {
            gzip.finish();
        }
    }

    private void writeLines(int rows) throws IOException {
        block.clear();
        for (int i = 0; i < rows; i++) {
            ByteBuilder line = lines[i];
            block.add(line.data(), 0, line.size() - delimiter.length);
            block.addByte('\n');
            if (line.size() > LONGEST_KEPT_LINE) {
                lines[i] = new ByteBuilder();
            }
            line.clear();
        }
        out.write(block.data(), 0, block.size());
    }

    private void addTexts(BytesVector texts, int from, int rows) {
        ShortTexts quick = shortTexts;
        long left = quick == null ? -1L >>> -rows : quick.add(texts, from, rows, lines);
        for (; left != 0; left &= left - 1) {
            int i = Long.numberOfTrailingZeros(left);
            if (!texts.isNull(from + i)) {
                addText(texts.data(), texts.start(from + i), texts.length(from + i), lines[i]);
            }
            endValue(lines[i]);
        }
    }

    private void addValues(ColumnVector column, int from, int rows) {
        boolean plain = !quoteAll && column instanceof LongVector;
        for (int i = 0; i < rows; i++) {
            if (!column.isNull(from + i)) {
                scratch.clear();
                Values.appendText(column, from + i, plain ? lines[i] : scratch);
                if (!plain) {
                    addText(scratch.data(), 0, scratch.size(), lines[i]);
                }
            }
            endValue(lines[i]);
        }
    }

    private void endValue(ByteBuilder line) {
        line.addWord(delimiterWord, delimiter.length);
    }

    private void addText(byte[] text, int from, int length, ByteBuilder line) {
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
        int copied = from;
        for (int i = from; i < from + length; i++) {
            boolean blanked = treatment[text[i] & 0xFF] == BLANKED;
            if (blanked || text[i] == '"') {
                line.add(text, copied, i - copied);
                line.addByte(blanked ? ' ' : '"');
                copied = blanked ? i + 1 : i;
            }
        }
        line.add(text, copied, from + length - copied);
        if (quoted) {
            line.addByte('"');
        }
    }
}
