package org.spile.files;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.spile.api.storage.Layout;
import org.spile.api.storage.TableSpec;

/** The file that holds a table's {@link Layout}. It gets a new name each time, because HDFS cannot rename over a file. */
final class LayoutFile {
    private static final String PREFIX = "layout-";

    private LayoutFile() {}

    static Optional<Layout> read(TableFolder folder) throws IOException {
        List<String> files = files(folder);
        return files.isEmpty()
                ? Optional.empty()
                : Optional.of(folder.readJson(folder.books() + "/" + files.get(files.size() - 1), Layout.class));
    }

    static void write(TableFolder folder, Layout layout) throws IOException {
        List<String> older = files(folder);
        long newest =
                older.isEmpty() ? 0 : Long.parseLong(older.get(older.size() - 1).substring(PREFIX.length()));
        folder.writeJson(folder.books() + "/" + PREFIX + TableSpec.requestId(newest + 1), layout);
        for (String file : older) {
            folder.store().delete(folder.books() + "/" + file);
        }
    }

    private static List<String> files(TableFolder folder) throws IOException {
        return folder.store().list(folder.books()).stream()
                .filter(name -> name.matches(PREFIX + "\\d{10}"))
                .sorted()
                .toList();
    }
}
