package org.spile.cli;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.spile.api.SpileException;
import org.spile.engine.Engine;
import org.spile.engine.verify.Verdict;
import org.spile.engine.verify.Verify;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "verify", description = "Compare the target's current rows with the source, after the rules.")
final class VerifyCommand extends Action {
    @Parameters(paramLabel = "EXTRACTOR")
    private String extractor = "";

    @Option(names = "--repair", description = "Deliver the missing and changed rows.")
    private boolean repair;

    @Option(names = "--delete", description = "With --repair: also remove the extra rows.")
    private boolean delete;

    @Option(names = "--keys", paramLabel = "N", description = "List so many keys of each kind. Default: 100.")
    private int keys = Verify.USUALLY_LISTED;

    @Override
    public Integer call() {
        if (delete && !repair || keys < 0 || keys > 100_000) {
            throw SpileException.usage(
                    "--delete needs --repair, and --keys is between 0 and 100,000. See 'spile verify --help'.");
        }
        Engine engine = engine();
        Verdict verdict = Verify.verify(
                engine,
                extractor,
                delete ? Verify.Mending.REPAIR_AND_DELETE : repair ? Verify.Mending.REPAIR : Verify.Mending.NONE,
                keys,
                terminal(),
                cancellation());
        show(
                Json.object(
                        "agrees",
                        verdict.agrees(),
                        "sourceRows",
                        verdict.sourceRows(),
                        "targetRows",
                        verdict.targetRows(),
                        "missing",
                        verdict.missing(),
                        "extra",
                        verdict.extra(),
                        "changed",
                        verdict.changed(),
                        "archived",
                        verdict.archived(),
                        "repairs",
                        RequestReport.json(engine.workspace(), verdict.repairs()),
                        "removed",
                        verdict.removed()),
                Stream.of(verdict.summary(), verdict.differences(), verdict.mending())
                        .filter(part -> !part.isEmpty())
                        .collect(Collectors.joining("\n\n")));
        int repaired = RequestReport.conclude(terminal(), verdict.repairs());
        if (!verdict.agrees() && repaired == DONE) {
            terminal()
                    .error(
                            repair
                                    ? "The extra rows are still there. To remove them, add --delete."
                                    : "The target differs from the source. To mend it, add --repair"
                                            + (verdict.extra().count() > 0 ? " --delete." : "."));
        }
        return Math.max(repaired, verdict.agrees() ? DONE : SpileException.Reason.FAILED.exitCode());
    }
}
