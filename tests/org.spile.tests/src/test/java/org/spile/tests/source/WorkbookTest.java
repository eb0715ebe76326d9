package org.spile.tests.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.spile.tests.support.Expect;
import org.spile.tests.support.OnDisk;

/** Workbooks as spreadsheet programs and libraries write them, cell by cell. */
class WorkbookTest extends OnDisk {
    private Path inbox;

    @BeforeEach
    void addSource() throws IOException {
        inbox = Files.createDirectory(folder.resolve("inbox"));
        project.ok("source add SRC --url file:%s", inbox);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '_-* #,##0.00\\ _D_M_-' | <v>1234.5</v>                  | 1234.5
            '#,##0.00 USD'          | <v>1234.5</v>                  | 1234.5
            General                 | <v>1.2345678901234501E+17</v>  | 123456789012345000
            dd.mm.yyyy              | <v>45322</v>                   | 2024-01-31
            yyyy-mm-dd hh:mm:ss.000 | <v>45322.5</v>                 | 2024-01-31T12:00:00
            dd.mm.yyyy              | <v>20240131</v>                | 20240131
            31                      | <v>45322</v>                   | 2024-01-31
            General                 | <f>1+1</f><v>2</v>             | 2
            """)
    void aNumberIsADateOnlyByItsFormat(String format, String cell, String value) throws IOException {
        write("", format, "", "<c s='1'>" + cell + "</c>");
        assertEquals(List.of(value), load());
    }

    @Test
    void aNumberFollowsNoDecimalConventionThoughATextDoes() throws IOException {
        write("", "General", "", "<c><v>1.234</v></c>", text("73,50"), text("2.000"));
        assertEquals(List.of("1.234", "2000.000", "73.500"), load());
        project.ok("set SRC decimal=comma");
        project.ok("activate Z");
        project.ok("run Z");
        assertEquals(List.of("1.234", "2000.000", "73.500"), select("V", "Z"));
    }

    @Test
    void anEmptyResultIsNullAndEscapesAreDecoded() throws IOException {
        write("", "General", "", "<c t='str'><f>IF(1,\"\",1)</f><v/></c>", text("a_x000D_\nb_x005F_x0041_"));
        assertEquals(List.of("a\r\nb_x0041_", "∅"), load());
    }

    @Test
    void anErrorIsAValueThatDoesNotFit() throws IOException {
        write(
                "",
                "General",
                "",
                "<c><v>1</v></c>",
                "<c t='e'><f>1/0</f><v>#DIV/0!</v></c>",
                "<c t='e'><v>#N/A</v></c>");
        project.create("Z", "book.xlsx", "--header");
        Expect.contains(project.fails(1, "run Z"), "#DIV/0!", "line 3, column 2", "spreadsheet's error");
        project.ok("set Z V.unfit=null");
        project.ok("activate Z");
        project.ok("run Z");
        assertEquals(List.of("1", "∅", "∅"), select("V", "Z"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"<v/>", "<v>0</v>"})
    void theResultOfAFormulaThatNothingHasCalculatedIsRefused(String placeholder) throws IOException {
        write("<calcPr fullCalcOnLoad='1'/>", "General", "", "<c><f>1+1</f>" + placeholder + "</c>");
        Expect.contains(refusal("book.xlsx"), "B2", "not been calculated");
    }

    @Test
    void noEntityIsExpanded() throws IOException {
        Path other = Files.writeString(folder.resolve("other.txt"), "outside");
        write("", "General", "<!DOCTYPE w [<!ENTITY e SYSTEM '" + other.toUri() + "'>]>", text("&e;"));
        Expect.contains(refusal("book.xlsx"), "Cannot read the file book.xlsx", "entity");
    }

    @Test
    void oneOfSeveralSheetsIsNamedAfterTheFile() throws IOException {
        try (OutputStream out = Files.newOutputStream(inbox.resolve("book.xlsx"));
                var workbook = new org.dhatim.fastexcel.Workbook(out, "test", "1.0")) {
            for (String name : List.of("Plan", "Actual 2024")) {
                org.dhatim.fastexcel.Worksheet sheet = workbook.newWorksheet(name);
                sheet.value(0, 0, "V");
                sheet.value(1, 0, name);
            }
        }
        Expect.contains(refusal("book.xlsx"), "[Plan, Actual 2024]", "'book.xlsx#Plan'");
        Expect.contains(refusal("book.xlsx#Actual"), "no sheet", "Actual 2024");
        project.load("Z", "book.xlsx#actual 2024", "--header");
        assertEquals(List.of("Actual 2024"), select("V", "Z"));
    }

    @Test
    void excelsOtherFilesAreNotTakenForTables() throws IOException {
        Files.write(inbox.resolve("old.xls"), HexFormat.of().parseHex("d0cf11e0a1b11ae1"));
        Expect.contains(refusal("old.xls"), "Save it as xlsx");
        for (String name : List.of("book.xlsx", "~$book.xlsx", "._book.xlsx")) {
            Files.createFile(inbox.resolve(name));
        }
        assertEquals(1, project.json("source search SRC").getAsJsonArray().size());
    }

    private List<String> load() {
        project.load("Z", "book.xlsx", "--header");
        return select("V", "Z");
    }

    private String refusal(String object) {
        return project.fails(3, "extractor create Z --source SRC:%s --storage OUT", object);
    }

    private static String text(String value) {
        return "<c t='inlineStr'><is><t>" + value + "</t></is></c>";
    }

    /**
     * The cells fill column V.
     *
     * @param format of style 1: a code, or a built-in one's number
     */
    private void write(String settings, String format, String prolog, String... cells) throws IOException {
        String rows = IntStream.range(0, cells.length)
                .mapToObj(i -> "<row r='" + (i + 2) + "'>" + text("k") + cells[i] + "</row>")
                .collect(Collectors.joining("", "<row r='1'>" + text("K") + text("V") + "</row>", ""));
        Map<String, String> parts = Map.of(
                "[Content_Types].xml",
                """
                <Types>
                <Override PartName="/xl/workbook.xml" ContentType="%1$s.sheet.main+xml"/>
                <Override PartName="/xl/styles.xml" ContentType="%1$s.styles+xml"/>
                </Types>""".formatted("application/vnd.openxmlformats-officedocument.spreadsheetml"),
                "xl/workbook.xml",
                """
                <workbook xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships">
                <sheets><sheet name="S" sheetId="1" r:id="r1"/></sheets>%s</workbook>""".formatted(settings),
                "xl/_rels/workbook.xml.rels",
                "<Relationships><Relationship Id='r1' Target='sheet.xml'/></Relationships>",
                "xl/styles.xml",
                """
                <styleSheet><numFmts><numFmt numFmtId="164" formatCode="%s"/></numFmts>
                <cellXfs><xf numFmtId="0"/><xf numFmtId="%s"/></cellXfs></styleSheet>""".formatted(format, format.matches("\\d+") ? format : "164"),
                "xl/sheet.xml",
                prolog + "<worksheet><sheetData>" + rows + "</sheetData></worksheet>");
        try (var zip = new ZipOutputStream(Files.newOutputStream(inbox.resolve("book.xlsx")))) {
            for (Map.Entry<String, String> part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(part.getValue().getBytes(UTF_8));
            }
        }
    }
}
