package org.spile.cli;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.spile.api.SpileException;
import org.spile.engine.Amounts;
import org.spile.engine.journal.Journal;
import org.spile.engine.journal.Request;
import org.spile.model.workspace.Workspace;

/** Requests, for people and for programs. */
final class RequestReport {
    private RequestReport() {}

    static List<Map<String, Object>> json(Workspace workspace, List<Request> requests) {
        return requests.stream()
                .map(request -> Json.object(
                        "extractor",
                        request.extractor(),
                        "variant",
                        request.variant(),
                        "request",
                        request.numberText(),
                        "status",
                        request.status().label(),
                        "started",
                        request.started().toString(),
                        "seconds",
                        request.duration().toMillis() / 1000.0,
                        "rowsRead",
                        request.counts().read(),
                        "rowsSkipped",
                        request.skipped(),
                        "rowsWritten",
                        request.counts().written(),
                        "bytes",
                        request.counts().bytes(),
                        "files",
                        request.counts().files(),
                        "location",
                        request.location(),
                        "message",
                        request.message(),
                        "log",
                        Journal.logOf(workspace, request).toString()))
                .toList();
    }

    static TextTable table(List<Request> requests, String lastHeading, Function<Request, String> last) {
        var table = new TextTable("EXTRACTOR", "VARIANT", "REQUEST", "STATUS", ">ROWS", ">SIZE", ">TIME", lastHeading);
        for (Request request : requests) {
            Request.Counts counts = request.counts();
            table.add(
                    request.extractor(),
                    request.variant(),
                    request.numberText(),
                    request.status().label(),
                    Amounts.number(counts.written()),
                    Amounts.bytes(counts.bytes()),
                    Amounts.duration(request.duration()),
                    last.apply(request));
        }
        return table;
    }

    /** Says on standard error why requests failed, and gives the exit code. */
    static int conclude(Terminal terminal, List<Request> requests) {
        int exitCode = Action.DONE;
        for (Request request : requests) {
            if (request.status() != Request.Status.DONE) {
                terminal.error(request.extractor() + "/" + request.variant() + ": " + request.message());
                exitCode = Math.max(
                        exitCode,
                        (request.status() == Request.Status.CANCELLED
                                        ? SpileException.Reason.CANCELLED
                                        : SpileException.Reason.FAILED)
                                .exitCode());
            }
        }
        return exitCode;
    }
}
