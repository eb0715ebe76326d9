package org.spile.source.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.eclipse.jdt.annotation.Nullable;
import org.spile.api.SpileException;
import org.spile.api.data.Values;

/** The rows of a workbook's sheet. */
final class XlsxCells implements Cells {
    /** How a program that writes formulas, and cannot calculate them, marks their results as placeholders. */
    private static final Pattern UNCALCULATED = Pattern.compile("fullCalcOnLoad=.(1|true)");

    private static final int LARGEST_INDEX = 16 << 20;

    private final FileName file;
    private final ReadableWorkbook workbook;
    private final boolean calculated;
    private final Iterator<org.dhatim.fastexcel.reader.Row> rows;

    XlsxCells(FileName file) throws IOException {
        this.file = file;
        try {
            calculated = isCalculated(file.path());
            workbook = new ReadableWorkbook(file.path().toFile(), new ReadingOptions(true, false));
        } catch (IOException | RuntimeException e) {
            throw new IOException("it is not a whole xlsx workbook, or has a password", e);
        }
        try {
            rows = sheet().openStream().iterator();
        } catch (IOException | RuntimeException e) {
            workbook.close();
            throw damage(e);
        }
    }

    @Override
    public @Nullable Row next() throws IOException {
        try {
            return rows.hasNext() ? row(rows.next()) : null;
        } catch (RuntimeException e) {
            throw damage(e);
        }
    }

    @Override
    public void close() throws IOException {
        workbook.close();
    }

    private static boolean isCalculated(Path path) throws IOException {
        try (var zip = new ZipFile(path.toFile())) {
            ZipEntry index = zip.getEntry("xl/workbook.xml");
            return index == null
                    || !UNCALCULATED
                            .matcher(new String(zip.getInputStream(index).readNBytes(LARGEST_INDEX), UTF_8))
                            .find();
        }
    }

    /** The library reports a damaged workbook by any kind of exception. */
    private static IOException damage(Exception cause) {
        if (cause instanceof SpileException refusal) {
            throw refusal;
        }
        return new IOException(cause.getMessage(), cause);
    }

    /** The one that is named, or else the only visible one with rows. */
    private Sheet sheet() {
        if (!file.sheet().isEmpty()) {
            return workbook.getSheets()
                    .filter(sheet -> sheet.getName().equalsIgnoreCase(file.sheet()))
                    .findFirst()
                    .orElseThrow(() -> SpileException.invalid("There is no sheet " + file + ". Name one of "
                            + workbook.getSheets().map(Sheet::getName).toList() + "."));
        }
        List<Sheet> filled = workbook.getSheets()
                .filter(sheet -> sheet.getVisibility() == SheetVisibility.VISIBLE && holdsRows(sheet))
                .toList();
        if (filled.size() > 1) {
            throw SpileException.invalid("The file " + file + " has several sheets with rows, "
                    + filled.stream().map(Sheet::getName).toList() + ". Name one, as in "
                    + Values.quote(file + "#" + filled.get(0).getName()) + ".");
        }
        return filled.isEmpty() ? workbook.getFirstSheet() : filled.get(0);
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

    private Row row(org.dhatim.fastexcel.reader.Row row) {
        List<@Nullable String> values = new ArrayList<>();
        List<Content> contents = new ArrayList<>();
        for (int column = 0; column < row.getCellCount(); column++) {
            Cell cell = row.getCell(column);
            if (cell != null && cell.getType() == CellType.FORMULA && (!calculated || cell.getRawValue() == null)) {
                throw SpileException.invalid("The formula in cell " + cell.getAddress() + " of the file " + file
                        + " has not been calculated. Open the file in a spreadsheet program, and save it.");
            }
            XlsxValue value = XlsxValue.of(cell);
            values.add(value.text().isEmpty() ? null : value.text());
            contents.add(value.content());
        }
        return new Row(row.getRowNum(), values, contents);
    }
}
