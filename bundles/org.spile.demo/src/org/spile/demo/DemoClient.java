package org.spile.demo;

import static org.spile.demo.DemoDictionary.digits;

import java.math.BigDecimal;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** One client's master data, which its documents draw on. */
final class DemoClient {
    static final String NO_DATE = "00000000";
    static final LocalDate FIRST_DAY = LocalDate.of(2023, 1, 2);
    static final int DAYS = 728;

    record Customer(String number, String name) {}

    record Material(String number, String text, String unit, double euros) {}

    private static final List<String> USERS = List.of("MUELLERA", "SCHMIDTK", "JONESP", "SATOH", "BATCH_FI");
    private static final List<String> TRADES =
            List.of("Logistik", "Technik", "Foods", "Systems", "Energy", "Steel", "Pharma");
    private static final List<String> PRODUCTS = List.of(
            "Centrifugal pump|Kreiselpumpe|ST|FERT",
            "Ball valve 3/4\"|Kugelhahn 3/4\"|ST|HAWA",
            "Gear housing|Getriebegehäuse|ST|HALB",
            "Hydraulic oil|Hydrauliköl|L|ROH",
            "Steel sheet, coated|Stahlblech, beschichtet|KG|ROH",
            "Control cable|Steuerleitung|M|HAWA");
    private static final int CUSTOMERS_PER_COMPANY = 250;
    private static final int MATERIALS = 600;

    final DemoDatabase database;
    final String id;
    final Random random;
    private final Map<Company, List<Customer>> customers = new HashMap<>();
    private final List<Material> materials = new ArrayList<>();

    DemoClient(DemoDatabase database, String id, String name) throws SQLException {
        this.database = database;
        this.id = id;
        random = new Random(Long.parseLong(id));
        database.insert("T000", id, name, "Mannheim", "EUR");
        for (Company company : Company.ALL) {
            database.insert(
                    "T001",
                    id,
                    company.code(),
                    company.name(),
                    company.cities().get(0),
                    company.country(),
                    company.currency(),
                    company.language(),
                    "INT",
                    company.country().equals("JP") ? "V3" : "K4");
            addCustomers(company);
        }
        for (int i = 0; i < MATERIALS; i++) {
            addMaterial(
                    digits(100_000 + i, 18),
                    PRODUCTS.get(i % PRODUCTS.size()).split("\\|"),
                    " " + (100 + i / PRODUCTS.size()));
        }
    }

    static String dats(LocalDate date) {
        return digits(date.getYear() * 10_000L + date.getMonthValue() * 100L + date.getDayOfMonth(), 8);
    }

    <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    String anyUser() {
        return any(USERS);
    }

    String anyOfficeHour() {
        return digits(7 + random.nextInt(12), 2) + digits(random.nextInt(60), 2) + digits(random.nextInt(60), 2);
    }

    /** For one in ten, a few days later. */
    String maybeChangedAfter(LocalDate created) {
        return random.nextInt(10) == 0 ? dats(created.plusDays(1 + random.nextInt(20))) : NO_DATE;
    }

    Customer anyCustomer(Company company) {
        return any(customers.getOrDefault(company, List.of()));
    }

    Material anyMaterial() {
        return any(materials);
    }

    private void addCustomers(Company company) throws SQLException {
        List<Customer> own = new ArrayList<>();
        for (int i = 0; i < CUSTOMERS_PER_COMPANY; i++) {
            var customer = new Customer(
                    digits(Long.parseLong(company.code()) * 100 + i, 10),
                    any(company.families()) + " " + any(TRADES) + " " + company.legalForm());
            String street = company.country().equals("DE")
                    ? "Industriestraße " + (1 + random.nextInt(120))
                    : (1 + random.nextInt(900)) + " Harbor Road";
            database.insert(
                    "KNA1",
                    id,
                    customer.number(),
                    company.country(),
                    customer.name(),
                    any(company.cities()),
                    digits(1000 + random.nextInt(98_000), 5),
                    street,
                    "KUNA",
                    company.language(),
                    dats(FIRST_DAY.minusDays(random.nextInt(3000))),
                    anyUser(),
                    random.nextInt(60) == 0 ? "X" : "");
            own.add(customer);
        }
        customers.put(company, own);
    }

    private void addMaterial(String number, String[] product, String model) throws SQLException {
        LocalDate created = FIRST_DAY.minusDays(30 + random.nextInt(3000));
        int grams = 200 + random.nextInt(40_000);
        database.insert(
                "MARA",
                id,
                number,
                dats(created),
                anyUser(),
                maybeChangedAfter(created),
                product[3],
                digits(1 + random.nextInt(12), 3),
                product[2],
                BigDecimal.valueOf(grams * 11L / 10, 3),
                BigDecimal.valueOf(grams, 3),
                "KG");
        database.insert("MAKT", id, number, "D", product[1] + model);
        database.insert("MAKT", id, number, "E", product[0] + model);
        materials.add(new Material(
                number,
                product[0] + model,
                product[2],
                (product[2].equals("ST") ? 40 : 2) * (1 + 9 * random.nextDouble())));
    }
}
