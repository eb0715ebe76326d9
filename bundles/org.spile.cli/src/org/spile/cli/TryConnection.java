package org.spile.cli;

import java.util.List;
import java.util.stream.Collectors;
import org.spile.engine.Engine;
import org.spile.engine.TestConnection;
import org.spile.model.ConnectionDef;
import picocli.CommandLine.Parameters;

/** What testing a source and testing a storage have in common. */
abstract class TryConnection extends Action {
    @Parameters(paramLabel = "ID")
    private String id = "";

    final int test(Class<? extends ConnectionDef> type) {
        Engine engine = engine();
        List<String> steps = TestConnection.test(engine, engine.workspace().get(type, id), cancellation());
        return show(
                Json.object("passed", steps),
                steps.stream().map(step -> "ok  " + step).collect(Collectors.joining(System.lineSeparator())));
    }
}
