package org.spile.cli;

import org.spile.engine.Compact;
import org.spile.engine.Engine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "compact",
        description = "Remove superseded and deleted rows from the files of a table with Enable update.")
final class CompactCommand extends Action {
    @Parameters(paramLabel = "NAME", description = "A table or its extractor.")
    private String name = "";

    @Override
    public Integer call() {
        Engine engine = engine();
        terminal().phase("Compacting");
        long removed = Compact.compact(engine, ObjectNames.table(engine.workspace(), name), cancellation());
        return show(Json.object("removed", removed), Compact.describe(removed));
    }
}
