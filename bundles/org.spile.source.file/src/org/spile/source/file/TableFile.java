package org.spile.source.file;

import java.io.EOFException;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.eclipse.jdt.annotation.Nullable;
import org.spile.api.Names;
import org.spile.api.Options;
import org.spile.api.SpileException;
import org.spile.api.data.Column;
import org.spile.api.data.Values;

/** A file's header and the rows below it. What cannot be a row of that table stops the reading, with its line. */
final class TableFile {
    private static final String DELIMITERS = ",;\t|";

    /** For a file of one column, in which a comma is part of the value. */
    private static final char NO_DELIMITER = '\u001F';

    private static final int CHARACTERS_SEARCHED = 1 << 20;

    /** What frames a list that SAP GUI saves unconverted. */
    private static final Pattern RULER = Pattern.compile("[-+]{8,}");

    private static final Pattern CONFLICT = Pattern.compile("(<{7}|>{7}) .+");
    private static final Pattern TOTAL = Pattern.compile("(?i)(grand |sub)?totals?:?|sum(me)?:?|gesamt\\w*:?");

    /** A reading of the file that has found a header. */
    private record Guess(char delimiter, Header header) {}

    private final FileName name;
    private final Charset encoding;
    private final Guess guess;

    TableFile(FileName name, Options options) {
        this.name = name;
        encoding = Charset.forName(options.text(FileSource.ENCODING));
        String given = options.text(FileSource.DELIMITER).replace("\\t", "\t");
        guess = name.isWorkbook()
                ? guess(",")
                : guess(given.equals(FileSource.AUTO) ? DELIMITERS + NO_DELIMITER : given);
        Set<String> seen = new HashSet<>();
        for (String column : names()) {
            if (!column.isEmpty() && !seen.add(Names.upper(column))) {
                throw problem(guess.header().line(), "names two columns " + Values.quote(column) + ". Rename one");
            }
        }
        if (seen.size() > Column.MOST) {
            throw problem(
                    guess.header().line(),
                    "has more than the limit of " + Names.count(Column.MOST, "column") + ". Remove some");
        }
    }

    FileName name() {
        return name;
    }

    List<String> names() {
        return guess.header().names();
    }

    /** Whether "1.234" means what it does in a clean file. Where commas separate values, or cells are typed, it does. */
    boolean hasPlainNumbers() {
        return guess.delimiter() == ',';
    }

    /** A program that quotes even the names writes "" for a missing value too. */
    boolean quotesEverything() throws IOException {
        return !name.isWorkbook()
                && CsvCells.startsWithQuote(name, encoding, guess.header().line());
    }

