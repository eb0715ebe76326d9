package org.spile.tests.source;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.spile.api.Cancellation;
import org.spile.api.data.BatchReader;
import org.spile.api.source.Condition;
import org.spile.api.source.Input;
import org.spile.api.source.Query;
import org.spile.api.source.SelectOption;
import org.spile.api.source.Selection;
import org.spile.api.source.SourceSession;
import org.spile.engine.edit.Variants;
import org.spile.tests.support.Db;
import org.spile.tests.support.Expect;
import org.spile.tests.support.OnDisk;
import org.spile.tests.support.SapSystem;

/** Select-options mean in the database what they mean in ABAP. */
class SelectionTest extends OnDisk {
    private static final List<String> VALUES = List.of("", "A", "AB", "B", "B%", "B_", "C#", "a");

    @ParameterizedTest
    @ValueSource(strings = {"h2", "postgres"})
    void randomSelectionsMatchTheRightRowsAndTheirNegationsTheRest(String kind) {
        Db db = source(kind, "--client 100");
        new SapSystem(db).table("T", "*MANDT CLNT 3, *ID INT4 10, F CHAR 2");
        List<String> stored = new ArrayList<>(VALUES);
        stored.addAll(Arrays.asList(" ", null));
        db.insert(
                "T",
                IntStream.range(0, stored.size())
                        .mapToObj(i -> Arrays.asList("100", i, stored.get(i)))
                        .toList());

        var random = new Random(2);
        try (SourceSession session = project.engine().openSource("SRC", new Cancellation())) {
            for (int round = 0; round < 400; round++) {
                List<SelectOption> options = Stream.generate(() -> option(random))
                        .limit(random.nextInt(4))
                        .toList();
                Condition condition = new Selection(options).condition();
                Map<Boolean, List<Integer>> expected = IntStream.range(0, stored.size())
                        .boxed()
                        .collect(Collectors.partitioningBy(id -> matches(
                                options, Objects.toString(stored.get(id), "").strip())));
                assertEquals(expected.get(true), ids(session, condition), options.toString());
                assertEquals(expected.get(false), ids(session, condition.negate()), "not " + options);
            }
        }
    }

    @Test
    void aSelectOptionReadsBackAsItIsPrinted() {
        var random = new Random(3);
        for (int round = 0; round < 2000; round++) {
            Supplier<String> value = () -> random.ints(random.nextInt(5), 0, 6)
                    .mapToObj(i -> "a \"'*\t".substring(i, i + 1))
                    .collect(Collectors.joining());
            var option = new SelectOption("F", "E", "BT", value.get(), value.get());
            assertEquals(option, Variants.typed(Variants.parse(option.toString())));
        }
    }

    @Test
    void typedValuesAreConvertedToTheStoredForm() {
        Db db = source("h2", "--client 100");
        new SapSystem(db).table("T", "*MANDT CLNT 3, *POS NUMC 3, BUDAT DATS 8");
        db.execute(
                "INSERT INTO T VALUES ('100', '007', '20240131'), ('100', '008', '20240131'), ('100', '009', '20240201')");
        project.create("Z", "T", "--header --select POS --select BUDAT");
        project.ok("variant create Z V --where 'POS E EQ 8' --where 'BUDAT I LE 2024-01-31'");
        project.ok("run Z");
        assertEquals(List.of("007"), select("POS", "Z"));
        Expect.contains(project.fails(3, "variant create Z W --where 'BUDAT I EQ 31.01.2024'"), "2024-01-31");
        Expect.contains(project.fails(3, "variant create Z W --where 'MANDT I EQ 100'"), "not a selection field");
        Expect.contains(project.fails(2, "variant create Z W --where 'POS I BT 1'"), "no selection");
    }

    private static List<Integer> ids(SourceSession session, Condition condition) {
        try (BatchReader reader =
                session.read(Query.of("T", List.of(new Input.Field("ID"))).and(condition))) {
            return reader.rows(100).stream()
                    .map(row -> Integer.valueOf(row.get(0)))
                    .sorted()
                    .toList();
        }
    }

    private static SelectOption option(Random random) {
        String operator = SelectOption.OPERATORS.get(random.nextInt(SelectOption.OPERATORS.size()));
        List<String> lows = operator.endsWith("P") ? List.of("*", "+", "A*", "B%", "+_", "C##", "*B") : VALUES;
        return new SelectOption(
                "F",
                random.nextBoolean() ? "I" : "E",
                operator,
                lows.get(random.nextInt(lows.size())),
                VALUES.get(random.nextInt(VALUES.size())));
    }

    private static boolean matches(List<SelectOption> options, String value) {
        Predicate<String> anyOf =
                sign -> options.stream().anyMatch(option -> option.sign().equals(sign) && holds(option, value));
        return (anyOf.test("I")
                        || options.stream().noneMatch(option -> option.sign().equals("I")))
                && !anyOf.test("E");
    }

    private static boolean holds(SelectOption option, String value) {
        int order = value.compareTo(option.low());
        return switch (option.operator()) {
            case "EQ" -> order == 0;
            case "NE" -> order != 0;
            case "GT" -> order > 0;
            case "GE" -> order >= 0;
            case "LT" -> order < 0;
            case "LE" -> order <= 0;
            case "BT", "NB" ->
                (order >= 0 && value.compareTo(option.high()) <= 0)
                        == option.operator().equals("BT");
            default ->
                value.matches(option.low().replace("*", ".*").replace("+", ".").replace("##", "#"))
                        == option.operator().equals("CP");
        };
    }
}
