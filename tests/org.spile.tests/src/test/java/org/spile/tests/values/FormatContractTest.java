package org.spile.tests.values;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.spile.api.Options;
import org.spile.api.Registry;
import org.spile.api.data.Batch;
import org.spile.api.data.Column;
import org.spile.api.data.ColumnVector;
import org.spile.api.data.Type;
import org.spile.api.data.Values;
import org.spile.api.storage.Format;
import org.spile.files.LocalStore;
import org.spile.tests.support.Duck;

/** Every format gives back what it was given, to itself and to DuckDB, for seeded random columns of every type. */
class FormatContractTest {
    private static final List<Type> TYPES = Stream.of(
                    "STRG",
                    "CHAR(9)",
                    "BOOL",
                    "INT4",
                    "INT8",
                    "DEC(18,5)",
                    "DEC(38,20)",
                    "DEC(3,3)",
                    "FLTP",
                    "DATE",
                    "TIMESTAMP")
            .map(Type::parse)
            .toList();
    private static final List<Column> COLUMNS = IntStream.range(0, TYPES.size())
            .mapToObj(i -> Column.of("c" + i, TYPES.get(i)))
            .toList();
    private static final Options HEADER = new Options(Map.of("header", "true"));

    @TempDir
    Path folder;

    static Stream<Arguments> cases() {
        return Registry.onClassPath().ids(Format.class).stream()
                .flatMap(format -> IntStream.of(1, 63, 64, 9_000, 40_000).mapToObj(rows -> Arguments.of(format, rows)));
    }

    @ParameterizedTest
    @ValueSource(strings = {",", ";", "|", "#", "§"})
    void anotherCsvReaderFindsEveryTextWhateverItsLength(String delimiter) throws IOException {
        var random = new Random(delimiter.hashCode());
        String alphabet = "abcXYZ019abcXYZ019abcXYZ019 !\"\n\r\t,;|#§äç";
        List<Type> types = Collections.nCopies(3, Type.STRING);
        Batch texts = Batch.of(types);
        for (int i = 0; i < 3 * 5000; i++) {
            var text = new StringBuilder();
            random.ints(random.nextInt(20), 0, alphabet.length()).forEach(at -> text.append(alphabet.charAt(at)));
            Values.add(texts.column(i % 3), text.toString());
        }
        var out = new ByteArrayOutputStream();
        Registry.onClassPath()
                .get(Format.class, "csv")
                .encoder(out, List.of(), new Options(Map.of("delimiter", delimiter)))
                .write(texts, 0, texts.size());
        try (var parser = CSVParser.parse(
                out.toString(UTF_8),
                CSVFormat.RFC4180.builder().setDelimiter(delimiter).get())) {
            assertEquals(
                    IntStream.range(0, texts.size()).mapToObj(texts::row).toList(),
                    parser.stream().map(CSVRecord::toList).toList());
        }
    }

    @ParameterizedTest
    @MethodSource("cases")
    void rowsSurvive(String id, int rows) throws IOException {
        Format format = Registry.onClassPath().get(Format.class, id);
        Batch all = randomRows(new Random(rows), rows);
        String name = "part" + format.suffix(HEADER);
        var store = new LocalStore(folder);
        try (OutputStream out = store.create(name)) {
            Format.Encoder encoder = format.encoder(out, COLUMNS, HEADER);
            for (int from = 0; from < rows; from += 1000) {
                encoder.write(all, from, Math.min(rows, from + 1000));
            }
            encoder.finish();
        }

        Batch back = Batch.of(TYPES);
        int row = 0;
        try (Format.Decoder decoder = format.decoder(store.content(name), COLUMNS, HEADER, back)) {
            for (decoder.read(); back.size() > 0; back.clear(), decoder.read()) {
                for (int i = 0; i < back.size(); i++) {
                    assertEquals(all.row(row++), back.row(i));
                }
            }
        }
        assertEquals(rows, row);
        assertDuckDbAgrees(all);
    }

    private void assertDuckDbAgrees(Batch all) {
        List<Integer> exact = List.of(0, 1, 2, 3, 4, 5, 6, 9);
        List<String> expected = IntStream.range(0, all.size())
                .mapToObj(row -> exact.stream()
                        .map(column -> Objects.toString(Values.text(all.column(column), row), "∅"))
                        .collect(Collectors.joining("|")))
                .sorted()
                .toList();
        assertEquals(expected, Duck.select("c0, c1, c2::VARCHAR, c3, c4, c5, c6, c9::VARCHAR", folder));
        // A filter trusts the file's bounds, so wrong ones would lose its rows.
        for (int row : new int[] {0, all.size() / 2, all.size() - 1}) {
            for (int column : exact) {
                String value = Values.text(all.column(column), row);
                String test = value == null ? " IS NULL" : " = '" + value.replace("'", "''") + "'";
                assertNotEquals(
                        List.of("0"),
                        Duck.rows("SELECT count(*) FROM " + Duck.files(folder) + " WHERE c" + column + test));
            }
        }
    }

    /** In stretches: all NULL, one value, few values, and all different. */
    private static Batch randomRows(Random random, int rows) {
        Batch batch = Batch.of(TYPES);
        for (ColumnVector vector : batch.columns()) {
            while (vector.size() < rows) {
                int distinct =
                        List.of(0, 1, 5, Integer.MAX_VALUE, Integer.MAX_VALUE).get(random.nextInt(5));
                int seed = random.nextInt();
                for (int left = 1 + random.nextInt(random.nextBoolean() ? 200 : 12_000);
                        left > 0 && vector.size() < rows;
                        left--) {
                    boolean isNull = distinct == 0 || distinct == 5 && random.nextInt(6) == 0;
                    Values.add(
                            vector,
                            isNull
                                    ? null
                                    : value(vector.type(), new SplittableRandom(seed + random.nextInt(distinct))));
                }
            }
        }
        return batch;
    }

    private static Object value(Type type, SplittableRandom random) {
        return switch (type.shape()) {
            case TEXT ->
                random.ints(random.nextInt(10), 0, 12)
                        .mapToObj(List.of("a", "b", "0", " ", ",", "\"", "\n", "ß", "東", "𝄞", "\\", "'")::get)
                        .collect(Collectors.joining());
            case BOOLEAN -> random.nextBoolean();
            case INT -> random.nextInt();
            case LONG -> random.nextLong();
            case DOUBLE ->
                random.nextInt(50) == 0 ? Double.NaN : random.nextDouble() * Math.pow(10, random.nextInt(-20, 20));
            case DATE -> LocalDate.ofEpochDay(random.nextInt(-719_162, 2_932_896));
            case TIMESTAMP ->
                LocalDateTime.ofEpochSecond(
                        random.nextLong(-62_135_596_800L, 253_402_300_799L),
                        1000 * random.nextInt(1_000_000),
                        ZoneOffset.UTC);
            default ->
                new BigDecimal(
                        new BigInteger((random.nextBoolean() ? "-" : "")
                                + random.ints(1 + random.nextInt(type.length()), 0, 10)
                                        .mapToObj(String::valueOf)
                                        .collect(Collectors.joining())),
                        type.decimals());
        };
    }
}
