package org.spile.files;

import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.spile.api.Cancellation;

/** A file that is on the disk once it is closed. It is written out as it grows, so that closing it has little to wait for. */
@NonNullByDefault({})
final class DurableFile extends FileOutputStream {
    private static final long WRITE_OUT_BYTES = 16 << 20;

    private final Path folder;
    private FutureTask<Boolean> writingOut;
    private long unsynced;
    private boolean closed;

    DurableFile(Path file) throws IOException {
        super(file.toFile());
        folder = file.getParent();
    }

    @Override
    public void write(byte[] data, int from, int length) throws IOException {
        super.write(data, from, length);
        unsynced += length;
        if (unsynced >= WRITE_OUT_BYTES && (writingOut == null || writingOut.isDone())) {
            awaitWritingOut();
            unsynced = 0;
            writingOut = new FutureTask<>(() -> {
                getFD().sync();
                return true;
            });
            Cancellation.startDaemon("spile-sync", writingOut);
        }
    }

    @Override
    public void close() throws IOException {
        if (!closed) {
            closed = true;
            try {
                awaitWritingOut();
                getFD().sync();
                LocalStore.sync(folder);
            } finally {
                super.close();
            }
        }
    }

    /** The system reports a failed write to one sync only. */
    private void awaitWritingOut() throws IOException {
        try {
            if (writingOut != null) {
                writingOut.get();
            }
        } catch (ExecutionException | InterruptedException e) {
            throw new IOException("the disk could not write the file out", e);
        }
    }
}
