package org.spile.source.file;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The row that names a file's columns. Titles and blank rows may stand above it.
 *
 * @param names by position; empty for a column without one
 */
record Header(long line, List<String> names, boolean padded) {
    static final int ROWS_SEARCHED = 100;

    /** A full row of words if there is one; else the first that names most columns. */
    static Optional<Header> find(List<Cells.Row> first) {
        int width = first.stream().mapToInt(row -> row.filled().size()).max().orElse(0);
        for (Cells.Row row : first) {
            int words = (int)
                    row.filled().stream().filter(cell -> !looksLikeData(cell)).count();
            boolean full = row.filled().size() == width;
            // Some names may be years or the like, but then the row must be as wide as the data.
            if (width > 0
                    && (full && 2 * words > width
                            || words == row.filled().size() && words > Math.max(1, width - 2) && 2 * words > width)) {
                return Optional.of(of(row));
            } else if (full) {
                break;
            }
        }
        return Optional.empty();
    }

    int width() {
        return (int) names.stream().filter(name -> !name.isEmpty()).count();
    }

    private static Header of(Cells.Row row) {
        List<String> cells =
                IntStream.range(0, row.values().size()).mapToObj(row::text).toList();
        List<String> names = cells.stream()
                .map(cell -> cell.replaceAll("[\\h\\v]+", " ").strip())
                .toList();
        return new Header(row.line(), names, cells.stream().anyMatch(cell -> !cell.equals(cell.strip())));
    }

    private static boolean looksLikeData(String cell) {
        return cell.codePoints().noneMatch(Character::isLetter)
                || Dates.parse(cell).isPresent();
    }
}
