package org.spile.cli;

import java.util.List;
import java.util.stream.Collectors;
import org.spile.engine.Environments;
import org.spile.model.workspace.Key;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "env",
        description = "Environments, in which the same definitions use other sources and storages.",
        subcommands = {EnvironmentCommand.Add.class, EnvironmentCommand.Show.class, EnvironmentCommand.Remove.class})
final class EnvironmentCommand {
    @Command(
            name = "add",
            description = "Add one. It starts with the default sources and storages, and nothing active.")
    static final class Add extends Action {
        @Parameters(paramLabel = "NAME")
        private String name = "";

        @Override
        public Integer call() {
            new Environments(engine()).add(name);
            return show(
                    Json.object("name", name),
                    "Added environment " + name + ". Override a source or storage with 'spile --env " + name
                            + " set ID url=...'.");
        }
    }

    @Command(name = "list", description = "List them, with what each overrides.")
    static final class Show extends Action {
        @Override
        public Integer call() {
            List<Environments.Summary> all = new Environments(engine()).list();
            var table = new TextTable("ENVIRONMENT", "OVERRIDES");
            all.forEach(each -> table.add(
                    each.name(), each.overrides().stream().map(Key::toString).collect(Collectors.joining(", "))));
            return show(all, table.orElse("There is only the default environment. Add one with 'spile env add QA'."));
        }
    }

    @Command(name = "remove", description = "Remove one, with its overrides and its history. Delivered data stays.")
    static final class Remove extends Action {
        @Parameters(paramLabel = "NAME")
        private String name = "";

        @Override
        public Integer call() {
            new Environments(engine()).remove(name);
            return show(Json.object("name", name), "Removed environment " + name + ".");
        }
    }
}
