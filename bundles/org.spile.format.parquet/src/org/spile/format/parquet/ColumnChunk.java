package org.spile.format.parquet;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.bytes.BytesUtils;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.statistics.Statistics;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.eclipse.jdt.annotation.Nullable;
import org.spile.api.data.Batch;
import org.spile.api.data.ByteBuilder;
import org.spile.api.data.BytesIndex;
import org.spile.api.data.BytesVector;
import org.spile.api.data.ColumnVector;
import org.spile.api.data.LongVector;
import org.spile.api.data.Type;

/**
 * One column of one row group, as compressed pages. Values go into a dictionary until it stops paying; the pages
 * after that are plain.
 */
final class ColumnChunk {
    private static final int PAGE_ROWS = 8192;
    private static final int PAGE_BYTES = 1 << 20;
    private static final int DICTIONARY_ENTRIES = 1 << 16;
    private static final int DICTIONARY_BYTES = 1 << 20;
    private static final int GROUPS_BETWEEN_TRIES = 8;
    /** What the hash table spends on an entry. */
    private static final int ENTRY_OVERHEAD = 40;

    private record Page(int rows, int rawSize, BytesInput compressed, Statistics<?> bounds, Encoding encoding) {}

    private final ColumnDescriptor column;
    private final PlainValues plain;
    private final PageCompressor compressor;
    private final List<Page> pages = new ArrayList<>();

    private final BytesIndex index = new BytesIndex();
    /** Both hold no NULLs: the dictionary's entries, and the values of a plain page. */
    private final ColumnVector entries;

    private final ColumnVector pending;
    private int[] ids = new int[0];
    private int[] defined = new int[0];
    private @Nullable BytesVector viewed;

    /** For each entry of {@link #viewed}, its id plus one; zero until it is met. */
    private int[] idsOfEntries = new int[0];

    private Statistics<?> dictionaryBounds;
    private int boundedEntries;
    private boolean usesDictionary;
    /** Of the last group that tried it. Such a column is tried again only now and then. */
    private boolean mostlyDistinct;

    private int groups;
    private int indexedValues;
    private int rows;
    private int values;
    private long pageBytes;

    ColumnChunk(ColumnDescriptor column, Type type, PageCompressor compressor) {
        this.column = column;
        this.compressor = compressor;
        plain = new PlainValues(column.getPrimitiveType());
        entries = type.shape().isBytes() ? index.keys() : ColumnVector.of(type);
        pending = ColumnVector.of(type);
        dictionaryBounds = plain.emptyBounds();
        usesDictionary = !plain.isBoolean();
    }

    long bytes() {
        return pageBytes + pending.bytes() + entries.bytes() + (long) ENTRY_OVERHEAD * entries.size();
    }

    void add(ColumnVector vector, int from, int to) throws IOException {
        int room = rows + to - from + Byte.SIZE;
        if (ids.length < room) {
            ids = Arrays.copyOf(ids, room);
            defined = Arrays.copyOf(defined, room);
        }
        Arrays.fill(defined, rows, rows + to - from, 1);
        for (int row = from; vector.hasNulls() && row < to; row++) {
            defined[rows + row - from] = vector.isNull(row) ? 0 : 1;
        }
        rows += to - from;
        if (!usesDictionary) {
            addPlain(vector, from, to);
        } else if (vector instanceof BytesVector bytes) {
            addBytes(bytes, from, to);
        } else {
            addNumbers((LongVector) vector, from, to);
        }
        if (rows >= PAGE_ROWS
                || pending.bytes() >= PAGE_BYTES
                || usesDictionary && entries.bytes() >= DICTIONARY_BYTES) {
            endPage();
        }
    }

    void writeTo(ParquetFileWriter file, int groupRows) throws IOException {
        if (rows > 0) {
            endPage();
        }
        file.startColumn(column, groupRows, CompressionCodecName.SNAPPY);
        if (entries.size() > 0) {
            ByteBuilder raw = compressor.newPage();
            plain.write(entries, raw);
            file.writeDictionaryPage(
                    new DictionaryPage(compressor.compress(), raw.size(), entries.size(), Encoding.PLAIN));
        }
        for (Page page : pages) {
            file.writeDataPage(
                    page.rows(),
                    page.rawSize(),
                    page.compressed(),
                    page.bounds(),
                    page.rows(),
                    Encoding.RLE,
                    Encoding.RLE,
                    page.encoding());
        }
        file.endColumn();
        pages.clear();
        viewed = null;
        index.clear();
        entries.clear();
        dictionaryBounds = plain.emptyBounds();
        boundedEntries = 0;
        indexedValues = 0;
        usesDictionary = !plain.isBoolean() && (++groups % GROUPS_BETWEEN_TRIES == 0 || !mostlyDistinct);
        pageBytes = 0;
    }

