package org.spile.api.data;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import org.spile.api.SpileException;

/** Room on disk for what outgrows memory, which no crash leaves behind. */
public final class TemporaryFiles {
    private TemporaryFiles() {}

    public static FileChannel open() {
        try {
            return FileChannel.open(
                    Files.createTempFile("spile", null),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /** Gives the position at which the bytes start. */
    public static long append(ByteBuilder bytes, FileChannel file) {
        try {
            long start = file.size();
            Channels.newOutputStream(file.position(start)).write(bytes.data(), 0, bytes.size());
            return start;
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /** Little-endian, like {@link ByteBuilder}. */
    public static ByteBuffer read(FileChannel file, long position, int length) {
        try {
            return ByteBuffer.wrap(
                            Channels.newInputStream(file.position(position)).readNBytes(length))
                    .order(ByteOrder.LITTLE_ENDIAN);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    public static SpileException failure(IOException cause) {
        return SpileException.failed(
                "Cannot use a temporary file in " + System.getProperty("java.io.tmpdir"),
                cause,
                "Make room there, or name another folder with SPILE_OPTS=-Djava.io.tmpdir=FOLDER.");
    }
}
