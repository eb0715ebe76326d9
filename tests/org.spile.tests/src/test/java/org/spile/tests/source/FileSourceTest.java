package org.spile.tests.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.spile.cli.Main;
import org.spile.tests.support.Expect;
import org.spile.tests.support.OnDisk;
import org.spile.tests.support.Project;

/** A file as people really save it gives the rows of a clean one, or a message that names the cause. */
class FileSourceTest extends OnDisk {
    private static final String CLEAN =
            "ID,Name,Posted,Amount\n000420,\"Weiß, A.\",2024-01-31,1234.50\n420,B,2024-02-01,-73.50\n000000,,,0.00\n";
    private static final List<String> ROWS =
            List.of("000000|∅|∅|0.00", "000420|Weiß, A.|2024-01-31|1234.50", "420|B|2024-02-01|-73.50");

    private Path file;

    @BeforeEach
    void defineFromTheCleanFile() throws IOException {
        file = Files.writeString(Files.createDirectory(folder.resolve("inbox")).resolve("items.csv"), CLEAN);
        project.ok("source add SRC --url file:%s", file.getParent());
        project.ok("table create T --storage OUT --import SRC:items.csv --format parquet");
        project.ok("extractor create Z --source SRC:items.csv --table T");
        project.ok("activate --all");
    }

    static Stream<String> spellings() {
        return Stream.of(
                CLEAN,
                "\uFEFF\"ID\",\"Name\",\"Posted\",\"Amount\"\r\n\"000420\",\"Weiß, A.\",\"2024-01-31\",\"1,234.50\"\r\n\"420\",\"B\",\"2024-02-01\",\"(73.50)\"\r\n\"000000\",\"\",\"\",\"0\"",
                "Items;;;\n;;;\nid;NAME;posted;AMOUNT\n000420;Weiß, A.;31.01.2024;1.234,50\n\n420;B;1.2.2024;  73,50-\n000000;;00.00.0000;0,00-\n;;;\n",
                "Report of 2024-02-02\nAmount\tID\tName\tPosted\t\n1 234,5\t000420\tWeiß, A.\t01/31/2024\t\n-73,5\t420\tB\t02/01/2024\t\n0\t000000\t\t\t\n",
                "sep=|\nID | Name | Posted | Amount\n000420 | Weiß, A. | 31-Jan-2024 | 1'234.50\n420 | B | Feb 1, 2024 | −73.50\n000000 | | 00000000 | 0\n",
                "Table: ZITEMS\n" + "-".repeat(40) + "\n|ID    |Name    |Posted    |Amount  |\n|" + "-".repeat(38)
                        + "|\n|000420|Weiß, A.|31.01.2024|1.234,50|\n|420   |B       |01.02.2024|  73,50-|\n"
                        + "|000000|        |          |    0,00|\n" + "-".repeat(40) + "\n",
                CLEAN.replace("1234.50", "\"1 234,500\"").replace("-73.50", "\"-73,5\""),
                CLEAN.replace("420,B", "ID,Name,Posted,Amount\n420,B").replace("2024-02-01", "2024/02/01 00:00:00"));
    }

    @ParameterizedTest
    @MethodSource("spellings")
    void everySpellingGivesTheSameRows(String content) throws IOException {
        Files.writeString(file, content);
        project.ok("run Z");
        assertEquals(ROWS, rows());
    }

