package org.spile.ui.views;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.spile.api.SpileException;
import org.spile.engine.Amounts;
import org.spile.engine.journal.Journal;
import org.spile.engine.journal.Request;
import org.spile.ui.core.Desk;
import org.spile.ui.core.Task;
import org.spile.ui.widgets.TextDialog;

/** A request's message, place and log, which lists its files. */
final class RequestDetails {
    private static final int MOST_LINES = 2000;

    private RequestDetails() {}

    static void show(Request request) {
        Path log = Journal.logOf(Desk.engine().workspace(), request);
        Task.of("Read the log", (monitor, cancellation) -> read(log))
                .quiet()
                .start(lines -> TextDialog.show(
                        "Request " + request.numberText() + " of " + request.extractor() + "/" + request.variant(),
                        "Started " + Amounts.time(request.started()) + ", "
                                + request.status().label() + " after " + Amounts.duration(request.duration()) + ". "
                                + request.message(),
                        (request.location() + "\n" + lines).strip()));
    }

    private static String read(Path log) {
        try (Stream<String> lines = Files.exists(log) ? Files.lines(log) : Stream.<String>empty()) {
            List<String> first = lines.limit(MOST_LINES).toList();
            return String.join("\n", first) + (first.size() == MOST_LINES ? "\n… The rest is in " + log : "");
        } catch (IOException e) {
            throw SpileException.failed("Cannot read " + log, e, "Check its permissions.");
        }
    }
}
