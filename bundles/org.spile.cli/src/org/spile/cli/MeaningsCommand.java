package org.spile.cli;

import org.spile.api.Names;
import org.spile.engine.Engine;
import org.spile.engine.edit.Meanings;
import org.spile.engine.edit.Store;
import org.spile.model.CustomizingDef;
import org.spile.model.workspace.Workspace;
import picocli.CommandLine.Command;

@Command(
        name = "meanings",
        description =
                "The customizing of meaningful values. 'spile show MEANINGS' lists it, and 'spile set' changes it.",
        subcommands = MeaningsCommand.Generate.class)
final class MeaningsCommand {
    @Command(
            name = "generate",
            description = "Propose a way to the texts for each data element of the workspace that has none.")
    static final class Generate extends Action {
        @Override
        public Integer call() {
            Engine engine = engine();
            CustomizingDef customizing = Workspace.copy(Meanings.load(engine.workspace()));
            terminal().phase("Reading the dictionary");
            int added = Meanings.add(customizing, Meanings.generate(engine, customizing, cancellation()));
            new Store(engine).save(customizing);
            return show(
                    Json.object("added", added),
                    "Added " + Names.count(added, "data element") + ". 'spile show " + Meanings.KEY.name()
                            + "' lists them.");
        }
    }
}
