package org.spile.tests.values;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.spile.tests.support.Db;
import org.spile.tests.support.Duck;
import org.spile.tests.support.OnDisk;

/** Quotes, slashes, dots and control characters stay data in SQL, in DDL and in paths. */
class AwkwardNamesTest extends OnDisk {
    private static final List<String> VALUES =
            List.of("../../x", "..", "a/b\\c", "'; DROP TABLE t; --", "\"q\"", "a\nb\tc\177", "%2F+ =", "$$?{d}");

    @ParameterizedTest
    @ValueSource(strings = {"h2", "postgres", "mariadb"})
    void namesAndValuesSurviveSelectionsTriggersAndPartitions(String kind) throws IOException {
        String name = "../o'r\\d $$?;--x";
        String key = "k'\\ */ $$ ?";
        Db db = source(kind, "");
        db.execute("CREATE TABLE `" + name + "` (`" + key + "` VARCHAR(40) PRIMARY KEY, `I` INT)");
        db.insert(
                name,
                VALUES.stream()
                        .map(value -> List.of(value, VALUES.indexOf(value)))
                        .toList());
        project.ok(
                "extractor create Z --source SRC:%s --storage OUT --format parquet --delta trigger --deletion-flag"
                        + " --partition k --select k",
                name);
        project.ok("activate Z");
        for (String value : VALUES) {
            project.ok(
                    "variant create Z V%s --where %s",
                    VALUES.indexOf(value), "\"" + key + "\" I EQ \"" + value.replace("\"", "\"\"") + "\"");
        }
        project.ok("run Z");
        db.execute("UPDATE `" + name + "` SET `I` = `I` + 100");
        project.ok("run Z");
        project.ok("verify Z");
        assertEquals(
                db.rows("SELECT * FROM `" + name + "`"),
                Duck.rows("SELECT k, max(I) FROM " + Duck.files(table("Z")) + " GROUP BY ALL"));
        assertEquals(Duck.dataFiles(table("Z")), Duck.dataFiles(folder));
    }
}
