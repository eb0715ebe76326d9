package org.spile.source.file;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The row that names a file's columns. Titles and blank rows may stand above it.
 *
 * @param names by position; empty for a column without one
 */
record Header(long line, List<String> names, boolean padded) {
    static final int ROWS_SEARCHED = 100;

    /** A full row of words if there is one; else the first that names most columns. */
    static Optional<Header> find(List<Cells.Row> first) {
        if (startsAtOnce(first)) {
            return Optional.of(of(first.get(0)));
        }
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

    /** If the first row is words and has the shape of the rest, a wider row below it is a faulty one, not the header. */
    private static boolean startsAtOnce(List<Cells.Row> first) {
        if (first.size() < 2) {
            return false;
        }
        List<String> names = first.get(0).filled();
        Predicate<Cells.Row> fits = row -> row.values().size() == names.size();
        return names.size() > 1
                && names.stream().noneMatch(Header::looksLikeData)
                && Stream.of(0, 1, first.size() - 1).map(first::get).allMatch(fits)
                && 2 * first.stream().filter(fits).count() > first.size();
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
