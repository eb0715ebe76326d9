package org.spile.tests.values;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.spile.tests.support.OnDisk;
import org.spile.tests.support.Slips;

/** Seeded properties of the parsers that read what people write. */
class TextParsersTest extends OnDisk {
    private final Random random = new Random(12);

    @ParameterizedTest
    @CsvSource({"'.', ',', dd/MM/uuuu", "',', '.', MM/dd/uuuu", "',', ' ', d.M.uuuu", "'.', ’, d-MMM-uuuu"})
    void numbersAndDatesReadBackInEveryConvention(char mark, char separator, String dates) throws IOException {
        var symbols = new DecimalFormatSymbols(Locale.ROOT);
        symbols.setDecimalSeparator(mark);
        symbols.setGroupingSeparator(separator);
        List<String> numbers = List.of("#,##0.###", "0.000", "#,##0.000;#,##0.000-", "#,##0.###;(#,##0.###)");
        var file = new StringBuilder("N;D\n");
        List<String> expected = new ArrayList<>();
        for (int i = 0; i < 2000; i++) {
            BigDecimal number = BigDecimal.valueOf(random.nextLong() >> random.nextInt(20, 64), 3);
            LocalDate day = LocalDate.ofEpochDay(random.nextInt(-100_000, 100_000));
            file.append(new DecimalFormat(numbers.get(random.nextInt(numbers.size())), symbols).format(number))
                    .append(';')
                    .append(DateTimeFormatter.ofPattern(dates, Locale.US).format(day))
                    .append('\n');
            expected.add(number.toPlainString() + "|" + day);
        }
        Files.writeString(inbox().resolve("t.csv"), file);
        project.load("Z", "t.csv", "--format parquet");
        assertEquals(expected.stream().sorted().toList(), select("N, D::VARCHAR", "Z"));
    }

    @Test
    void aDamagedTableIsReadOrRefused() throws IOException {
        Path file = Files.writeString(
                inbox().resolve("t.csv"),
                "Title\nID;Day;Amount\n1;31/01/2024 9:15 PM;1.234,50\n\"2;\";1 Feb 2024;(7)\n3;20240131;1e-3\n");
        project.ok("extractor create Z --source SRC:t.csv --storage OUT");
        project.ok("set Z Day.type=TIMESTAMP Amount.type=DEC(9,3)");
        Slips.areReadOrRefused(project, file, "test Z");
    }

    @Test
    void aDamagedDefinitionIsReadOrRefused() throws IOException {
        Files.writeString(inbox().resolve("t.csv"), "A,B\n1,x\n");
        project.ok("extractor create Z --source SRC:t.csv --storage OUT --header");
        Slips.areReadOrRefused(project, project.root.resolve("extractors/Z.xml"), "check Z");
    }

    @Test
    void aDamagedAbapGitTableIsReadOrRefused() throws IOException {
        Path file = Files.writeString(inbox().resolve("zt.tabl.xml"), """
                <abapGit><DD02V><TABNAME>ZT</TABNAME></DD02V>
                <DD03P><FIELDNAME>N</FIELDNAME><DATATYPE>DEC</DATATYPE><LENG>13</LENG><DECIMALS>2</DECIMALS></DD03P>
                <DD03P><FIELDNAME>.INCLU-_X</FIELDNAME><PRECFIELD>ZS</PRECFIELD></DD03P></abapGit>""");
        Slips.areReadOrRefused(project, file, "table create T%s --storage OUT --import SRC:zt.tabl.xml");
    }

    @Test
    void damagedPastedRowsAreReadOrRefused() throws IOException {
        Path file = Files.writeString(
                folder.resolve("fields.tsv"),
                "Name\tKey\tType\tLength\tDecimals\nA\tX\tCHAR(4)\n\"B\"\t\tDEC\t13\t2\n");
        project.ok("table create T --storage OUT");
        Slips.areReadOrRefused(project, file, "table paste T '" + file + "'");
    }

    private Path inbox() throws IOException {
        Path inbox = Files.createDirectory(folder.resolve("inbox"));
        project.ok("source add SRC --url file:%s", inbox);
        return inbox;
    }
}
