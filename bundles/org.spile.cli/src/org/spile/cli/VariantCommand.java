package org.spile.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.spile.api.Names;
import org.spile.api.UserText;
import org.spile.engine.Amounts;
import org.spile.engine.Engine;
import org.spile.engine.check.Check;
import org.spile.engine.edit.Features;
import org.spile.engine.edit.Store;
import org.spile.engine.edit.Variants;
import org.spile.engine.generate.Generate;
import org.spile.model.RangeDef;
import org.spile.model.VariantDef;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "variant",
        description = "Create and generate variants.",
        subcommands = {VariantCommand.Create.class, VariantCommand.Generator.class})
final class VariantCommand {
    @Command(
            name = "generate",
            description =
                    "Cut an active extractor's rows into variants that take each row once. They replace those generated before.",
            sortOptions = false)
    static final class Generator extends Action {
        @Parameters(paramLabel = "EXTRACTOR")
        private String extractor = "";

        @Option(names = "--field", required = true, paramLabel = "FIELD", description = "A selection field.")
        private String field = "";

        @Option(names = "--prefix", required = true, paramLabel = "TEXT", description = "Of the variants' names.")
        private String prefix = "";

        @Option(names = "--mode", required = true, paramLabel = "rows|size|count")
        private Generate.Mode mode = Generate.Mode.ROWS;

        @Option(
                names = "--limit",
                required = true,
                paramLabel = "N",
                description = "Most rows or MB in a variant, or how many variants.")
        private long limit;

        @Option(
                names = "--description",
                paramLabel = "TEXT",
                description = "Goes before each variant's range. Default: the field.")
        private Optional<String> description = Optional.empty();

        @Option(
                names = "--package-size",
                paramLabel = "N",
                description = "Most rows in a transfer and in a CSV file. Default: 1000000.")
        private int packageSize;

        @Option(names = "--unchanging", description = "Your word that the field never changes in a row.")
        private boolean unchanging;

        @Option(names = "--dry-run", description = "Show the variants, and save nothing.")
        private boolean dryRun;

        @Override
        public Integer call() {
            var generate = new Generate(engine());
            List<Generate.Slice> slices = generate.plan(
                    new Generate.Order(
                            extractor,
                            field,
                            prefix,
                            description.orElse(field),
                            Math.max(0, packageSize),
                            mode,
                            limit,
                            unchanging),
                    terminal(),
                    cancellation());
            var table = new TextTable("VARIANT", ">ROWS", mode == Generate.Mode.SIZE ? ">SIZE" : "", "RANGE");
            slices.forEach(slice -> table.add(
                    slice.variant().getName(),
                    Amounts.number(slice.rows()),
                    mode == Generate.Mode.SIZE ? Amounts.bytes(slice.bytes()) : "",
                    slice.range()));
            List<String> notes =
                    dryRun ? List.of() : generate.save(slices.get(0).variant().getExtractor(), slices);
            show(
                    slices.stream()
                            .map(slice -> Json.object(
                                    "name",
                                    slice.variant().getName(),
                                    "rows",
                                    slice.rows(),
                                    "bytes",
                                    slice.bytes(),
                                    "range",
                                    slice.range()))
                            .toList(),
                    table + System.lineSeparator() + (dryRun ? "Would generate " : "Generated ")
                            + Names.count(slices.size(), "variant") + ".");
            notes.forEach(terminal()::warn);
            return DONE;
        }
    }

    @Command(name = "create", description = "Create a named selection of an extractor's rows.")
    static final class Create extends Action {
        @Parameters(index = "0", paramLabel = "EXTRACTOR")
        private String extractor = "";

        @Parameters(index = "1", paramLabel = "NAME")
        private String name = "";

        @Option(
                names = "--where",
                paramLabel = "SELECTION",
                description = "A select-option, such as 'BUKRS I BT 1000 2000'.")
        private List<String> ranges = new ArrayList<>();

        @Option(
                names = "--package-size",
                paramLabel = "N",
                description = "Most rows in a transfer and in a CSV file. Default: 1000000.")
        private String packageSize = "";

        @Option(
                names = "--values",
                paramLabel = "FIELD=FILE",
                description = "Include the values in a file, one a line.")
        private Map<String, Path> lists = new LinkedHashMap<>();

        @Option(names = "--unchanging", description = "Your word that the selected fields never change in a row.")
        private boolean unchanging;

        @Option(names = "--description", paramLabel = "TEXT")
        private String description = "";

        @Override
        public Integer call() {
            Engine engine = engine();
            VariantDef variant = Variants.create(engine.extractor(extractor), name);
            Map.of("description", description, "package-size", packageSize).forEach(new Features(engine, variant)::set);
            ranges.forEach(range -> variant.getRanges().add(Variants.parse(range)));
            lists.forEach((field, file) ->
                    variant.getRanges().addAll(Variants.singleValues(field, "I", UserText.read(file))));
            variant.setUnchanging(variant.getRanges().stream()
                    .map(RangeDef::getField)
                    .filter(any -> unchanging)
                    .distinct()
                    .collect(Collectors.joining(",")));
            new Check(engine).requireValid(variant);
            new Store(engine).add(variant);
            return showSaved(engine, variant, "Created", "");
        }
    }
}
