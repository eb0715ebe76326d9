package org.spile.rules.sap;

import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.spile.api.data.Batch;
import org.spile.api.source.Catalog;
import org.spile.api.source.Query;

/** The periods of the fiscal year variants. */
final class FiscalCalendar {
    private static final String EVERY_YEAR = "0000";
    private static final int END_OF_FEBRUARY = 229;

    private record Variant(boolean calendarYear, boolean byYear) {}

    private record Ending(int period, int yearShift) {}

    private final Map<List<String>, Variant> variants = new HashMap<>();

    /** By client, variant and year, and then by the period's last day as MMDD. */
    private final Map<List<String>, NavigableMap<Integer, Ending>> endings = new HashMap<>();

    /** From the results of {@link #queries}. */
    FiscalCalendar(List<Batch> tables) {
        for (int row = 0; row < tables.get(0).size(); row++) {
            List<String> values = tables.get(0).texts(row);
            variants.put(
                    values.subList(0, 2),
                    new Variant(values.get(2).equals("X"), values.get(3).equals("X")));
        }
        for (int row = 0; row < tables.get(1).size(); row++) {
            List<String> values = tables.get(1).texts(row);
            int[] numbers = values.stream()
                    .skip(3)
                    .mapToInt(text -> Ratio.number(text).intValue())
                    .toArray();
            endings.computeIfAbsent(values.subList(0, 3), key -> new TreeMap<>())
                    .put(100 * numbers[0] + numbers[1], new Ending(numbers[2], numbers[3]));
        }
    }

    static List<Query> queries(Catalog catalog) {
        return List.of(
                References.customizing(catalog, "T009", "PERIV", "XKALE", "XJABH"),
                References.customizing(catalog, "T009B", "PERIV", "BDATJ", "BUMON", "BUTAG", "POPER", "RELJR"));
    }

    /** As YYYYPPP. */
    Optional<String> periodOf(String client, String name, LocalDate date) {
        return Optional.ofNullable(variants.get(List.of(client, name)))
                .flatMap(variant -> variant.calendarYear()
                        ? Optional.of(new Ending(date.getMonthValue(), 0))
                        : ending(
                                List.of(client, name, variant.byYear() ? String.valueOf(date.getYear()) : EVERY_YEAR),
                                date))
                .map(ending ->
                        String.format(Locale.ROOT, "%04d%03d", date.getYear() + ending.yearShift(), ending.period()))
                .filter(digits -> digits.length() == "YYYYPPP".length());
    }

    private Optional<Ending> ending(List<String> key, LocalDate date) {
        NavigableMap<Integer, Ending> days = endings.getOrDefault(key, new TreeMap<>());
        int day = 100 * date.getMonthValue() + date.getDayOfMonth();
        // Where the same days serve every year, a February that ends on the 28th takes the leap day too.
        boolean leapDay = day == END_OF_FEBRUARY
                && key.get(2).equals(EVERY_YEAR)
                && !days.containsKey(day)
                && days.containsKey(day - 1);
        return Optional.ofNullable(days.ceilingEntry(leapDay ? day - 1 : day)).map(Map.Entry::getValue);
    }
}
