package org.spile.source.file;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.eclipse.jdt.annotation.Nullable;
import org.spile.api.data.Values;

/** The rows of a workbook's one sheet with a table, with numbers and dates spelled as a clean CSV file spells them. */
final class XlsxCells implements Cells {
    /** Excel shows 15 digits; the rest of a double is noise. */
    private static final MathContext SHOWN = new MathContext(15);

    private final ReadableWorkbook workbook;
    private final Iterator<org.dhatim.fastexcel.reader.Row> rows;

    XlsxCells(Path file) throws IOException {
        try {
            workbook = new ReadableWorkbook(file.toFile(), new ReadingOptions(true, false));
        } catch (IOException | RuntimeException e) {
            throw new IOException("it is not a whole xlsx workbook", e);
        }
        try {
            List<Sheet> filled = workbook.getSheets()
                    .filter(sheet -> sheet.getVisibility() == SheetVisibility.VISIBLE && holdsRows(sheet))
                    .toList();
            if (filled.size() > 1) {
                throw new IOException("it has several sheets with rows, "
                        + filled.stream().map(Sheet::getName).toList() + ", and only one can be read");
            }
            rows = (filled.isEmpty() ? workbook.getFirstSheet() : filled.get(0))
                    .openStream()
                    .iterator();
        } catch (IOException | RuntimeException e) {
            workbook.close();
            throw new IOException(e.getMessage(), e);
        }
    }

    @Override
    public @Nullable Row next() throws IOException {
        try {
            if (!rows.hasNext()) {
                return null;
            }
            org.dhatim.fastexcel.reader.Row row = rows.next();
            List<@Nullable String> values = new ArrayList<>();
            for (int column = 0; column < row.getCellCount(); column++) {
                values.add(text(row.getCell(column)));
            }
            return new Row(row.getRowNum(), values);
        } catch (RuntimeException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    @Override
    public void close() throws IOException {
        workbook.close();
    }

    /** A sheet with a single line is a cover or a note. */
    private static boolean holdsRows(Sheet sheet) {
        try (Stream<org.dhatim.fastexcel.reader.Row> all = sheet.openStream()) {
            return all.filter(row -> row.getFirstNonEmptyCell().isPresent())
                            .limit(2)
                            .count()
                    == 2;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static @Nullable String text(@Nullable Cell cell) throws IOException {
        Object value = cell == null ? null : cell.getValue();
        if (cell != null && (cell.getType() == CellType.ERROR || cell.getFormula() != null && value == null)) {
            throw new IOException("cell " + cell.getAddress() + " holds an error or a formula without a result");
        }
        if (cell == null || !(value instanceof BigDecimal number)) {
            return value == null || value.equals("") ? null : value.toString();
        }
        // Without its literal texts and colours, a date's format is known by its letters.
        String format = Objects.toString(cell.getDataFormatString(), "").replaceAll("\"[^\"]*\"|\\[[^]]*]|\\\\.", "");
        int builtIn = Objects.requireNonNullElse(cell.getDataFormatId(), 0);
        if (format.matches("(?i).*[dyh].*") || builtIn >= 14 && builtIn <= 22) {
            LocalDateTime time = cell.asDate();
            boolean timeOnly = number.compareTo(BigDecimal.ONE) < 0;
            return timeOnly
                    ? DateTimeFormatter.ISO_LOCAL_TIME.format(time)
                    : Values.text(time.toLocalTime().equals(LocalTime.MIDNIGHT) ? time.toLocalDate() : time);
        }
        String plain = (number.scale() <= 0 ? number : number.round(SHOWN).stripTrailingZeros()).toPlainString();
        return format.matches("0+") && plain.matches("\\d+")
                ? "0".repeat(Math.max(0, format.length() - plain.length())) + plain
                : plain;
    }
}
