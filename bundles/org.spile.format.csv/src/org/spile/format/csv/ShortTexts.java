package org.spile.format.csv;

import java.util.Arrays;
import org.spile.api.data.ByteBuilder;
import org.spile.api.data.BytesVector;
import org.spile.api.data.Words;

/** Appends most of SAP's values with their delimiter as two {@linkplain Words words}, without a branch on their length. */
final class ShortTexts {
    private static final int LONGEST = Words.PAIR - 1;

    /** Control characters and the quote lie below it; so do the blank and "!", which merely take the slower way. */
    private static final long FIRST_HARMLESS = Words.repeat('"' + 1);

    private final long delimiters;
    /** Four for each length: the masks of both words, and what is added to each. The empty text becomes two quotes. */
    private final long[] patterns = new long[4 * (LONGEST + 1)];

    /** @param delimiter an ASCII character */
    ShortTexts(byte delimiter) {
        delimiters = Words.repeat(delimiter);
        for (int length = 0; length <= LONGEST; length++) {
            byte[] added = Arrays.copyOf(length == 0 ? new byte[] {'"', '"'} : new byte[0], Words.PAIR);
            added[width(length) - 1] = delimiter;
            patterns[4 * length] = Words.mask(length);
            patterns[4 * length + 1] = Words.mask(length - Long.BYTES);
            patterns[4 * length + 2] = Words.get(added, 0);
            patterns[4 * length + 3] = Words.get(added, Long.BYTES);
        }
    }

    /**
     * Gives each line the text of its row, of up to 64.
     *
     * @return a bit for each line that got nothing, as its value is NULL or too long, or may need quotes
     */
    long add(BytesVector texts, int from, int rows, ByteBuilder[] lines) {
        byte[] text = texts.data();
        int limit = texts.type().length();
        boolean oneWord = limit > 0 && limit < Long.BYTES;
        long missed = 0;
        for (int i = 0; i < rows; i++) {
            int start = texts.start(from + i);
            int length = texts.length(from + i);
            if (texts.isNull(from + i)
                    || !(oneWord ? addWord(text, start, length, lines[i]) : addPair(text, start, length, lines[i]))) {
                missed |= 1L << i;
            }
        }
        return missed;
    }

    private boolean addWord(byte[] text, int from, int length, ByteBuilder line) {
        if (length >= Long.BYTES || from + Long.BYTES > text.length) {
            return false;
        }
        long word = Words.get(text, from);
        long inWord = patterns[4 * length];
        if ((suspects(word) & inWord) != 0) {
            return false;
        }
        line.addWord(word & inWord | patterns[4 * length + 2], width(length));
        return true;
    }

    private boolean addPair(byte[] text, int from, int length, ByteBuilder line) {
        if (length > LONGEST || from + Words.PAIR > text.length) {
            return false;
        }
        long first = Words.get(text, from);
        long second = Words.get(text, from + Long.BYTES);
        long inFirst = patterns[4 * length];
        long inSecond = patterns[4 * length + 1];
        if ((suspects(first) & inFirst | suspects(second) & inSecond) != 0) {
            return false;
        }
        line.addPair(
                first & inFirst | patterns[4 * length + 2],
                second & inSecond | patterns[4 * length + 3],
                width(length));
        return true;
    }

    private static int width(int length) {
        return length + 1 + (length - 1 >> Integer.SIZE - 1 & 2);
    }

    private long suspects(long word) {
        return Words.firstBelow(word, FIRST_HARMLESS) | Words.firstEqual(word, delimiters);
    }
}
