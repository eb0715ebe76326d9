package org.spile.cli;

import org.spile.engine.Engine;
import org.spile.engine.edit.Store;
import org.spile.model.workspace.Key;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "delete", description = "Delete an object from the workspace. Delivered data stays.")
final class DeleteCommand extends Action {
    @Parameters(paramLabel = "NAME", description = "NAME, KIND:NAME or EXTRACTOR/VARIANT.")
    private String name = "";

    @Override
    public Integer call() {
        Engine engine = engine();
        Key key = ObjectNames.one(engine.workspace(), name, ObjectNames.ANY);
        new Store(engine).delete(key);
        return show(Json.object("kind", key.kind().noun(), "name", key.name()), "Deleted " + key + ".");
    }
}
