package org.spile.demo;

import static org.spile.demo.DemoClient.NO_DATE;
import static org.spile.demo.DemoClient.dats;
import static org.spile.demo.DemoDictionary.digits;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.List;

/** Customer and vendor invoices in BKPF and BSEG. Each balances in both of its currencies. */
final class Accounting {
    private static final List<String> EXPENSES = List.of(
            "Miete Büro", "Wartung Halle 2", "Freight, insured", "Travel expenses", "Lizenz \"Basis\"", "Energy");
    private static final BigDecimal NO_QUANTITY = BigDecimal.valueOf(0, 3);

    private final DemoClient client;
    private final Company company;
    private final LocalDate posted;
    private final String number;
    private final String year;
    private final boolean sale;
    /** The company whose currency the invoice is in. */
    private final Company billing;

    private int line;

    private Accounting(DemoClient client, Company company, LocalDate posted, int serial) {
        this.client = client;
        this.company = company;
        this.posted = posted;
        sale = client.random.nextInt(5) < 3;
        number = digits((sale ? 1_800_000_000L : 1_900_000_000L) + serial, 10);
        year = String.valueOf(fiscal().getYear());
        billing = client.random.nextInt(6) == 0 ? client.any(Company.ALL) : company;
    }

    static void post(DemoClient client, int invoices) throws SQLException {
        for (Company company : Company.ALL) {
            // The parent company posts the most.
            int count = invoices * (Company.ALL.size() - Company.ALL.indexOf(company)) / 10;
            for (int i = 0; i < count; i++) {
                new Accounting(client, company, DemoClient.FIRST_DAY.plusDays((long) i * DemoClient.DAYS / count), i)
                        .post();
            }
        }
    }

    /** Japan's fiscal year starts in April. */
    private LocalDate fiscal() {
        return company.country().equals("JP") ? posted.minusMonths(3) : posted;
    }

    private void post() throws SQLException {
        DemoClient.Customer customer = client.anyCustomer(company);
        String text = sale ? customer.name() : client.any(EXPENSES);
        BigDecimal rate = BigDecimal.valueOf(billing == company ? 0 : company.perEuro() / billing.perEuro())
                .setScale(5, RoundingMode.HALF_UP);
        client.database.insert(
                "BKPF",
                client.id,
                company.code(),
                number,
                year,
                sale ? "DR" : "KR",
                dats(posted.minusDays(client.random.nextInt(4))),
                dats(posted),
                digits(fiscal().getMonthValue(), 2),
                dats(posted),
                client.anyOfficeHour(),
                client.maybeChangedAfter(posted),
                client.anyUser(),
                sale ? "FB70" : "FB60",
                "INV-" + digits(client.random.nextInt(1_000_000), 6),
                sale ? "" : text,
                billing.currency(),
                rate,
                company.currency());

        postLines(customer, text);
    }

    private void postLines(DemoClient.Customer customer, String text) throws SQLException {
        DemoClient.Material material = client.anyMaterial();
        int quantity = 1 + client.random.nextInt(60);
        double euros = quantity * material.euros();
        double tax = euros * company.taxPercent() / 100;
        long local = company.units(euros);
        long localTax = company.units(tax);
        long billed = billing.units(euros);
        long billedTax = billing.units(tax);
        partnerLine(
                sale ? customer.number() : digits(700_000 + client.random.nextInt(400), 10),
                local + localTax,
                billed + billedTax,
                text);
        if (sale) {
            ledgerLine(
                    800_000,
                    local,
                    billed,
                    material.text(),
                    "",
                    material.number(),
                    BigDecimal.valueOf(quantity * 1000L, 3),
                    material.unit());
        } else {
            ledgerLine(
                    470_000 + 100 * EXPENSES.indexOf(text),
                    local,
                    billed,
                    text,
                    digits(4100 + 10 * client.random.nextInt(12), 10),
                    "",
                    NO_QUANTITY,
                    "");
        }
        ledgerLine(sale ? 175_000 : 154_000, localTax, billedTax, "", "", "", NO_QUANTITY, "");
    }

    private void partnerLine(String partner, long local, long billed, String text) throws SQLException {
        LocalDate paid = posted.plusDays(5 + client.random.nextInt(55));
        boolean cleared = paid.isBefore(DemoClient.FIRST_DAY.plusDays(DemoClient.DAYS));
        client.database.insert(
                "BSEG",
                client.id,
                company.code(),
                number,
                year,
                digits(++line, 3),
                cleared ? dats(paid) : NO_DATE,
                cleared ? (sale ? "14" : "15") + number.substring(2) : "",
                sale ? "01" : "31",
                sale ? "D" : "K",
                sale ? "S" : "H",
                taxCode(),
                Company.stored(local),
                Company.stored(billed),
                Company.stored(billed),
                billing.currency(),
                number + year,
                text,
                "",
                digits(sale ? 140_000 : 160_000, 10),
                sale ? partner : "",
                sale ? "" : partner,
                dats(posted),
                "",
                NO_QUANTITY,
                "");
    }

    private void ledgerLine(
            int account,
            long local,
            long billed,
            String text,
            String costCenter,
            String material,
            BigDecimal quantity,
            String unit)
            throws SQLException {
        client.database.insert(
                "BSEG",
                client.id,
                company.code(),
                number,
                year,
                digits(++line, 3),
                NO_DATE,
                "",
                sale ? "50" : "40",
                "S",
                sale ? "H" : "S",
                taxCode(),
                Company.stored(local),
                Company.stored(billed),
                Company.stored(billed),
                billing.currency(),
                dats(posted),
                text,
                costCenter,
                digits(account, 10),
                "",
                "",
                NO_DATE,
                material,
                quantity,
                unit);
    }

    private String taxCode() {
        return sale ? "A1" : "V1";
    }
}