    /** The data rows. A row's {@link Cells.Row#text} is empty where it ends early. */
    Cells open() {
        try {
            return new DataRows(open(guess.delimiter(), guess.header().padded()));
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    SpileException unreadable(IOException cause) {
        if (cause instanceof CharacterCodingException) {
            return SpileException.invalid("The file " + name
                    + (name.seemsOtherFormat()
                            ? " is no xlsx workbook, and no text in the encoding "
                            : " is not in the encoding ")
                    + encoding
                    + ". Save it as " + (name.seemsOtherFormat() ? "xlsx" : "UTF-8")
                    + ", or set the source's option 'encoding', "
                    + "for example to windows-1252 or UTF-16.");
        }
        return SpileException.invalid("Cannot read the file " + name + ": "
                + (cause instanceof EOFException ? "it is cut short" : SpileException.explain(cause))
                + ". Mend it, or fetch it again.");
    }

    private Cells open(char delimiter, boolean trim) throws IOException {
        return name.isWorkbook() ? new XlsxCells(name) : new CsvCells(name, encoding, delimiter, trim);
    }

    /** The delimiter that gives the widest header. One column is the answer only if no delimiter divides the first row. */
    private Guess guess(String delimiters) {
        List<Guess> guesses = new ArrayList<>();
        List<IOException> failures = new ArrayList<>();
        for (char delimiter : delimiters.toCharArray()) {
            List<Cells.Row> first = new ArrayList<>();
            try (Cells cells = open(delimiter, false)) {
                readFirstRows(cells, first);
            } catch (IOException e) {
                failures.add(e);
            }
            Header.find(first)
                    .filter(header -> header.width() > 1
                            || delimiters.length() == 1
                            || delimiter == NO_DELIMITER && !isDivided(header))
                    .ifPresent(header -> guesses.add(new Guess(delimiter, header)));
        }
        return guesses.stream()
                .max(Comparator.comparingInt(each -> each.header().width()))
                .orElseThrow(() -> failures.size() == delimiters.length()
                        ? unreadable(failures.get(0))
                        : SpileException.invalid(
                                "The file " + name + " has no header: a row that names its columns, among the first "
                                        + Header.ROWS_SEARCHED + ". Add one."));
    }

    /** The rows before a failure count too. */
    private static void readFirstRows(Cells cells, List<Cells.Row> first) throws IOException {
        long characters = 0;
        Cells.Row row;
        while (first.size() < Header.ROWS_SEARCHED
                && characters < CHARACTERS_SEARCHED
                && (row = cells.next()) != null) {
            if (!row.isBlank() && !row.text(0).startsWith("sep=")) {
                first.add(row);
                characters += row.values().size()
                        + row.filled().stream().mapToLong(String::length).sum();
            }
        }
    }

    private static boolean isDivided(Header header) {
        return header.names().get(0).chars().anyMatch(character -> DELIMITERS.indexOf(character) >= 0);
    }

    private SpileException problem(long line, String what) {
        return SpileException.invalid("Line " + line + " of the file " + name + " " + what + ".");
    }

    /** Skips what is above the header, blank rows, rulers, and headers that recur where files were joined. */
    private final class DataRows implements Cells {
        private final Cells cells;
        private final List<String> filledNames =
                names().stream().filter(column -> !column.isEmpty()).toList();
        private final int width = names().lastIndexOf(filledNames.get(filledNames.size() - 1)) + 1;
        private @Nullable Row last;
        private long shortRows;

        DataRows(Cells cells) {
            this.cells = cells;
        }

        @Override
        public @Nullable Row next() throws IOException {
            for (Row row = cells.next(); row != null; row = cells.next()) {
                checkConflict(row);
                if (row.line() > guess.header().line() && !row.isBlank() && !isRuler(row) && !isHeader(row)) {
                    check(row);
                    last = row;
                    return row;
                }
            }
            Row end = last;
            if (end != null) {
                checkLast(end);
            }
            return null;
        }

        @Override
        public void close() throws IOException {
            cells.close();
        }

        private boolean isRuler(Row row) {
            return row.values().size() < width
                    && row.filled().size() == 1
                    && RULER.matcher(row.filled().get(0)).matches();
        }

        private boolean isHeader(Row row) {
            return width > 1
                    && row.text(width - 1).strip().equals(names().get(width - 1))
                    && row.filled().size() == filledNames.size()
                    && row.filled().subList(1, filledNames.size()).equals(filledNames.subList(1, filledNames.size()));
        }

        private void checkConflict(Row row) {
            if (row.values().size() == 1 && CONFLICT.matcher(row.text(0)).matches()) {
                throw problem(row.line(), "marks a merge conflict. Resolve it");
            }
        }

        private void check(Row row) {
            for (int column = width; column < row.values().size(); column++) {
                if (!row.text(column).isBlank()) {
                    throw problem(
                            row.line(),
                            "has more values than the header has names. Put quotes around values that hold the delimiter");
                }
            }
            if (row.values().size() < width) {
                shortRows++;
                if (row.values().size() == 1 && (width > 2 || row.text(0).startsWith("#"))) {
                    throw problem(
                            row.line(),
                            "has a single value, " + Values.quote(row.text(0)) + ", where the header has " + width
                                    + ". Remove it if it is a note");
                }
            }
        }

        private void checkLast(Row row) {
            if (row.values().size() < width && shortRows == 1 && !name.isWorkbook()) {
                throw problem(
                        row.line(),
                        "is the last and has fewer values than all the others, so the file seems cut short. Fetch it again, or complete the line");
            } else if (row.filled().size() < filledNames.size()
                    && TOTAL.matcher(row.filled().get(0)).matches()) {
                throw problem(row.line(), "is the last and looks like a row of totals. Remove it");
            }
        }
    }
}
