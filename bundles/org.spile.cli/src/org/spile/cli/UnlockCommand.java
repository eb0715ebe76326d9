package org.spile.cli;

import java.util.List;
import org.spile.engine.Engine;
import org.spile.engine.Unlock;
import org.spile.model.workspace.Key;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "unlock",
        description = "Break a table's lock. Only for a holder on another host that you know is dead.")
final class UnlockCommand extends Action {
    @Parameters(paramLabel = "NAME", description = "A table or its extractor.")
    private String name = "";

    @Override
    public Integer call() {
        Engine engine = engine();
        Key key = ObjectNames.table(engine.workspace(), name);
        List<String> holders = Unlock.unlock(engine, key, cancellation());
        return show(Json.object("holders", holders), Unlock.describe(holders));
    }
}
