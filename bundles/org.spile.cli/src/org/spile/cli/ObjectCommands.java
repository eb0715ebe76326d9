package org.spile.cli;

import java.util.List;
import org.spile.engine.Delete;
import org.spile.engine.Engine;
import org.spile.engine.edit.Renaming;
import org.spile.engine.edit.Usage;
import org.spile.model.workspace.Key;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Commands on any one object. */
final class ObjectCommands {
    private ObjectCommands() {}

    abstract static class OnObject extends Action {
        @Parameters(index = "0", paramLabel = "NAME", description = "NAME, KIND:NAME or EXTRACTOR/VARIANT.")
        private String name = "";

        final Key key(Engine engine) {
            return ObjectNames.one(engine.workspace(), name, ObjectNames.ANY);
        }
    }

    @Command(
            name = "copy",
            description = "Copy an object. An extractor's copy gets its variants, and a target of its own.")
    static final class Copy extends OnObject {
        @Parameters(index = "1", paramLabel = "NEW_NAME")
        private String newName = "";

        @Override
        public Integer call() {
            Engine engine = engine();
            return showSaved(
                    engine, engine.workspace().load(new Renaming(engine).copy(key(engine), newName)), "Created", "");
        }
    }

    @Command(name = "rename", description = "Rename an object. References follow, and delivered data keeps its place.")
    static final class Rename extends OnObject {
        @Parameters(index = "1", paramLabel = "NEW_NAME")
        private String newName = "";

        @Override
        public Integer call() {
            Engine engine = engine();
            var renaming = new Renaming(engine);
            Key renamed = renaming.rename(key(engine), newName);
            return showSaved(engine, engine.workspace().load(renamed), "It is now the", renaming.note(renamed));
        }
    }

    @Command(name = "where-used", description = "List the objects that refer to one.")
    static final class WhereUsed extends OnObject {
        @Override
        public Integer call() {
            Engine engine = engine();
            Key key = key(engine);
            List<Key> users = new Usage(engine).users(key);
            var table = new TextTable("KIND", "NAME");
            users.forEach(user -> table.add(user.kind().noun(), user.name()));
            return show(users.stream().map(Json::about).toList(), table.orElse("Nothing refers to " + key + "."));
        }
    }

    @Command(
            name = "delete",
            description = "Delete an object from the workspace. Delivered data stays, unless --data is given.")
    static final class Remove extends OnObject {
        @Option(names = "--dependants", description = "Also delete the objects that cannot do without it.")
        private boolean withDependants;

        @Option(names = "--data", description = "Also delete what was delivered.")
        private boolean withData;

        @Option(names = "--drop-triggers", description = "Also remove an extractor's triggers and log from its source.")
        private boolean dropTriggers;

        @Option(names = "--keep-triggers", description = "Leave them there.")
        private boolean keepTriggers;

        @Override
        public Integer call() {
            Engine engine = engine();
            Key key = key(engine);
            Delete.Triggers triggers = dropTriggers == keepTriggers
                    ? Delete.Triggers.UNDECIDED
                    : dropTriggers ? Delete.Triggers.DROP : Delete.Triggers.KEEP;
            String part = Delete.onlyReverts(engine, List.of(key)) ? "this environment's override of " : "";
            List<String> deleted =
                    Delete.delete(engine, List.of(key), withDependants, withData, triggers, cancellation()).stream()
                            .map(Key::toString)
                            .toList();
            return show(
                    Json.about(key, "deleted", deleted),
                    "Deleted " + part + String.join(", ", deleted) + (withData ? ", with the delivered data." : "."));
        }
    }
}
