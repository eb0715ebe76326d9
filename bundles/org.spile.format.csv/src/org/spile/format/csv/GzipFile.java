package org.spile.format.csv;

import com.fulcrumgenomics.jlibdeflate.LibdeflateCompressor;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.ref.SoftReference;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.eclipse.jdt.annotation.Nullable;
import org.spile.api.SpileException;

/**
 * Collects a file's text and compresses it as one gzip member. libdeflate is more than twice as fast as the JDK's zlib,
 * but takes only whole buffers. They lie outside the heap, since compressing an array would hold up every thread's garbage collection.
 */
final class GzipFile extends OutputStream {
    private static final long USUAL_BYTES =
            Math.min(48 << 20, Runtime.getRuntime().maxMemory() / 32);
    /** Only a garbage collection frees a buffer, so those of finished files are kept for the next. */
    private static final Queue<SoftReference<ByteBuffer[]>> SPARE = new ConcurrentLinkedQueue<>();

    private final OutputStream out;
    private final int level;
    private ByteBuffer text = ByteBuffer.allocateDirect(0);
    private ByteBuffer packed = text;

    GzipFile(OutputStream out, int level) {
        this.out = out;
        this.level = level;
        Optional.ofNullable(SPARE.poll()).map(SoftReference::get).ifPresent(spare -> {
            text = spare[0].clear();
            packed = spare[1];
        });
    }

    boolean isFull() {
        return text.position() >= USUAL_BYTES;
    }

    @Override
    public void write(int value) {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte @Nullable [] data, int from, int length) {
        if (text.remaining() < length) {
            long needed = text.position() + (long) length;
            long room = needed < USUAL_BYTES / 16 ? USUAL_BYTES / 16 : Math.max(needed, USUAL_BYTES + USUAL_BYTES / 16);
            text = ByteBuffer.allocateDirect(Math.toIntExact(room)).put(text.flip());
        }
        text.put(data, from, length);
    }

    /** Leaves the file's stream open. */
    void finish() throws IOException {
        try (var compressor = new LibdeflateCompressor(level)) {
            text.flip();
            // Nearly all text shrinks to less than a third.
            if (!tryToPack(compressor, text.capacity() / 3)) {
                tryToPack(compressor, compressor.gzipCompressBound(text.limit()));
            }
        } catch (LinkageError e) {
            throw SpileException.failed(
                    "Cannot load the gzip library",
                    e,
                    "Check that programs may run from java.io.tmpdir, or set another in SPILE_OPTS.");
        }
        Channels.newChannel(out).write(packed.flip());
        SPARE.add(new SoftReference<>(new ByteBuffer[] {text, packed}));
    }

    private boolean tryToPack(LibdeflateCompressor compressor, int room) {
        packed = packed.capacity() < room ? ByteBuffer.allocateDirect(room) : packed.clear();
        return compressor.gzipCompress(text.rewind(), packed) > 0;
    }
}
