package org.spile.cli;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.spile.api.Names;
import org.spile.api.storage.Receipt;
import org.spile.api.storage.TableSpec;
import org.spile.engine.Engine;
import org.spile.engine.TakeBack;
import org.spile.engine.edit.Variants;
import org.spile.engine.journal.Journal;
import org.spile.engine.journal.Request;
import org.spile.engine.run.CancelRequest;
import org.spile.model.ExtractorDef;
import org.spile.model.VariantDef;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Commands on requests that have begun. */
final class RequestCommands {
    private RequestCommands() {}

    @Command(
            name = "take-back",
            description = "Remove a variant's newest request from the target, where it only appended.")
    static final class Withdraw extends Action {
        @Parameters(index = "0", paramLabel = "EXTRACTOR")
        private String extractor = "";

        @Parameters(index = "1", paramLabel = "REQUEST", description = "Its number.")
        private long number;

        @Override
        public Integer call() {
            Receipt receipt = TakeBack.takeBack(engine(), extractor, number, cancellation());
            return show(
                    Json.object("request", TableSpec.requestId(number), "rows", receipt.rowsWritten()),
                    TakeBack.describe(receipt));
        }
    }

    @Command(
            name = "cancel",
            description = "Cancel requests that are running or waiting, in any process of this workspace.")
    static final class Cancel extends Action {
        @Parameters(index = "0", paramLabel = "EXTRACTOR")
        private String extractor = "";

        @Parameters(index = "1..*", paramLabel = "VARIANT", description = "Default: all of its variants.")
        private List<String> variants = new ArrayList<>();

        @Override
        public Integer call() {
            Engine engine = engine();
            ExtractorDef found = engine.extractor(extractor);
            List<String> names = Variants.of(engine.workspace(), found, variants).stream()
                    .map(VariantDef::getName)
                    .toList();
            try (var journal = new Journal(engine.workspace())) {
                List<Request> live = journal.changedSince(Instant.now()).stream()
                        .filter(request -> request.status().isLive()
                                && request.extractor().equals(found.getName())
                                && names.contains(request.variant()))
                        .distinct()
                        .toList();
                CancelRequest.ask(engine.workspace(), live);
                return show(
                        Json.object("cancelled", live.size()),
                        live.isEmpty()
                                ? "Nothing is running."
                                : "Cancelling " + Names.count(live.size(), "request") + ".");
            }
        }
    }
}
