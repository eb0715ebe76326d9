package org.spile.demo;

import java.math.BigDecimal;
import java.util.List;
import org.spile.api.data.Decimals;

/**
 * A company code of the demo, and its country's ways.
 *
 * @param perEuro units of its currency for one euro
 * @param decimals of its currency, as TCURX has them
 */
record Company(
        String code,
        String name,
        String country,
        String language,
        String currency,
        int decimals,
        double perEuro,
        int taxPercent,
        List<String> cities,
        List<String> families,
        String legalForm) {
    static final List<Company> ALL = List.of(
            new Company(
                    "1000",
                    "Ahorn Maschinenbau AG",
                    "DE",
                    "D",
                    "EUR",
                    2,
                    1,
                    19,
                    List.of("Mannheim", "Köln", "München", "Düsseldorf", "Lübeck"),
                    List.of("Müller", "Weiß", "Schneider", "Böhm", "Krüger", "Hartmann"),
                    "GmbH"),
            new Company(
                    "2000",
                    "Maple Machinery Inc.",
                    "US",
                    "E",
                    "USD",
                    2,
                    1.09,
                    6,
                    List.of("Burlington", "Chicago", "Denver", "Portland"),
                    List.of("Baker", "O'Neill", "Walker, Reed &", "Jensen", "Rivera"),
                    "Inc."),
            new Company(
                    "3000",
                    "Kaede Kikai K.K.",
                    "JP",
                    "J",
                    "JPY",
                    0,
                    161,
                    10,
                    List.of("東京", "大阪", "名古屋"),
                    List.of("Tanaka", "Suzuki", "Watanabe", "Kobayashi"),
                    "K.K."),
            new Company(
                    "4000",
                    "Gulf Maple Trading",
                    "KW",
                    "E",
                    "KWD",
                    3,
                    0.335,
                    5,
                    List.of("Kuwait City", "Hawalli", "Ahmadi"),
                    List.of("Al-Noor", "Al-Bahar", "Al-Waha"),
                    "W.L.L."));

    /** A sum in euros as a count of this currency's smallest unit. */
    long units(double euros) {
        return Math.round(euros * perEuro * Decimals.powerOfTen(decimals));
    }

    /** SAP stores that count with two decimals, whatever the currency. */
    static BigDecimal stored(long units) {
        return BigDecimal.valueOf(units, 2);
    }
}