    static Stream<Arguments> faults() {
        return Stream.of(
                Arguments.of("ID;Name;Posted;Amount\n1;A;01/02/2024;1\n", "option 'dates'"),
                Arguments.of("ID;Name;Posted;Amount\n1;A;;1.230\n", "option 'decimal'"),
                Arguments.of("ID,Name,Posted,Amount\n1,A,31.01.24,1\n", "four-digit year"),
                Arguments.of(CLEAN + "9,A,,*456789012.34\n", "line 5, column 4"),
                Arguments.of(CLEAN + "9,A,,1.2E+11\n", "exponent"),
                Arguments.of(CLEAN + "9,A,,1,50\n", "Line 5"),
                Arguments.of(
                        CLEAN.replace("420,B,2024-02-01", "Smith, Jones, Partner, Bonn, Rhine,"),
                        "Line 3 of the file items.csv has more values"),
                Arguments.of("<<<<<<< HEAD\n" + CLEAN, "merge conflict"),
                Arguments.of(CLEAN + "9,A,2024-0", "cut short"),
                Arguments.of(CLEAN + "Total,,,1161.00\n", "totals"),
                Arguments.of(CLEAN + "Printed by SAP\n", "single value"),
                Arguments.of(CLEAN + "9,\"open,,1\n", "EOF"),
                Arguments.of(CLEAN.replace("Posted", "name"), "two columns"),
                Arguments.of(CLEAN.replace("Posted", "Day"), "lost the field Posted"),
                Arguments.of(CLEAN.substring(CLEAN.indexOf('\n') + 1), "no header"),
                Arguments.of("", "no header"));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void whatIsAmbiguousOrBrokenIsNamed(String content, String cause) throws IOException {
        Files.writeString(file, content);
        Project.Outcome outcome = project.run("run Z");
        assertNotEquals(0, outcome.exitCode());
        Expect.contains(outcome.err(), cause);
        assertEquals(List.of(), rows());
    }

    @Test
    void theSourcesOptionsSettleWhatTheFileCannot() throws IOException {
        Files.writeString(file, "ID;Name;Posted;Amount\n1;Größe;01/02/2024;1.230\n", Charset.forName("windows-1252"));
        Expect.contains(project.fails(3, "run Z"), "UTF-8", "'encoding'");
        project.ok("set SRC encoding=windows-1252 dates=day-first decimal=comma");
        project.ok("activate Z");
        project.ok("run Z");
        assertEquals(List.of("1|Größe|2024-02-01|1230.00"), rows());
    }

    @Test
    void aValueAgainstTheSourcesOptionIsNamedAsThat() {
        project.ok("set SRC decimal=comma");
        project.ok("activate Z");
        Expect.contains(project.fails(1, "run Z"), "1234.50", "contradicts the source's option 'decimal'");
    }

    @Test
    void aWordInAColumnDoesNotHideItsConvention() throws IOException {
        Files.writeString(file, "ID,Name,Posted,Amount\n1,A,,n/a\n2,B,,\"1,230\"\n3,C,,\"1,5\"\n");
        project.ok("set Z Amount.unfit=null");
        project.ok("activate Z");
        project.ok("run Z");
        assertEquals(List.of("1|A|∅|∅", "2|B|∅|1.23", "3|C|∅|1.50"), rows());
    }

    @Test
    void aStoredDateDoesNotDropATimeOfDay() throws IOException {
        project.ok("set T Posted.key=true Posted.type=DATS");
        project.ok("activate --all");
        Files.writeString(file, "ID,Name,Posted,Amount\n1,A,2024-01-31 09:15,1\n");
        Expect.contains(project.fails(1, "run Z"), "time of day");
    }

    @Test
    void aColumnWithoutANameIsReported() throws IOException {
        Files.writeString(file, "ID,Name,,Posted,Amount\n1,A,lost,,1\n");
        Expect.contains(project.run("run Z").err(), "Column 3", "no name");
        assertEquals(List.of("1|A|∅|1.00"), rows());
    }

    @Test
    void longRowsAreNotAllHeldToFindTheHeader() throws Exception {
        Files.writeString(file.resolveSibling("long.csv"), "ID,TXT\n" + ("1," + "x".repeat(600_000) + "\n").repeat(80));
        Process process =
                project.start(List.of("-Xmx40m"), Main.class, "table create L --storage OUT --import SRC:long.csv");
        assertEquals(0, process.waitFor(), project.processLog());
    }

    @Test
    void everyGzipMemberIsReadAndAFileCutShortIsRefused() throws IOException {
        var members = new ByteArrayOutputStream();
        for (int i = -1; i < 1000; i++) {
            try (var gzip = new GZIPOutputStream(members)) {
                gzip.write((i < 0 ? "N,TXT\n" : i + ",x\n").getBytes(UTF_8));
            }
        }
        Path gzipped = Files.write(file.resolveSibling("many.csv.gz"), members.toByteArray());
        project.load("G", "many.csv.gz", "--header");
        assertEquals(List.of("1000"), select("count(DISTINCT N)", "G"));
        Files.write(gzipped, Arrays.copyOf(members.toByteArray(), members.size() - 5));
        Expect.contains(project.fails(3, "run G"), "cut short");
    }

    @Test
    void aWorkbookGivesTheSameRows() throws IOException {
        try (OutputStream out = Files.newOutputStream(file.resolveSibling("items.xlsx"));
                var workbook = new Workbook(out, "test", "1.0")) {
            Worksheet sheet = workbook.newWorksheet("Items");
            sheet.value(0, 0, "Items of January");
            List<String> names = List.of("ID", "Name", "Posted", "Amount");
            names.forEach(name -> sheet.value(2, names.indexOf(name), name));
            sheet.value(3, 0, 420);
            sheet.style(3, 0).format("000000").set();
            sheet.value(3, 1, "Weiß, A.");
            sheet.value(3, 2, LocalDate.of(2024, 1, 31));
            sheet.style(3, 2).format("dd.mm.yyyy").set();
            sheet.value(3, 3, 1234.5000000000002);
        }
        project.ok("set Z object=items.xlsx");
        project.ok("activate Z");
        project.ok("run Z");
        assertEquals(ROWS.subList(1, 2), rows());
    }

    @Test
    void typesAreInferredAndVariantsSelect() {
        assertEquals(
                List.of("CHAR(20)", "CHAR(40)", "DATE", "DEC(18,2)", "NUMC(10)"),
                project.json("show T").getAsJsonObject().getAsJsonArray("fields").asList().stream()
                        .map(field -> field.getAsJsonObject().get("type").getAsString())
                        .toList());
        project.ok("set Z Amount.selection=true");
        project.ok("activate Z");
        project.ok("variant create Z DEBIT --where 'Amount I GT 0'");
        project.ok("variant create Z CREDIT --where 'Amount I LT 0'");
        project.ok("run Z");
        assertEquals(ROWS.subList(1, 3), rows());
        Expect.contains(
                project.fails(3, "extractor create X --source SRC:../workspace/sources/SRC.xml --storage OUT"),
                "no file");
    }

    @Test
    void enableUpdateRefusesAKeyThatIsMissingOrComesTwice() throws IOException {
        project.ok("set T ID.key=true enable-update=true");
        project.ok("activate --all");
        Files.writeString(file, CLEAN + "420,again,,1\n");
        Expect.contains(project.fails(1, "run Z"), "two rows", "'420'");
        Files.writeString(file, CLEAN + ",nobody,,1\n");
        Expect.contains(project.fails(1, "run Z"), "needs a key");
    }

    private List<String> rows() {
        return select("ID, Name, Posted::VARCHAR, Amount", "T");
    }
}
