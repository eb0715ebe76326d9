package org.spile.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.spile.engine.Engine;
import org.spile.engine.check.Check;
import org.spile.engine.edit.Features;
import org.spile.engine.edit.Store;
import org.spile.engine.edit.Variants;
import org.spile.model.VariantDef;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "variant", description = "Create variants.", subcommands = VariantCommand.Create.class)
final class VariantCommand {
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

        @Option(names = "--package-size", paramLabel = "N", description = "Most rows in a CSV file. Default: 1000000.")
        private String packageSize = "";

        @Option(names = "--description", paramLabel = "TEXT")
        private String description = "";

        @Override
        public Integer call() {
            Engine engine = engine();
            VariantDef variant = Variants.create(engine.extractor(extractor), name);
            Map.of("description", description, "package-size", packageSize).forEach(new Features(engine, variant)::set);
            ranges.forEach(range -> variant.getRanges().add(Variants.parse(range)));
            new Check(engine).requireValid(variant);
            new Store(engine).add(variant);
            return showSaved(engine, variant, "Created", "");
        }
    }
}
