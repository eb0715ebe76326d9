package org.spile.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.spile.api.source.SourceSession;
import org.spile.demo.DemoWorkspace;
import org.spile.engine.Engine;
import org.spile.engine.journal.Request;
import org.spile.engine.run.Run;
import picocli.CommandLine.Command;

@Command(
        name = "demo",
        description =
                "Create the demo workspace (default: ~/spile-demo), run its extractors, and show what landed where.")
final class DemoCommand extends Action {
    @Override
    public Integer call() {
        Engine engine = spile().engine(DemoWorkspace.defaultFolder());
        List<Request> requests = new ArrayList<>();
        List<String> extractors = new DemoWorkspace(engine).create(terminal(), cancellation());
        // Keeps the database open between the runs.
        try (SourceSession open = engine.openSource(DemoWorkspace.SOURCE, cancellation())) {
            extractors.forEach(
                    name -> requests.addAll(new Run(engine, terminal(), cancellation()).run(Run.Order.all(name))));
        }
        Path root = engine.workspace().root();
        String next = String.format(
                Locale.ROOT,
                "%n%nNext, open the workbench:  spile -w %s%nor look at the rules' work:  spile -w %s test %s --rows 5",
                root,
                root,
                DemoWorkspace.FIRST_EXTRACTOR);
        show(
                RequestReport.json(engine.workspace(), requests),
                RequestReport.table(requests, "WHERE", Request::location) + next);
        return RequestReport.conclude(terminal(), requests);
    }
}
