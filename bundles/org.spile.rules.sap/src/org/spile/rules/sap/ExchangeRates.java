package org.spile.rules.sap;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.eclipse.jdt.annotation.NonNull;
import org.spile.api.data.Batch;
import org.spile.api.source.Catalog;
import org.spile.api.source.Query;

/** Finds a rate by TCURR, TCURF and TCURV. */
final class ExchangeRates {
    private static final int INVERTED = 99_999_999;

    private record Pair(String client, String type, String from, String to) {}

    /** @param otherType the rate type that stands in for this one, or empty */
    private record Factors(Ratio ratio, String otherType) {}

    private record RateType(boolean inverts, String baseCurrency) {}

    private final Batch rates;

    /** The rows of {@link #rates}, by the day from which each holds. */
    private final Map<Pair, NavigableMap<Integer, Integer>> rateRows = new HashMap<>();

    private final Map<Pair, NavigableMap<Integer, Factors>> factors = new HashMap<>();
    private final Map<List<String>, RateType> types = new HashMap<>();

    /** From the results of {@link #queries}. */
    ExchangeRates(List<Batch> tables) {
        rates = tables.get(0);
        for (int row = 0; row < rates.size(); row++) {
            put(rateRows, rates.texts(row), row);
        }
        for (int row = 0; row < tables.get(1).size(); row++) {
            List<String> values = tables.get(1).texts(row);
            put(
                    factors,
                    values,
                    new Factors(new Ratio(Ratio.number(values.get(6)), Ratio.number(values.get(5))), values.get(7)));
        }
        for (int row = 0; row < tables.get(2).size(); row++) {
            List<String> values = tables.get(2).texts(row);
            types.put(values.subList(0, 2), new RateType(values.get(2).equals("X"), values.get(3)));
        }
    }

    static List<Query> queries(Catalog catalog) {
        return List.of(
                References.customizing(catalog, "TCURR", "KURST", "FCURR", "TCURR", "GDATU", "UKURS"),
                References.customizing(catalog, "TCURF", "KURST", "FCURR", "TCURR", "GDATU", "FFACT", "TFACT", "ABWCT"),
                References.customizing(catalog, "TCURV", "KURST", "XINVR", "BWAER"));
    }

    /** What an amount is multiplied by. */
    Optional<Ratio> find(String client, String askedType, String from, String to, LocalDate date) {
        if (from.equals(to)) {
            return Optional.of(Ratio.ONE);
        }
        int day = date.getYear() * 10_000 + date.getMonthValue() * 100 + date.getDayOfMonth();
        String type = on(factors, new Pair(client, askedType, from, to), day)
                .map(Factors::otherType)
                .filter(other -> !other.isEmpty())
                .orElse(askedType);
        RateType settings = types.getOrDefault(List.of(client, type), new RateType(false, ""));
        String base = settings.baseCurrency();
        if (base.isEmpty()) {
            var pair = new Pair(client, type, from, to);
            return settings.inverts() ? eitherWay(pair, day) : quoted(pair, day);
        }
        return eitherWay(new Pair(client, type, from, base), day)
                .flatMap(first ->
                        eitherWay(new Pair(client, type, to, base), day).map(second -> first.times(second.inverse())));
    }

    private Optional<Ratio> eitherWay(Pair pair, int day) {
        return pair.from().equals(pair.to())
                ? Optional.of(Ratio.ONE)
                : quoted(pair, day)
                        .or(() -> quoted(new Pair(pair.client(), pair.type(), pair.to(), pair.from()), day)
                                .map(Ratio::inverse));
    }

    /** A negative rate is an indirect quotation. */
    private Optional<Ratio> quoted(Pair pair, int day) {
        return on(rateRows, pair, day)
                .map(row -> Ratio.number(rates.texts(row).get(5)))
                .map(rate ->
                        rate.signum() < 0 ? new Ratio(BigDecimal.ONE, rate.negate()) : new Ratio(rate, BigDecimal.ONE))
                .flatMap(rate -> on(factors, pair, day).map(found -> rate.times(found.ratio())))
                .filter(Ratio::isUsable);
    }

    private static <T> void put(Map<Pair, NavigableMap<Integer, T>> byPair, List<String> row, T value) {
        if (row.get(4).matches("\\d{8}")) {
            byPair.computeIfAbsent(new Pair(row.get(0), row.get(1), row.get(2), row.get(3)), pair -> new TreeMap<>())
                    .put(INVERTED - Integer.parseInt(row.get(4)), value);
        }
    }

    private static <T> Optional<@NonNull T> on(
            Map<Pair, NavigableMap<Integer, @NonNull T>> byPair, Pair pair, int day) {
        return Optional.ofNullable(byPair.get(pair))
                .map(days -> days.floorEntry(day))
                .map(Map.Entry::getValue);
    }
}
