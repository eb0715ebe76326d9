package org.spile.format.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.eclipse.jdt.annotation.Nullable;
import org.spile.api.data.Batch;
import org.spile.api.data.ByteBuilder;
import org.spile.api.data.BytesVector;
import org.spile.api.data.ColumnVector;
import org.spile.api.data.Shape;
import org.spile.api.data.Values;
import org.spile.api.data.Words;
import org.spile.api.storage.Format;

/** Writes CSV straight from vectors' bytes; a CSV library would need a String for every value. */
final class CsvEncoder implements Format.Encoder {
    private static final byte PLAIN = 0;
    private static final byte QUOTED = 1;
    private static final byte BLANKED = 2;

    private static final long QUOTES = Words.repeat('"');
    /** By a short text's length: what is added to its first word, and how long it then is. The empty text becomes two quotes. */
    private static final long[] ADDED = LongStream.rangeClosed(0, Words.PAIR)
            .map(length -> length == 0 ? QUOTES : 0)
            .toArray();

    private static final int[] WIDTHS = IntStream.rangeClosed(0, Words.PAIR)
            .map(length -> length == 0 ? 2 : length)
            .toArray();

    private final OutputStream out;
    private final byte[] delimiter;
    private final boolean quoteAll;
    private final byte[] treatment = new byte[256];
    private final ByteBuilder line = new ByteBuilder();
    private final ByteBuilder scratch = new ByteBuilder();
    private final long delimiterEnds;
    private final long delimiterWord;
    /** Whether only quotes, the delimiter and control characters need treatment. */
    private final boolean usual;

    /** @param blanked ASCII characters that become spaces */
    CsvEncoder(OutputStream out, String delimiter, boolean quoteAll, String blanked) {
        this.out = out;
        this.delimiter = delimiter.getBytes(UTF_8);
        this.quoteAll = quoteAll;
        for (byte special : new byte[] {'"', '\n', '\r', this.delimiter[this.delimiter.length - 1]}) {
            treatment[special & 0xFF] = QUOTED;
        }
        blanked.chars().forEach(character -> treatment[character] = BLANKED);
        delimiterEnds = Words.repeat(this.delimiter[this.delimiter.length - 1]);
        delimiterWord = Words.get(Arrays.copyOf(this.delimiter, Long.BYTES), 0);
        usual = !quoteAll && blanked.chars().allMatch(character -> character < ' ');
    }

    @Override
    public void write(Batch batch, int fromRow, int toRow) throws IOException {
        ColumnVector[] vectors = batch.columns().toArray(ColumnVector[]::new);
        @Nullable BytesVector[] texts = new @Nullable BytesVector[vectors.length];
        Arrays.setAll(texts, i -> vectors[i].type().shape() == Shape.TEXT ? (BytesVector) vectors[i] : null);
        line.clear();
        for (int row = fromRow; row < toRow; row++) {
            writeRow(vectors, texts, row);
        }
        out.write(line.data(), 0, line.size());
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

    private void writeRow(ColumnVector[] vectors, @Nullable BytesVector[] texts, int row) {
        for (int i = 0; i < vectors.length; i++) {
            BytesVector text = texts[i];
            if (vectors[i].isNull(row)) {
                line.addPair(delimiterWord, 0, delimiter.length);
            } else if (text == null || !addShort(text.data(), text.start(row), text.length(row))) {
                addAny(vectors[i], row);
                line.addPair(delimiterWord, 0, delimiter.length);
            }
        }
        line.dropLast(delimiter.length);
        line.addByte('\n');
    }

    /** With its delimiter. False, and nothing added, unless it is short and needs no treatment. */
    private boolean addShort(byte[] text, int from, int length) {
        if (!usual || !Words.isPair(text, from, length)) {
            return false;
        }
        long first = Words.get(text, from);
        long second = Words.get(text, from + Long.BYTES);
        long inFirst = Words.mask(length);
        if ((suspects(first) & inFirst | suspects(second) & Words.mask(length - Long.BYTES)) != 0) {
            return false;
        }
        int width = WIDTHS[length];
        int at = line.extend(width + delimiter.length);
        byte[] data = line.data();
        Words.set(data, at, first & inFirst | ADDED[length]);
        Words.set(data, at + Long.BYTES, second);
        Words.set(data, at + width, delimiterWord);
        return true;
    }

    private void addAny(ColumnVector vector, int row) {
        if (vector instanceof BytesVector text && text.type().shape() == Shape.TEXT) {
            addText(text.data(), text.start(row), text.length(row));
        } else if (quoteAll || vector instanceof BytesVector) {
            scratch.clear();
            Values.appendText(vector, row, scratch);
            addText(scratch.data(), 0, scratch.size());
        } else {
            Values.appendText(vector, row, line);
        }
    }

    private long suspects(long word) {
        return Words.below(word, ' ') | Words.equal(word, QUOTES) | Words.equal(word, delimiterEnds);
    }

    private void addText(byte[] text, int from, int length) {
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
