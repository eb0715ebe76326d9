package org.spile.tests.values;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.spile.tests.support.Db;
import org.spile.tests.support.Duck;
import org.spile.tests.support.OnDisk;
import org.spile.tests.support.PublicData;
import org.spile.tests.support.SapSystem;

/** SAP's own sample rows, loaded into PostgreSQL, arrive value for value in every format. */
class PublicDataTest extends OnDisk {
    private static final Map<String, String> CURRENCY_TABLES = Map.of(
            "TCURR",
                    "*MANDT CLNT 3, *KURST CHAR 4, *FCURR CUKY 5, *TCURR CUKY 5, *GDATU CHAR 8, UKURS DEC 9 5, FFACT DEC 9 0, TFACT DEC 9 0",
            "TCURF",
                    "*MANDT CLNT 3, *KURST CHAR 4, *FCURR CUKY 5, *TCURR CUKY 5, *GDATU CHAR 8, FFACT DEC 9 0, TFACT DEC 9 0, ABWCT CHAR 4, ABWGA DATS 8",
            "TCURC", "*MANDT CLNT 3, *WAERS CUKY 5, ISOCD CHAR 3, ALTWR CHAR 3, GDATU DATS 8, XPRIMARY CHAR 1",
            "TCURT", "*MANDT CLNT 3, *SPRAS LANG 1, *WAERS CUKY 5, LTEXT CHAR 40, KTEXT CHAR 15");

    @ParameterizedTest
    @ValueSource(strings = {"sap-opensap-currency", "sap-shine"})
    void everyFileArrivesAsPlainTables(String dataSet) throws Exception {
        Db db = source("postgres", "");
        List<Path> files = Duck.dataFiles(PublicData.folder().resolve(dataSet));
        assertTrue(files.size() >= 8);
        for (Path file : files) {
            String table = file.getFileName().toString().replace(".csv", "");
            List<String> header = header(file);
            List<String> types = IntStream.range(0, header.size())
                    .mapToObj(column -> typeOf(
                            records(file).stream().map(row -> row.get(column)).toList()))
                    .toList();
            db.execute("CREATE TABLE `" + table + "` ("
                    + IntStream.range(0, header.size())
                            .mapToObj(i -> "`" + header.get(i) + "` " + types.get(i))
                            .collect(Collectors.joining(", "))
                    + ")");
            copy(db, table, file);
            List<String> expected = db.rows("SELECT * FROM `" + table + "`");
            assertEquals(records(file).size(), expected.size());
            for (String format : FORMATS) {
                String name = table + FORMATS.indexOf(format);
                project.load(name, table, format);
                assertEquals(expected, select("COLUMNS(c -> c <> 'glrequest')::VARCHAR", name), name);
            }
        }
    }

    @Test
    void currencyTablesArriveThroughTheDictionary() throws Exception {
        Path data = PublicData.folder().resolve("sap-opensap-currency");
        Db db = source("postgres", "--client 001");
        var sap = new SapSystem(db);
        for (Map.Entry<String, String> table : CURRENCY_TABLES.entrySet()) {
            Path file = data.resolve(table.getKey() + ".csv");
            sap.table(table.getKey(), table.getValue());
            copy(db, table.getKey(), file);
            String[] fields = table.getValue().split(", ");
            List<String> expected = records(file).stream()
                    .filter(row -> row.get(0).equals("001"))
                    .map(row -> IntStream.range(0, fields.length)
                            .mapToObj(i -> inTarget(row.get(i), fields[i].split(" ")))
                            .collect(Collectors.joining("|")))
                    .sorted()
                    .toList();
            assertFalse(expected.isEmpty());
            for (String format : FORMATS) {
                String name = table.getKey() + FORMATS.indexOf(format);
                project.load(name, table.getKey(), format);
                assertEquals(expected, select("COLUMNS(c -> c <> 'glrequest')::VARCHAR", name), name);
            }
        }
    }

    private static String inTarget(String stored, String[] field) {
        return switch (field[1]) {
            case "DEC" ->
                new BigDecimal(stored).setScale(Integer.parseInt(field[3])).toPlainString();
            case "DATS" ->
                stored.equals("00000000")
                        ? "∅"
                        : LocalDate.parse(stored, DateTimeFormatter.BASIC_ISO_DATE)
                                .toString();
            default -> stored.stripTrailing();
        };
    }

    private static String typeOf(List<String> values) {
        Predicate<String> all = pattern -> values.stream().allMatch(value -> value.matches(pattern));
        if (all.test("\\d{4}-\\d\\d-\\d\\d")) {
            return "date";
        }
        return all.test("-?(0|[1-9]\\d{0,17})")
                ? "bigint"
                : all.test("-?(0|[1-9]\\d*)(\\.\\d{1,15})?") ? "numeric(28, 15)" : "text";
    }

    private static void copy(Db db, String table, Path file) throws Exception {
        try (Connection connection = db.connect();
                Reader in = Files.newBufferedReader(file)) {
            connection
                    .unwrap(org.postgresql.PGConnection.class)
                    .getCopyAPI()
                    .copyIn("COPY \"" + table + "\" FROM STDIN (FORMAT csv, HEADER)", in);
        }
    }

    private static List<String> header(Path file) {
        return all(file).get(0).toList();
    }

    private static List<CSVRecord> records(Path file) {
        List<CSVRecord> all = all(file);
        return all.subList(1, all.size());
    }

    private static List<CSVRecord> all(Path file) {
        try (CSVParser parser = CSVParser.parse(file, UTF_8, CSVFormat.DEFAULT)) {
            return parser.getRecords();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
