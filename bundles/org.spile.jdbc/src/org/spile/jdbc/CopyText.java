package org.spile.jdbc;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.spile.api.data.Batch;
import org.spile.api.data.ByteBuilder;
import org.spile.api.data.BytesVector;
import org.spile.api.data.LongVector;
import org.spile.api.data.Values;
import org.spile.api.data.Words;

/** Rows in the text format of PostgreSQL's COPY, made into a batch a column at a time. Texts stay where they are. */
final class CopyText {
    /** The letters that follow a backslash, and at the same places what they stand for. */
    private static final String ESCAPES = "bfnrtv";

    private static final String ESCAPED = "\b\f\n\r\t\013";
    private static final long TABS = Words.repeat('\t');
    private static final long BACKSLASHES = Words.repeat('\\');
    /** So many bytes are searched at once, one for each bit of a long. */
    private static final int BLOCK = Long.SIZE;

    private final List<Relation.Field> fields;
    private final Batch batch;
    private final ByteBuilder text = new ByteBuilder();
    /** Where each value starts, row after row, and then where another would. */
    private final int[] starts;
    /** Of one column's texts. */
    private final int[] textStarts = new int[Batch.ROWS];

    private final int[] textLengths = new int[Batch.ROWS];
    /** The values that have a backslash. */
    private final BitSet escaped = new BitSet();

    private int rows;

    CopyText(List<Relation.Field> fields) {
        this.fields = fields;
        batch = Batch.of(fields.stream().map(field -> field.column().type()).toList());
        starts = new int[Batch.ROWS * fields.size() + 1];
        begin();
    }

    boolean isFull() {
        return rows == Batch.ROWS || text.size() >= Batch.BYTES;
    }

    /** @param row tabs part its values, and a line feed ends the last */
    void add(byte[] row) {
        text.add(row);
        text.data()[text.size() - 1] = '\t';
        rows++;
    }

    /** The rows that were added since the last call. They are valid until the next one is. */
    Batch take() {
        int end = text.size();
        text.extend(BLOCK);
        byte[] data = text.data();
        Arrays.fill(data, end, end + BLOCK, (byte) 0);
        escaped.clear();
        for (int at = 0, values = 0; at < end; at += BLOCK) {
            values = findValues(data, at, values);
        }
        batch.clear();
        for (int column = 0; column < fields.size(); column++) {
            if (batch.column(column) instanceof BytesVector texts) {
                texts.borrow(data);
                addTexts(data, column, texts);
            } else {
                addNumbers(data, column, (LongVector) batch.column(column));
            }
        }
        begin();
        return batch;
    }

    /** With one byte before the first value, so that even an empty one has a last byte to look at. */
    private void begin() {
        text.clear();
        text.addByte(0);
        starts[0] = 1;
        rows = 0;
    }

    /** In one block. Gives the number of values that have ended by then. */
    private int findValues(byte[] data, int block, int before) {
        long tabs = 0;
        long backslashes = 0;
        for (int i = 0; i < BLOCK; i += Long.BYTES) {
            long word = Words.get(data, block + i);
            tabs |= Words.gather(Words.equal(word, TABS)) << i;
            backslashes |= Words.firstEqual(word, BACKSLASHES);
        }
        if (backslashes != 0) {
            markEscaped(data, block, tabs, before);
        }
        int values = before;
        for (; tabs != 0; tabs &= tabs - 1) {
            starts[++values] = block + Long.numberOfTrailingZeros(tabs) + 1;
        }
        return values;
    }

    private void markEscaped(byte[] data, int block, long tabs, int before) {
        long backslashes = 0;
        for (int i = 0; i < BLOCK; i += Long.BYTES) {
            backslashes |= Words.gather(Words.equal(Words.get(data, block + i), BACKSLASHES)) << i;
        }
        for (; backslashes != 0; backslashes &= backslashes - 1) {
            escaped.set(before + Long.bitCount(tabs & Long.lowestOneBit(backslashes) - 1));
        }
    }

    private void addTexts(byte[] data, int column, BytesVector out) {
        Relation.Field field = fields.get(column);
        int columns = fields.size();
        int added = 0;
        findTexts(data, column, field.isTrimmed());
        for (int row = 0; row < rows && !escaped.isEmpty(); row++) {
            int value = row * columns + column;
            if (escaped.get(value)) {
                int start = starts[value];
                if (data[start] != '\\' || data[start + 1] != 'N') {
                    textLengths[row] = unescape(data, start, textLengths[row]);
                } else if (field.readsNullAsEmpty()) {
                    textLengths[row] = 0;
                } else {
                    out.addSlices(textStarts, textLengths, added, row);
                    out.addNull();
                    added = row + 1;
                }
            }
        }
        out.addSlices(textStarts, textLengths, added, rows);
    }

    private void findTexts(byte[] data, int column, boolean trim) {
        int columns = fields.size();
        int trimming = trim ? 1 : 0;
        for (int row = 0, value = column; row < rows; row++, value += columns) {
            int start = starts[value];
            int end = starts[value + 1] - 1;
            // The one blank of an empty field comes at random, so it is dropped by arithmetic and not by a branch.
            int blank = ((data[end - 1] & 0xFF) ^ ' ') - 1 >>> Integer.SIZE - 1 & trimming;
            int length = end - start - blank;
            textStarts[row] = start;
            textLengths[row] = (length & -blank) == 0 ? length : Getters.trimmed(data, start, length);
        }
    }

    private void addNumbers(byte[] data, int column, LongVector out) {
        int columns = fields.size();
        for (int value = column; value < rows * columns; value += columns) {
            int start = starts[value];
            int length = starts[value + 1] - 1 - start;
            if (data[start] == '\\') {
                out.addNull();
            } else {
                Values.addText(out, data, start, length);
            }
        }
    }

    /** In place. Gives the new length. */
    private static int unescape(byte[] data, int start, int length) {
        int to = start;
        for (int from = start; from < start + length; from++) {
            int escape = data[from] == '\\' ? ESCAPES.indexOf(data[++from]) : -1;
            data[to++] = escape < 0 ? data[from] : (byte) ESCAPED.charAt(escape);
        }
        return to - start;
    }
}
