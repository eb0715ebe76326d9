package org.spile.cli;

import org.spile.api.data.Column;
import org.spile.api.data.Values;
import org.spile.engine.Browse;
import org.spile.engine.Engine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "browse", description = "Show a page of the rows that a table holds.")
final class BrowseCommand extends Action {
    @Parameters(paramLabel = "NAME", description = "A table or its extractor.")
    private String name = "";

    @Option(names = "--rows", paramLabel = "N", description = "Default: 200.")
    private int rows = Browse.USUAL_ROWS;

    @Option(names = "--offset", paramLabel = "N", description = "How many rows to skip.")
    private long offset;

    @Override
    public Integer call() {
        Engine engine = engine();
        Browse.Page page =
                Browse.page(engine, ObjectNames.table(engine.workspace(), name), offset, rows, cancellation());
        var table = new TextTable(page.columns().stream()
                .map(column -> TextTable.heading(column.name(), column.type()))
                .toList());
        page.rows().forEach(row -> table.add(row.stream().map(Values::show).toList()));
        return show(
                Json.object("fields", Column.names(page.columns()), "rows", page.rows(), "more", page.more()),
                table.orElse("No rows.")
                        + (page.more() ? System.lineSeparator() + "More follow: --offset " + (offset + rows) : ""));
    }
}
