package org.spile.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Shell;
import org.junit.jupiter.api.Test;
import org.spile.api.UserFolders;
import org.spile.ui.core.Desk;
import org.spile.ui.tree.StoragesView;

class ConnectionsTest extends InWorkbench {
    @Test
    void aFailedTestNamesItsStep() {
        bot.contextMenu(bot.select(StoragesView.ID, "Sources"), "Add Source…");
        Shell dialog = fill(bot.dialog("Add Source"), "name", "HANA", "url", "jdbc:sap://127.0.0.1:1");
        bot.press(dialog, "Test Connection");
        bot.awaitText(dialog, "The step 'Load the driver' failed");
    }

    @Test
    void aMissingPasswordIsAskedForAndRememberedAndARunCanBeCancelled() throws Exception {
        String url = "jdbc:h2:" + Desk.engine().workspace().local("endless");
        var login = new Properties();
        login.putAll(Map.of("user", "reader", "password", "open sesame"));
        try (Connection connection = new org.h2.Driver().connect(url, login);
                Statement statement = connection.createStatement()) {
            statement.execute("CREATE VIEW ENDLESS AS SELECT X FROM SYSTEM_RANGE(1, 1000000000000)");
        }
        bot.contextMenu(bot.select(StoragesView.ID, "Sources"), "Add Source…");
        confirm(fill(bot.dialog("Add Source"), "name", "LOCKED", "url", url, "user", "reader"), "Add");

        Shell dialog = createExtractor(
                "SAP to Binary Storage",
                "name",
                "ZENDLESS",
                "source",
                "LOCKED",
                "object",
                "ENDLESS",
                "storage",
                "LAKE",
                "container",
                "x");
        bot.press(dialog, "Create");
        confirm(
                fill(bot.dialog("Password for source LOCKED"), "password", "open sesame", "remember", "true"),
                "Connect");
        bot.awaitClosed(dialog);
        try (Stream<Path> remembered = Files.list(UserFolders.state().resolve("secrets"))) {
            assertEquals(
                    "rw-------",
                    PosixFilePermissions.toString(
                            Files.getPosixFilePermissions(remembered.findFirst().orElseThrow())));
        }

        bot.press(bot.window(), "Run");
        confirm(bot.dialog("Run"), "Activate and Run");
        bot.awaitCell(bot.table(bot.window(), "Written"), 0, "Extractor", "ZENDLESS");
        bot.awaitCell(bot.table(bot.window(), "Written"), 0, "Status", "running");
        bot.selectRow(bot.table(bot.window(), "Written"), 0);
        bot.press(bot.window(), "Cancel");
        awaitRequest("ZENDLESS", "cancelled", "0");
        try (Stream<Path> files = Files.walk(lake().resolve("x"))) {
            assertEquals(
                    List.of(),
                    files.filter(file ->
                                    Files.isRegularFile(file) && file.toString().matches(".*/(staging|x/ZENDLESS)/.*"))
                            .toList());
        }
    }
}
