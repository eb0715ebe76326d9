package org.spile.api.data;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.List;

/** A map from {@linkplain Hasher fingerprints} to longs, for any number of threads. A large one lies in a temporary file. */
public final class Fingerprints implements AutoCloseable {
    public static final long ABSENT = Long.MIN_VALUE;

    /** Sees one entry. */
    public interface Visitor {
        void visit(long[] key, long value);
    }

    private static final int WORDS = 3;
    private static final int SLOTS_IN_HEAP = 1 << 17;
    private static final int SEGMENT_BITS = 24;

    private List<LongBuffer> segments = List.of(LongBuffer.allocate(WORDS * 16));
    private long slots = 16;
    private long size;

    public synchronized long size() {
        return size;
    }

    public synchronized long get(long[] key) {
        long slot = find(key);
        return isFree(slot) ? ABSENT : word(slot, 2);
    }

    public boolean has(long[] key) {
        return get(key) != ABSENT;
    }

    public synchronized void put(long[] key, long value) {
        makeRoom(size + 1);
        long slot = find(key);
        size += isFree(slot) ? 1 : 0;
        int at = offset(slot);
        segment(slot).put(at, key[0]).put(at + 1, key[1]).put(at + 2, value);
    }

    public synchronized void forEach(Visitor visitor) {
        for (long slot = 0; slot < slots; slot++) {
            if (!isFree(slot)) {
                visitor.visit(new long[] {word(slot, 0), word(slot, 1)}, word(slot, 2));
            }
        }
    }

    /** The count, and then three longs for each entry, big-endian. */
    public synchronized void writeTo(OutputStream stream) throws IOException {
        var out = new DataOutputStream(new BufferedOutputStream(stream, 1 << 16));
        out.writeLong(size);
        for (long slot = 0; slot < slots; slot++) {
            for (int i = 0; i < WORDS && !isFree(slot); i++) {
                out.writeLong(word(slot, i));
            }
        }
        out.flush();
    }

    /** Adds the entries that {@link #writeTo} wrote. A key that is here already keeps its value. */
    public synchronized void addFrom(InputStream stream) throws IOException {
        var in = new DataInputStream(new BufferedInputStream(stream, 1 << 16));
        long count = in.readLong();
        // All at once: entries that come in the order of a larger table would pile up in a growing one.
        makeRoom(size + count);
        for (long i = 0; i < count; i++) {
            long[] key = {in.readLong(), in.readLong()};
            long value = in.readLong();
            if (!has(key)) {
                put(key, value);
            }
        }
    }

    @Override
    public synchronized void close() {
        segments = List.of();
    }

    private long find(long[] key) {
        long slot = key[0] & slots - 1;
        while (!isFree(slot) && (word(slot, 0) != key[0] || word(slot, 1) != key[1])) {
            slot = slot + 1 & slots - 1;
        }
        return slot;
    }

    private boolean isFree(long slot) {
        return word(slot, 0) == 0 && word(slot, 1) == 0;
    }

    private long word(long slot, int index) {
        return segment(slot).get(offset(slot) + index);
    }

    private LongBuffer segment(long slot) {
        return segments.get((int) (slot >>> SEGMENT_BITS));
    }

    private static int offset(long slot) {
        return WORDS * (int) (slot & (1 << SEGMENT_BITS) - 1);
    }

    private void makeRoom(long entries) {
        if (entries > slots - slots / 4) {
            List<LongBuffer> filled = segments;
            slots = Long.highestOneBit(entries + entries / 3 + 1) << 1;
            segments = slots <= SLOTS_IN_HEAP ? List.of(LongBuffer.allocate(WORDS * (int) slots)) : mapped(slots);
            size = 0;
            for (LongBuffer old : filled) {
                for (int at = 0; at < old.capacity(); at += WORDS) {
                    if (old.get(at) != 0 || old.get(at + 1) != 0) {
                        put(new long[] {old.get(at), old.get(at + 1)}, old.get(at + 2));
                    }
                }
            }
        }
    }

    /** A mapping outlasts its file's channel. */
    private static List<LongBuffer> mapped(long slots) {
        long bytes = Math.min(slots, 1 << SEGMENT_BITS) * WORDS * Long.BYTES;
        try (FileChannel file = TemporaryFiles.open()) {
            List<LongBuffer> segments = new ArrayList<>();
            for (long start = 0; start < slots * WORDS * Long.BYTES; start += bytes) {
                segments.add(file.map(FileChannel.MapMode.READ_WRITE, start, bytes)
                        .order(ByteOrder.nativeOrder())
                        .asLongBuffer());
            }
            return segments;
        } catch (IOException e) {
            throw TemporaryFiles.failure(e);
        }
    }
}