    private void addPlain(ColumnVector vector, int from, int to) {
        for (int row = from; row < to; row++) {
            if (!vector.isNull(row)) {
                pending.addFrom(vector, row);
            }
        }
        values = pending.size();
    }

    private void addBytes(BytesVector vector, int from, int to) {
        BytesVector dictionary = vector.dictionary();
        if (dictionary != null) {
            addEntries(vector, dictionary, from, to);
            return;
        }
        index.guess(vector, from, to, ids, values);
        for (int row = from, guessed = values; row < to; row++, guessed++) {
            if (!vector.isNull(row)) {
                ids[values++] = ids[guessed] >= 0
                        ? ids[guessed]
                        : index.intern(vector.data(), vector.start(row), vector.length(row));
            }
        }
    }

    /** Each entry of the view's dictionary is searched for once. */
    private void addEntries(BytesVector view, BytesVector dictionary, int from, int to) {
        if (dictionary != viewed || idsOfEntries.length < dictionary.size()) {
            viewed = dictionary;
            idsOfEntries = new int[dictionary.size()];
        }
        for (int row = from; row < to; row++) {
            if (!view.isNull(row)) {
                int entry = view.entry(row);
                if (idsOfEntries[entry] == 0) {
                    idsOfEntries[entry] = 1 + index.intern(view.data(), view.start(row), view.length(row));
                }
                ids[values++] = idsOfEntries[entry] - 1;
            }
        }
    }

    private void addNumbers(LongVector vector, int from, int to) {
        index.guess(vector, from, to, ids, values);
        for (int row = from, guessed = values; row < to; row++, guessed++) {
            if (!vector.isNull(row)) {
                int id = ids[guessed] >= 0 ? ids[guessed] : intern(vector, row);
                if (id == entries.size()) {
                    entries.addFrom(vector, row);
                }
                ids[values++] = id;
            }
        }
    }

    /** A wide number has more than eight bytes, and so is no other's key. */
    private int intern(LongVector numbers, int row) {
        if (!numbers.isWide(row)) {
            return index.intern(numbers.get(row));
        }
        byte[] digits = numbers.unscaled(row).toByteArray();
        return index.intern(digits, 0, digits.length);
    }

    private void endPage() throws IOException {
        ByteBuilder raw = compressor.newPage();
        raw.addInt(0);
        Hybrid.write(defined, rows, 1, raw);
        ByteBuffer.wrap(raw.data()).order(ByteOrder.LITTLE_ENDIAN).putInt(raw.size() - Integer.BYTES);

        boolean byDictionary = usesDictionary && values > 0;
        Statistics<?> bounds = plain.emptyBounds();
        if (byDictionary) {
            int bitWidth = Math.max(1, BytesUtils.getWidthFromMaxInt(entries.size() - 1));
            raw.addByte(bitWidth);
            Hybrid.write(ids, values, bitWidth, raw);
            // A page's bounds may be loose, so those of the dictionary so far serve; the chunk's come out exact.
            plain.include(entries, boundedEntries, dictionaryBounds);
            boundedEntries = entries.size();
            bounds.mergeStatistics(dictionaryBounds);
            indexedValues += values;
            mostlyDistinct = entries.size() > 0.8 * Math.max(indexedValues, Batch.ROWS);
            usesDictionary =
                    !mostlyDistinct && entries.size() < DICTIONARY_ENTRIES && entries.bytes() < DICTIONARY_BYTES;
        } else {
            plain.write(pending, raw);
            plain.include(pending, 0, bounds);
        }
        bounds.incrementNumNulls(rows - values);
        BytesInput compressed = compressor.compress();
        pages.add(new Page(
                rows, raw.size(), compressed, bounds, byDictionary ? Encoding.RLE_DICTIONARY : Encoding.PLAIN));
        pageBytes += compressed.size();
        pending.clear();
        rows = 0;
        values = 0;
    }
}
