package org.spile.source.file;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.Nullable;

/** A file as rows of text, before anybody knows which row is the header. */
interface Cells extends Closeable {
    /** @param values null for an empty cell */
    record Row(long line, List<@Nullable String> values) {
        String text(int column) {
            return column < values.size() ? Objects.toString(values.get(column), "") : "";
        }

        List<String> filled() {
            return IntStream.range(0, values.size())
                    .mapToObj(this::text)
                    .map(String::strip)
                    .filter(text -> !text.isEmpty())
                    .toList();
        }

        boolean isBlank() {
            return IntStream.range(0, values.size())
                    .allMatch(column -> text(column).isBlank());
        }
    }

    /** Null at the end. */
    @Nullable
    Row next() throws IOException;
}
