package org.spile.files;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.spile.api.Options;
import org.spile.api.data.Column;
import org.spile.api.data.Type;
import org.spile.api.storage.Format;
import org.spile.api.storage.TableSpec;

/** How a table's files are built, as the target remembers it from the last activation. */
record Layout(String format, Map<String, String> options, List<Field> fields, List<String> partitioning) {
    record Field(String name, String type, boolean key) {}

    private static final String FILE = "layout-";

    static Layout of(TableSpec table, Format format) {
        Map<String, String> options = new TreeMap<>();
        format.layoutOptions()
                .forEach(option -> options.put(option.key(), table.options().text(option)));
        List<Field> fields = table.columns().stream()
                .map(column -> new Field(column.name(), column.type().toString(), column.key()))
                .toList();
        return new Layout(format.id(), options, fields, table.partitioning());
    }

    static Optional<Layout> read(TableFolder folder) throws IOException {
        List<String> files = files(folder);
        return files.isEmpty()
                ? Optional.empty()
                : Optional.of(folder.readJson(folder.books() + "/" + files.get(files.size() - 1), Layout.class));
    }

    /** Under a new name each time, because HDFS cannot rename over a file. */
    void write(TableFolder folder) throws IOException {
        List<String> older = files(folder);
        long newest =
                older.isEmpty() ? 0 : Long.parseLong(older.get(older.size() - 1).substring(FILE.length()));
        folder.writeJson(folder.books() + "/" + FILE + TableSpec.requestId(newest + 1), this);
        for (String file : older) {
            folder.store().delete(folder.books() + "/" + file);
        }
    }

    List<String> lossesSince(Layout earlier, boolean positional) {
        List<String> losses = new ArrayList<>(table().lossesSince(earlier.table()));
        if (!format.equals(earlier.format)) {
            losses.add("the format changes from " + earlier.format + " to " + format);
        } else if (!options.equals(earlier.options)) {
            losses.add("the file options change from " + earlier.options + " to " + options);
        }
        if (losses.isEmpty() && positional && Collections.indexOfSubList(inFiles(), earlier.inFiles()) != 0) {
            losses.add("fields move, and " + format + " files know them by position (new fields can go at the end)");
        }
        return losses;
    }

    private List<String> inFiles() {
        return fields.stream()
                .map(Field::name)
                .filter(name -> !partitioning.contains(name))
                .toList();
    }

    private TableSpec table() {
        List<Column> columns = fields.stream()
                .map(field -> new Column(field.name(), Type.parse(field.type()), field.key(), "", "", ""))
                .toList();
        return new TableSpec("", columns, partitioning, Options.NONE);
    }

    private static List<String> files(TableFolder folder) throws IOException {
        return folder.store().list(folder.books()).stream()
                .filter(name -> name.matches(FILE + "\\d{10}"))
                .sorted()
                .toList();
    }
}
