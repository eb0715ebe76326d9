package org.spile.tests.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.spile.tests.support.Duck;
import org.spile.tests.support.Expect;
import org.spile.tests.support.Project;

/** The built product, started by its own launcher. */
class ProductTest {
    @TempDir
    Path home;

    @Test
    void theDemoLandsBalancedBooksInRealAmounts() throws Exception {
        var builder = new ProcessBuilder(System.getProperty("spile.launcher"), "demo")
                .directory(home.toFile())
                .redirectErrorStream(true);
        builder.environment().keySet().removeAll(Set.of("DISPLAY", "LANG", "LC_ALL"));
        builder.environment().put("HOME", home.toString());
        Process demo = builder.start();
        String output = new String(demo.getInputStream().readAllBytes(), UTF_8);
        assertEquals(0, demo.waitFor(), output);

        Path lake = home.resolve("spile-demo/lake");
        Expect.contains(output, "90,000", lake.resolve("fi/ZFI_ITEMS").toString());
        String items = Duck.files(lake.resolve("fi/ZFI_ITEMS"));
        assertEquals(List.of("100|90000"), Duck.rows("SELECT MANDT, count(*) FROM " + items + " GROUP BY ALL"));
        assertEquals(
                List.of(),
                Duck.rows("SELECT BELNR FROM " + items
                        + " GROUP BY BUKRS, BELNR, GJAHR HAVING sum(if(SHKZG = 'S', DMBTR, -DMBTR)) <> 0"));
        assertEquals(
                List.of("EUR|2", "JPY|0", "KWD|3", "USD|2"),
                Duck.rows("SELECT PSWSL, max(length(rtrim(split_part(WRBTR::VARCHAR, '.', 2), '0'))) FROM " + items
                        + " GROUP BY ALL"));
        assertEquals(
                List.of("0"),
                Duck.rows("SELECT count(*) FROM " + Duck.files(lake.resolve("sd/ZSD_ORDERS"))
                        + " o FULL JOIN (SELECT VBELN, sum(NETWR) net FROM " + Duck.files(lake.resolve("sd/ZSD_ITEMS"))
                        + " GROUP BY ALL) i USING (VBELN) WHERE o.NETWR::DECIMAL(20, 5) IS DISTINCT FROM net"));

        var project = new Project(home.resolve("spile-demo"));
        project.ok("demo");
        assertEquals(
                List.of("1000|0000000002"),
                Duck.select("count(*), max(GLREQUEST)", lake.resolve("master/ZMD_CUSTOMERS")));
        project.ok("set ERP language=D");
        Expect.contains(project.ok("source search ERP beleg*buchh"), "BSEG", "Belegsegment Buchhaltung");
    }
}
