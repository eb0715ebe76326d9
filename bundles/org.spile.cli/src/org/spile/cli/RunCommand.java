package org.spile.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.spile.engine.Engine;
import org.spile.engine.journal.Request;
import org.spile.engine.run.Run;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "run", description = "Run an active extractor.")
final class RunCommand extends Action {
    @Parameters(index = "0", paramLabel = "EXTRACTOR")
    private String extractor = "";

    @Parameters(index = "1..*", paramLabel = "VARIANT", description = "Default: all of its variants.")
    private List<String> variants = new ArrayList<>();

    @Option(names = "--replace", description = "Load afresh, then drop what is older.")
    private boolean replace;

    @Override
    public Integer call() {
        Engine engine = engine();
        List<Request> requests =
                new Run(engine, terminal(), cancellation()).run(new Run.Order(extractor, variants, replace));
        var text = new StringJoiner(System.lineSeparator());
        text.add(RequestReport.table(requests, "WHERE", Request::location).toString());
        requests.stream()
                .filter(request -> request.status() == Request.Status.DONE)
                .map(Request::message)
                .filter(note -> !note.isEmpty())
                .distinct()
                .forEach(text::add);
        show(RequestReport.json(engine.workspace(), requests), text.toString());
        return RequestReport.conclude(terminal(), requests);
    }
}
