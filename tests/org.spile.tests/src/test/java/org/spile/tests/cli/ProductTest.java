package org.spile.tests.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.apache.commons.io.FileUtils;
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
    void aCopyElsewhereTakesADroppedInBundleAndCompletesCommands() throws Exception {
        Path product = home.resolve("my tools/spile");
        FileUtils.copyDirectory(
                Path.of(System.getProperty("spile.launcher")).getParent().toFile(), product.toFile());
        assertTrue(product.resolve("spile").toFile().setExecutable(true));
        try (Stream<Path> built = Files.list(
                Path.of(System.getProperty("spile.devcluster"), "../../examples/org.example.spile/target"))) {
            FileUtils.copyFileToDirectory(
                    built.filter(file -> file.toString().endsWith(".jar"))
                            .findFirst()
                            .orElseThrow()
                            .toFile(),
                    product.resolve("dropins").toFile());
        }
        Files.writeString(Files.createDirectory(home.resolve("in")).resolve("people.csv"), "ID,NAME\n1,Ada Lovelace\n");
        var builder =
                new ProcessBuilder("bash", "-ec", """
        spile source add IN --url file:in
        spile storage add MINE --url home:lake
        spile extractor create Z --source IN:people.csv --storage MINE --header --rule NAME=function:initials
        spile activate Z
        spile run Z
        source <(spile completion)
        set +e
        COMP_WORDS=(spile run --sp) COMP_CWORD=2 COMP_LINE='spile run --sp'; _complete_spile
        echo "completed to ${COMPREPLY[*]}"
        """).directory(home.toFile()).redirectErrorStream(true);
        builder.environment().putAll(Map.of("HOME", home.toString(), "PATH", product + ":" + System.getenv("PATH")));
        Process shell = builder.start();
        Expect.contains(new String(shell.getInputStream().readAllBytes(), UTF_8), "completed to --spark");
        assertEquals(List.of("1|A. L."), Duck.select("ID, NAME", home.resolve("lake")));
    }

    @Test
    void everyLibraryWithoutALicenceTextHasOneThroughTheNotice() throws IOException {
        Path product = Path.of(System.getProperty("spile.launcher")).getParent();
        String notice = Files.readString(product.resolve("NOTICE"));
        assertEquals(
                Set.of(product.resolve("licences").toFile().list()),
                Pattern.compile("licences/(\\S+\\.txt)")
                        .matcher(notice)
                        .results()
                        .map(named -> named.group(1))
                        .collect(Collectors.toSet()));
        for (File jar : FileUtils.listFiles(product.resolve("plugins").toFile(), new String[] {"jar"}, true)) {
            String name = jar.getName().replaceFirst("(_.*|\\.jar)$", "").replaceFirst("(?<=\\.asm)\\..*", "");
            try (var zip = new ZipFile(jar)) {
                assertTrue(
                        name.startsWith("org.spile.")
                                || notice.contains(name)
                                || zip.stream()
                                        .anyMatch(entry -> entry.getName().matches(".*LICENSE.*|about\\.html")),
                        name);
            }
        }
    }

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
