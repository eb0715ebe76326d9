package org.spile.engine.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import org.spile.api.SpileException;
import org.spile.api.data.Batch;

/** A request's log file. It holds the original of every value that became NULL, so failing to write it fails the request. */
final class RequestLog {
    private final Path file;
    private final List<String> unwritten = new ArrayList<>();

    RequestLog(Path file) {
        this.file = file;
    }

    Path file() {
        return file;
    }

    synchronized void add(String line) {
        unwritten.add(line);
        if (unwritten.size() == Batch.ROWS) {
            flush();
        }
    }

    synchronized void flush() {
        try {
            Files.createDirectories(file.getParent());
            Files.write(
                    file,
                    String.join("", unwritten.stream().map(line -> line + "\n").toList())
                            .getBytes(UTF_8),
                    StandardOpenOption.CREATE,
                    StandardOpenOption.APPEND);
            unwritten.clear();
        } catch (IOException e) {
            throw SpileException.failed("Cannot write the log " + file, e, "Check that the disk is not full.");
        }
    }
}
