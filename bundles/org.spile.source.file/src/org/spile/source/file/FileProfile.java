package org.spile.source.file;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.spile.api.Cancellation;
import org.spile.api.Option;
import org.spile.api.Options;
import org.spile.api.data.Column;
import org.spile.source.file.Readings.Evidence;

/** A whole file, read once: so that its faults show before a row is written, and one row's "31/01" can settle another's "01/02". */
final class FileProfile {
    private final TableFile file;
    private final Options options;
    private final List<ColumnProfile> columns;
    private final boolean emptyMeansNull;

    FileProfile(TableFile file, Options options, Cancellation cancellation) {
        this.file = file;
        this.options = options;
        columns = file.names().stream().map(name -> new ColumnProfile()).toList();
        try (Cells rows = file.open()) {
            for (Cells.Row row = rows.next(); row != null; row = rows.next()) {
                cancellation.check();
                for (int i = 0; i < Math.min(columns.size(), row.values().size()); i++) {
                    columns.get(i).add(row.text(i), row.content(i));
                }
            }
            emptyMeansNull = file.quotesEverything();
        } catch (IOException e) {
            throw file.unreadable(e);
        }
    }

    TableFile file() {
        return file;
    }

    List<Column> columns() {
        return IntStream.range(0, columns.size())
                .filter(i -> !file.names().get(i).isEmpty())
                .mapToObj(i -> Column.of(file.names().get(i), columns.get(i).type(decimal(i))))
                .toList();
    }

    List<String> warnings() {
        return IntStream.range(0, columns.size())
                .filter(i -> file.names().get(i).isEmpty() && columns.get(i).isFilled())
                .mapToObj(i -> "Column " + (i + 1) + " of the file " + file.name()
                        + " has values and no name, so it is left out. Name it in the header to read it.")
                .toList();
    }

    CellReader reader(String name) {
        int position = file.names().indexOf(name);
        Evidence ofFile = columns.stream().map(ColumnProfile::datesIfDates).reduce(Evidence.NONE, Evidence::and);
        Evidence dates =
                chosen(FileSource.DATES).orElse(columns.get(position).dates().orElse(ofFile));
        return new CellReader(position, decimal(position), dates, emptyMeansNull);
    }

    /** The option; else the column's own values; else those of the file's other columns. */
    private Evidence decimal(int column) {
        Evidence ofFile = columns.stream().map(ColumnProfile::decimalIfNumbers).reduce(Evidence.NONE, Evidence::and);
        return chosen(FileSource.DECIMAL)
                .orElse(columns.get(column)
                        .decimal()
                        .orElse(ofFile)
                        .orElse(file.hasPlainNumbers() ? Evidence.FIRST : Evidence.NONE));
    }

    /** The choices are "auto", then the first convention, then the second. */
    private Evidence chosen(Option option) {
        return Evidence.values()[option.choices().indexOf(options.text(option))];
    }
}
