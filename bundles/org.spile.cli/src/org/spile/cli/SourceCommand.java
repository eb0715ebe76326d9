package org.spile.cli;

import java.util.List;
import java.util.Map;
import org.spile.api.source.Catalog;
import org.spile.api.source.SourceSession;
import org.spile.model.ModelFactory;
import org.spile.model.SourceDef;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "source",
        description = "Add, test and search sources.",
        subcommands = {SourceCommand.Add.class, SourceCommand.Test.class, SourceCommand.Search.class})
final class SourceCommand {
    @Command(
            name = "add",
            description =
                    "Add a database, or with file: a folder of files. With a client, a database is an SAP system.")
    static final class Add extends AddConnection {
        @Option(
                names = "--client",
                paramLabel = "CLIENT",
                description = "The SAP client, such as 100; 'all'; or 'none' to ignore the dictionary.")
        private String client = "";

        @Option(
                names = "--language",
                paramLabel = "KEY",
                description = "SAP's key for the language of texts. Default: E.")
        private String language = "";

        @Override
        public Integer call() {
            return add(ModelFactory.eINSTANCE.createSourceDef(), Map.of("client", client, "language", language));
        }
    }

    @Command(name = "test", description = "Connect, step by step.")
    static final class Test extends TryConnection {
        @Override
        public Integer call() {
            return test(SourceDef.class);
        }
    }

    @Command(name = "search", description = "Find tables and views by name or description.")
    static final class Search extends Action {
        @Parameters(index = "0", paramLabel = "ID")
        private String id = "";

        @Parameters(
                index = "1",
                arity = "0..1",
                paramLabel = "PATTERN",
                description = "'*' stands for any run of characters.")
        private String pattern = "";

        @Option(names = "--limit", paramLabel = "N", description = "Default: 200.")
        private int limit = 200;

        @Override
        public Integer call() {
            try (SourceSession source = engine().openSource(id, cancellation())) {
                List<Catalog.Entry> found = source.search(pattern, Math.max(1, limit));
                var table = new TextTable("NAME", "DESCRIPTION");
                found.forEach(entry -> table.add(entry.name(), entry.description()));
                return show(found, table.orElse("Nothing matches."));
            }
        }
    }
}
