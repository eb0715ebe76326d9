package org.spile.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.spile.api.Names;
import org.spile.engine.Engine;
import org.spile.engine.SourceChanges;
import org.spile.engine.journal.Request;
import org.spile.engine.run.Aim;
import org.spile.engine.run.Pointers;
import org.spile.engine.run.Run;
import org.spile.model.ExtractorDef;
import org.spile.model.workspace.Key;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "delta",
        description = "Delta tools: show, set and reset pointers.",
        subcommands = {
            DeltaCommand.Show.class,
            DeltaCommand.Pending.class,
            DeltaCommand.SetPointer.class,
            DeltaCommand.Reset.class,
            DeltaCommand.HandOver.class,
            DeltaCommand.Ddl.class
        })
final class DeltaCommand {
    abstract static class OnExtractor extends Action {
        @Parameters(index = "0", paramLabel = "EXTRACTOR")
        private String name = "";

        final Pointers pointers() {
            return new Pointers(engine(), name, terminal(), cancellation());
        }

        final ExtractorDef extractor() {
            return engine().extractor(name);
        }

        final int list(List<String> variants, boolean counting) {
            List<Pointers.Standing> all = pointers().show(variants, counting);
            var table = new TextTable("VARIANT", "POINTER", "REQUEST", counting ? "PENDING" : "SINCE");
            all.forEach(each -> table.add(
                    each.variant(),
                    each.describe(),
                    each.request(),
                    counting
                            ? Names.count(each.pending().orElseThrow(), "row")
                            : each.since().replaceFirst("\\.\\d+", "")));
            return show(
                    all.stream()
                            .map(each -> Json.object(
                                    "variant",
                                    each.variant(),
                                    "pointer",
                                    each.pointer(),
                                    "request",
                                    each.request(),
                                    counting ? "pending" : "since",
                                    counting ? each.pending().orElseThrow() : each.since()))
                            .toList(),
                    table.orElse(""));
        }

        final int move(List<String> variants, Aim aim) {
            Engine engine = engine();
            List<Request> requests = new Run(engine, terminal(), cancellation()).run(Run.Order.of(name, variants, aim));
            show(
                    RequestReport.json(engine.workspace(), requests),
                    requests.stream()
                            .filter(request -> request.status() == Request.Status.DONE)
                            .map(request -> request.variant() + ": " + request.message())
                            .collect(Collectors.joining(System.lineSeparator())));
            return RequestReport.conclude(terminal(), requests);
        }
    }

    abstract static class OnVariants extends OnExtractor {
        @Parameters(index = "1..*", paramLabel = "VARIANT", description = "Default: all of its variants.")
        List<String> variants = new ArrayList<>();
    }

    @Command(name = "show", description = "Show each variant's pointer.")
    static final class Show extends OnVariants {
        @Override
        public Integer call() {
            return list(variants, false);
        }
    }

    @Command(name = "pending", description = "Count the rows that the next run would bring.")
    static final class Pending extends OnVariants {
        @Override
        public Integer call() {
            return list(variants, true);
        }
    }

    @Command(
            name = "reset",
            description = "Forget the pointer, so that the next run loads everything and replaces what was delivered.")
    static final class Reset extends OnVariants {
        @Override
        public Integer call() {
            return move(variants, new Aim.Reset());
        }
    }

    @Command(
            name = "set",
            description =
                    "Have the next run read from a point on. Rows from there on arrive again; those before it never do.")
    static final class SetPointer extends OnExtractor {
        @Parameters(
                index = "1",
                paramLabel = "POINTER",
                description = "A date, a time such as 2024-01-31T08:00:00, a number, or 'now'.")
        private String pointer = "";

        @Parameters(index = "2..*", paramLabel = "VARIANT", description = "Default: all of its variants.")
        private List<String> variants = new ArrayList<>();

        @Override
        public Integer call() {
            return move(variants, new Aim.SetPointer(pointer));
        }
    }

    @Command(
            name = "hand-over",
            description = "Replace a generated set that has loaded by one variant, which goes on without a reload.")
    static final class HandOver extends OnExtractor {
        @Option(names = "--name", paramLabel = "VARIANT", description = "Default: DELTA.")
        private String heir = Pointers.HEIR;

        @Override
        public Integer call() {
            Key key = pointers().handOver(heir);
            return showSaved(engine(), engine().workspace().load(key), "Handed over to", "");
        }
    }

    @Command(name = "ddl", description = "Print the DDL that the source still needs for a trigger delta.")
    static final class Ddl extends OnExtractor {
        @Option(names = "--remove", description = "Print the DDL that removes the triggers and their log.")
        private boolean remove;

        @Override
        public Integer call() {
            var changes = new SourceChanges(engine(), extractor(), cancellation());
            String ddl = remove ? changes.removalScript() : changes.script();
            return show(Json.object("ddl", ddl), ddl.isEmpty() ? "-- The source needs no change." : ddl);
        }
    }
}
