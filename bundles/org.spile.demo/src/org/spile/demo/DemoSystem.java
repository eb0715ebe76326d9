package org.spile.demo;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;
import org.spile.api.SpileException;

/** Generates the demo's database. */
final class DemoSystem {
    /** The folder beside the database with what BW's web service would answer. */
    static final String ANSWERS = "answers";

    /** A copy beside the database that may be changed. */
    static final String SANDBOX = "sandbox";

    private static final String H2_SUFFIX = ".mv.db";
    private static final int INVOICES = 30_000;

    /** Rises when the system gains tables, so that an earlier one is made again. */
    private static final String EDITION = "edition-3";

    private DemoSystem() {}

    /**
     * Under another name first, so that an interrupted start leaves no half a system.
     *
     * @param database H2's name for it, without the suffix
     */
    static void createIfMissing(Path database) {
        Path file = Path.of(database + H2_SUFFIX);
        Path edition = Path.of(database + "." + EDITION);
        if (Files.exists(file) && Files.exists(edition)) {
            return;
        }
        Path draft = Path.of(database + "-" + UUID.randomUUID());
        try {
            try (var system = new DemoDatabase(draft)) {
                fill(system);
                DemoWarehouse.create(system, database.resolveSibling(ANSWERS));
            }
            Files.move(Path.of(draft + H2_SUFFIX), file, StandardCopyOption.ATOMIC_MOVE);
            Path sandbox = database.resolveSibling(SANDBOX + H2_SUFFIX);
            if (!Files.exists(sandbox)) {
                Files.move(Files.copy(file, Path.of(draft + H2_SUFFIX)), sandbox, StandardCopyOption.ATOMIC_MOVE);
            }
            Files.writeString(edition, "");
        } catch (IOException | SQLException e) {
            throw SpileException.failed(
                    "Cannot create the demo system " + file,
                    e,
                    "Check that the folder is writable and the disk not full.");
        }
    }

    private static void fill(DemoDatabase system) throws SQLException, IOException {
        DemoDictionary.create(system);
        for (Map.Entry<String, Integer> currency : new TreeMap<>(
                        Map.of("JPY", 0, "KRW", 0, "HUF", 0, "KWD", 3, "BHD", 3, "TND", 3, "USDN", 5))
                .entrySet()) {
            system.insert("TCURX", currency.getKey(), currency.getValue());
        }
        for (String language : List.of("D DE", "E EN", "J JA")) {
            system.insert("T002", (Object[]) language.split(" "));
        }
        for (String[] row : DemoDictionary.lines("customizing.txt")) {
            for (String client : List.of("100", "200")) {
                system.insert(
                        row[0],
                        Stream.concat(Stream.of(client), Stream.of(row).skip(1)).toArray());
            }
        }
        var production = new DemoClient(system, "100", "Ahorn Group");
        Accounting.post(production, INVOICES);
        Sales.order(production, 3000);
        var training = new DemoClient(system, "200", "Training");
        Accounting.post(training, INVOICES / 9);
        Sales.order(training, 300);
    }
}
