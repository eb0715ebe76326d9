package org.spile.demo;

import static org.spile.demo.DemoClient.dats;
import static org.spile.demo.DemoDictionary.digits;

import java.math.BigDecimal;
import java.sql.SQLException;
import java.time.LocalDate;

/** Sales orders in VBAK and VBAP. A header's value is the sum of its items. */
final class Sales {
    private Sales() {}

    static void order(DemoClient client, int orders) throws SQLException {
        for (int i = 0; i < orders; i++) {
            Company company = client.any(Company.ALL);
            LocalDate day = DemoClient.FIRST_DAY.plusDays((long) i * DemoClient.DAYS / orders);
            String number = digits(10_000 + i, 10);
            long total = 0;
            for (int item = 1, items = 1 + client.random.nextInt(5); item <= items; item++) {
                DemoClient.Material material = client.anyMaterial();
                int quantity = 1 + client.random.nextInt(40);
                long price = company.units(material.euros());
                total += quantity * price;
                client.database.insert(
                        "VBAP",
                        client.id,
                        number,
                        digits(10L * item, 6),
                        material.number(),
                        material.text(),
                        Company.stored(quantity * price),
                        company.currency(),
                        BigDecimal.valueOf(quantity * 1000L, 3),
                        material.unit(),
                        Company.stored(price),
                        company.code(),
                        dats(day));
            }
            boolean returned = client.random.nextInt(25) == 0;
            client.database.insert(
                    "VBAK",
                    client.id,
                    number,
                    dats(day),
                    client.anyOfficeHour(),
                    client.anyUser(),
                    dats(day),
                    returned ? "H" : "C",
                    returned ? "RE" : "TA",
                    Company.stored(total),
                    company.currency(),
                    company.code(),
                    "10",
                    client.anyCustomer(company).number(),
                    client.maybeChangedAfter(day));
        }
    }
}
