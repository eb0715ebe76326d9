package org.spile.tests.values;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.spile.tests.support.Db;
import org.spile.tests.support.Expect;
import org.spile.tests.support.OnDisk;

/** How the values of a database without a dictionary arrive. */
class PlainValuesTest extends OnDisk {
    @ParameterizedTest
    @ValueSource(strings = {"h2", "postgres", "mariadb"})
    void awkwardTextsStayDistinct(String kind) {
        Db db = source(kind, "");
        db.execute("CREATE TABLE `a \"b` (`ID` INT, `my text` VARCHAR(40), `N` INT)"
                .replace("\"", kind.equals("mariadb") ? "\"" : "\"\""));
        List<String> texts =
                Arrays.asList(null, "", " ", "NULL", "\\N", "a\nb\rc\u0001d,\"e\\", "𝄞 Größe 東京", "000420", "\"");
        List<List<?>> rows = IntStream.range(0, texts.size())
                .<List<?>>mapToObj(i -> Arrays.asList(i, texts.get(i), 7))
                .toList();
        db.insert(kind.equals("mariadb") ? "a \"b" : "a \"\"b", rows);
        List<String> expected = IntStream.range(0, texts.size())
                .mapToObj(i -> i + "|" + Objects.toString(texts.get(i), "∅") + "|7")
                .toList();
        for (String format : FORMATS) {
            String name = "Z" + FORMATS.indexOf(format);
            project.load(name, "a \"b", format);
            assertEquals(expected, select("ID, my_text, N", name));
            Expect.contains(project.ok("test " + name + " --storage OUT"), "unchanged");
        }
    }

    @Test
    void postgresTypesArriveExactly() throws IOException {
        Db db = source("postgres", "");
        db.execute(
                "CREATE TABLE t (b boolean, i smallint, l bigint, d numeric(30, 4), n numeric, f float8, day date, ts timestamp, tz timestamptz, at time, u uuid, j jsonb, y bytea)",
                "INSERT INTO t VALUES (true, -1, -9223372036854775808, -12345678901234567890123456.7891, 0.1, 1e-7, '0001-01-01', '2011-12-30 02:30:00.000001',"
                        + " '2024-03-31 02:30:00+02', '24:00', '123e4567-e89b-12d3-a456-426614174000', '{\"a\": 1}', '\\x00ff')");
        project.load("C", "t", "");
        assertEquals(
                "true,-1,-9223372036854775808,-12345678901234567890123456.7891,0.100000000000000000,0.0000001,0001-01-01,2011-12-30T02:30:00.000001,"
                        + "2024-03-31T00:30:00Z,24:00:00,123e4567-e89b-12d3-a456-426614174000,\"{\"\"a\"\": 1}\",00FF\n",
                csv("C"));
        project.load("P", "t", "--format parquet");
        assertEquals(
                List.of(
                        "true|-1|-9223372036854775808|-12345678901234567890123456.7891|true|0001-01-01|2011-12-30 02:30:00.000001|1711845000000000"),
                select("b, i, l, d, f = 1e-7, day::VARCHAR, ts::VARCHAR, epoch_us(tz)", "P"));
    }

    @Test
    void whatNoTypeHoldsStopsTheRequestOrTravelsAsText() {
        Db db = source("postgres", "");
        db.execute(
                "CREATE TABLE t (id int PRIMARY KEY, n numeric, day date)",
                "INSERT INTO t VALUES (1, 'NaN', 'infinity'), (2, 1e-30, '2024-01-01')");
        project.create("Z", "t", "--header");
        Expect.contains(project.fails(1, "run Z"), "id='1'", "'NaN'");
        project.load("TEXT", "t", "--header --set n.type=STRG --set day.type=STRG");
        assertEquals(
                List.of("1|NaN|infinity", "2|0.000000000000000000000000000001|2024-01-01"),
                select("id, n, day", "TEXT"));
    }

    @Test
    void mariaDbsOddValuesAreNotBent() {
        Db db = source("mariadb", "");
        db.execute(
                "SET sql_mode = ''",
                "CREATE TABLE t (id INT PRIMARY KEY, flag TINYINT(1), big BIGINT UNSIGNED, day DATE)",
                "INSERT INTO t VALUES (1, 7, 18446744073709551615, '0000-00-00')");
        project.create("Z", "t", "--header");
        Expect.contains(project.fails(1, "run Z"), "id='1'", "0000-00-00");
        project.load("TEXT", "t", "--header --set day.type=STRG");
        assertEquals(List.of("7|18446744073709551615|0000-00-00"), select("flag, big, day", "TEXT"));
    }

    @Test
    void csvOptionsShapeTheFile() throws IOException {
        Db db = source("h2", "");
        db.execute("CREATE TABLE T (A VARCHAR(20), B VARCHAR(9), N DECIMAL(5, 2))");
        db.insert("T", List.of(Arrays.asList("x;y\tz\n\0", null, new BigDecimal("-0.5"))));
        project.load("SEMI", "T", "--delimiter ; --escape --header");
        assertEquals("A;B;N\n\"x;y z  \";;-0.50\n", csv("SEMI"));
        project.load("TAB", "T", "--delimiter \\t --quote");
        assertEquals("\"x;y\tz\n\0\"\t\t\"-0.50\"\n", csv("TAB"));
        project.load("NUL", "T", "--format parquet");
        assertEquals(List.of("x;y\tz\n\0"), select("A", "NUL"));
        Expect.contains(project.fails(3, "set SEMI delimiter=."), "Delimiter");
        Expect.contains(
                project.fails(2, "extractor create X --source SRC:T --storage OUT --format parquet --gzip"), "--gzip");
    }
}
