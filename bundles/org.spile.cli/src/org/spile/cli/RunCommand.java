package org.spile.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.spile.api.SpileException;
import org.spile.engine.Engine;
import org.spile.engine.journal.Request;
import org.spile.engine.run.Aim;
import org.spile.engine.run.Run;
import org.spile.model.workspace.ObjectKind;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "run", description = "Run an active extractor, or those of a package.")
final class RunCommand extends Action {
    @Parameters(index = "0", arity = "0..1", paramLabel = "EXTRACTOR")
    private Optional<String> extractor = Optional.empty();

    @Parameters(index = "1..*", paramLabel = "VARIANT", description = "Default: all of its variants.")
    private List<String> variants = new ArrayList<>();

    @Option(
            names = "--package",
            paramLabel = "PACKAGE",
            description = "Run its extractors one after the other, going on past failures.")
    private Optional<String> inPackage = Optional.empty();

    @Option(names = "--replace", description = "Load afresh, then drop what is older.")
    private boolean replace;

    @Option(names = "--init-only", description = "Set the delta's pointer to now, and load nothing.")
    private boolean initOnly;

    @Option(
            names = "--failed",
            description = "Only the variants whose newest request failed, was cancelled or was interrupted.")
    private boolean failedOnly;

    @Option(
            names = "--parallel",
            paramLabel = "N",
            description = "So many variants at a time, within the source's connection limit.")
    private Optional<Integer> parallel = Optional.empty();

    @Option(
            names = "--spark",
            paramLabel = "MASTER_URL",
            description = "Copy on Spark's executors, such as spark://host:7077 or yarn.")
    private String spark = "";

    @Override
    public Integer call() {
        if (extractor.isPresent() == inPackage.isPresent() || parallel.orElse(1) < 1) {
            throw SpileException.usage(
                    "Name either an extractor or a --package; --parallel is at least 1. See 'spile run --help'.");
        }
        Engine engine = engine();
        List<Request> requests = new ArrayList<>();
        var outcomes = new Outcomes(terminal(), cancellation());
        Consumer<String> run = name -> requests.addAll(new Run(engine, terminal(), cancellation())
                .run(new Run.Order(
                        name,
                        variants,
                        replace,
                        failedOnly,
                        parallel.orElse(0),
                        initOnly ? new Aim.Init() : Aim.COPY,
                        spark)));
        extractor.ifPresent(run);
        inPackage.ifPresent(name -> ObjectNames.inPackage(engine, name).stream()
                .filter(key ->
                        key.kind() == ObjectKind.EXTRACTOR && !cancellation().isCancelled())
                .forEach(key -> outcomes.attempt(key, () -> run.accept(key.name()))));
        var text = new StringJoiner(System.lineSeparator());
        text.add(RequestReport.table(requests, "WHERE", Request::location)
                .orElse(failedOnly ? "No variant has failed." : "Nothing ran."));
        requests.stream()
                .filter(request -> request.status() == Request.Status.DONE
                        && !request.message().isEmpty())
                .filter(request -> requests.size() == 1 || !request.message().matches("Replaced request \\d+\\."))
                .map(request -> (requests.size() > 1 ? request.extractor() + "/" + request.variant() + ": " : "")
                        + request.message())
                .forEach(text::add);
        show(
                Stream.concat(RequestReport.json(engine.workspace(), requests).stream(), outcomes.json().stream())
                        .toList(),
                text.toString());
        return Math.max(outcomes.exitCode(), RequestReport.conclude(terminal(), requests));
    }
}
