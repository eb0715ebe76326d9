package org.spile.demo;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.SQLException;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import org.spile.api.SpileException;

/** Generates the demo's database. */
public final class DemoSystem {
    private static final String H2_SUFFIX = ".mv.db";
    private static final int INVOICES = 30_000;

    private DemoSystem() {}

    /**
     * Under another name first, so that an interrupted start leaves no half a system.
     *
     * @param database H2's name for it, without the suffix
     */
    public static void createIfMissing(Path database) {
        Path file = Path.of(database + H2_SUFFIX);
        if (Files.exists(file)) {
            return;
        }
        Path draft = Path.of(database + "-" + UUID.randomUUID());
        try {
            try (var system = new DemoDatabase(draft)) {
                fill(system);
            }
            Files.move(Path.of(draft + H2_SUFFIX), file, StandardCopyOption.ATOMIC_MOVE);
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
        var production = new DemoClient(system, "100", "Ahorn Group");
        Accounting.post(production, INVOICES);
        Sales.order(production, 3000);
        var training = new DemoClient(system, "200", "Training");
        Accounting.post(training, INVOICES / 9);
        Sales.order(training, 300);
    }
}
