package org.spile.cli;

import java.util.List;
import java.util.Optional;
import org.spile.engine.Amounts;
import org.spile.engine.journal.Journal;
import org.spile.engine.journal.Request;
import org.spile.model.workspace.ObjectKind;
import org.spile.model.workspace.Workspace;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "requests", description = "Show the history of requests, newest first.")
final class RequestsCommand extends Action {
    @Parameters(arity = "0..1", paramLabel = "EXTRACTOR")
    private Optional<String> extractor = Optional.empty();

    @Option(names = "--limit", paramLabel = "N", description = "Default: 100.")
    private int limit = 100;

    @Override
    public Integer call() {
        Workspace workspace = engine().workspace();
        String name = extractor
                .map(typed -> ObjectNames.one(workspace, typed, List.of(ObjectKind.EXTRACTOR))
                        .name())
                .orElse("");
        try (var journal = new Journal(workspace)) {
            List<Request> requests = journal.newest(name, Math.max(1, limit));
            TextTable table = RequestReport.table(
                    requests,
                    "STARTED",
                    request -> Amounts.time(request.started()) + "  "
                            + request.message().replace('\n', ' '));
            return show(
                    RequestReport.json(workspace, requests),
                    table.orElse("No requests yet. Start one with 'spile run'."));
        }
    }
}
