package org.spile.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.spile.api.data.Type;

/** Results for people, in aligned columns. */
final class TextTable {
    private final List<String> headings;
    private final List<List<String>> rows = new ArrayList<>();

    /** A heading that starts with "&gt;" aligns its column to the right. */
    TextTable(List<String> headings) {
        this.headings = headings;
        rows.add(
                headings.stream().map(heading -> heading.replaceFirst("^>", "")).toList());
    }

    TextTable(String... headings) {
        this(List.of(headings));
    }

    /** For a column of data. */
    static String heading(String field, Type type) {
        return (type.shape().isExactNumber() ? ">" : "") + field;
    }

    void add(List<String> cells) {
        rows.add(cells);
    }

    void add(String... cells) {
        add(List.of(cells));
    }

    String orElse(String whenEmpty) {
        return rows.size() == 1 ? whenEmpty : toString();
    }

    @Override
    public String toString() {
        int[] widths = IntStream.range(0, headings.size())
                .map(column -> rows.stream()
                        .mapToInt(row -> row.get(column).length())
                        .max()
                        .orElse(0))
                .toArray();
        List<String> lines = new ArrayList<>();
        for (List<String> row : rows) {
            var line = new StringBuilder();
            for (int column = 0; column < widths.length; column++) {
                String padding = " ".repeat(widths[column] - row.get(column).length());
                line.append(
                                headings.get(column).startsWith(">")
                                        ? padding + row.get(column)
                                        : row.get(column) + padding)
                        .append("  ");
            }
            lines.add(line.toString().stripTrailing());
        }
        return String.join(System.lineSeparator(), lines);
    }
}
