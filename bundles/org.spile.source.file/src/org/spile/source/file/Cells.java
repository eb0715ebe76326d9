package org.spile.source.file;

import java.io.Closeable;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.Nullable;

/** A file as rows of text, before anybody knows which row is the header. */
interface Cells extends Closeable {
    /** What a workbook knows about a cell. In a text file every cell is TEXT. */
    enum Content {
        TEXT,
        NUMBER,
        ERROR;

        /** A workbook's number follows no convention, and shows none. */
        Optional<Readings<BigDecimal>> number(String text) {
            return this == NUMBER ? Readings.same(Optional.of(new BigDecimal(text))) : Numbers.parse(text);
        }
    }

    /** @param values null for an empty cell */
    record Row(long line, List<@Nullable String> values, List<Content> contents) {
        Content content(int column) {
            return column < contents.size() ? contents.get(column) : Content.TEXT;
        }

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
