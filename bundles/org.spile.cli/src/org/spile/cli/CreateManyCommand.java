package org.spile.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.spile.api.Names;
import org.spile.api.SpileException;
import org.spile.api.UserText;
import org.spile.engine.Definitions;
import org.spile.engine.edit.CreateMany;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "create-many",
        description = "Create an extractor with its table for each of many source objects. It can be repeated.",
        sortOptions = false)
final class CreateManyCommand extends Action {
    @Parameters(paramLabel = "OBJECT", description = "A name, or a pattern such as 'T00*'.")
    private List<String> objects = new ArrayList<>();

    @Option(names = "--list", paramLabel = "FILE", description = "More of them, one a line.")
    private Optional<Path> list = Optional.empty();

    @Option(names = "--source", required = true, paramLabel = "ID")
    private String source = "";

    @Option(names = "--storage", required = true, paramLabel = "ID")
    private String storage = "";

    @Option(names = "--prefix", paramLabel = "TEXT", description = "Goes before each object's name. Default: Z.")
    private String prefix = "Z";

    @Option(names = "--package", paramLabel = "PACKAGE")
    private String inPackage = "";

    @Mixin
    private TableFlags tableFlags = new TableFlags();

    @Override
    public Integer call() {
        List<String> wanted = Stream.concat(
                        objects.stream(), list.stream().flatMap(file -> UserText.entries(UserText.read(file)).stream()))
                .toList();
        if (wanted.isEmpty()) {
            throw SpileException.usage("Name source objects or patterns, or give a --list that has some.");
        }
        List<CreateMany.Outcome> outcomes = new CreateMany(engine(), terminal(), cancellation())
                .create(new CreateMany.Order(source, wanted, storage, prefix, extractor -> {
                    extractor.setPackageName(inPackage);
                    tableFlags.applyTo(this, extractor, Optional.of(new ObjectRef(source, extractor.getObject())));
                }));
        var table = new TextTable("OBJECT", "EXTRACTOR", "STATUS", "MESSAGE");
        outcomes.forEach(outcome -> table.add(
                outcome.object(),
                outcome.extractor(),
                Names.lower(outcome.status().name()),
                Definitions.oneLine(outcome.message())));
        show(outcomes, table + System.lineSeparator() + CreateMany.summary(outcomes));
        return outcomes.stream().anyMatch(outcome -> outcome.status() == CreateMany.Status.FAILED)
                ? SpileException.Reason.INVALID.exitCode()
                : DONE;
    }
}
