package org.spile.cli;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.spile.api.data.Values;
import org.spile.api.source.Selection;
import org.spile.engine.Engine;
import org.spile.engine.Preview;
import org.spile.engine.TestExtraction;
import org.spile.engine.edit.Variants;
import org.spile.model.ExtractorDef;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "test", description = "Show the first rows before and after the rules. Touches no target.")
final class TestCommand extends Action {
    @Parameters(index = "0", paramLabel = "EXTRACTOR")
    private String name = "";

    @Parameters(index = "1", arity = "0..1", paramLabel = "VARIANT")
    private Optional<String> variant = Optional.empty();

    @Option(names = "--rows", paramLabel = "N", description = "Default: 100.")
    private int rows = TestExtraction.USUAL_ROWS;

    @Option(
            names = "--storage",
            paramLabel = "ID",
            description = "Also write them to a scratch place there, read them back and clean up.")
    private String storage = "";

    @Override
    public Integer call() {
        Engine engine = engine();
        ExtractorDef extractor = engine.extractor(name);
        Selection selection = variant.map(named -> Variants.selection(
                        extractor,
                        Variants.of(engine.workspace(), extractor, List.of(named))
                                .get(0)))
                .orElse(Selection.ALL);
        Preview preview = new TestExtraction(engine, cancellation()).test(extractor, selection, rows, storage);
        var table = new TextTable(preview.fields().stream()
                .map(field -> TextTable.heading(field.target(), field.type()))
                .toList());
        preview.rows()
                .forEach(row -> table.add(row.stream().map(TestCommand::text).toList()));
        show(
                preview,
                Stream.of(table.orElse(""), preview.summary(), preview.scratch())
                        .filter(part -> !part.isEmpty())
                        .collect(Collectors.joining(System.lineSeparator())));
        preview.unfit().stream().limit(10).forEach(terminal()::warn);
        return DONE;
    }

    private static String text(Preview.Cell cell) {
        String result = cell.problem().isEmpty() ? Values.show(cell.result()) : "UNFIT";
        return cell.isChanged() ? Values.show(cell.source()) + " -> " + result : result;
    }
}
