package org.spile.tests.deltas;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.spile.tests.support.Db;
import org.spile.tests.support.DisguisedDriver;
import org.spile.tests.support.Expect;
import org.spile.tests.support.OnDisk;

/** None of these databases is at hand, so this shows only what Spile sends to them and what it leaves to their administrators. */
class ExportedDdlTest extends OnDisk {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "sap | REFERENCING OLD ROW O, NEW ROW N FOR EACH ROW",
                "oracle | :OLD.\"K\" = :NEW.\"K\"",
                "sqlserver | AFTER INSERT, UPDATE, DELETE AS",
                "db2 | REFERENCING OLD AS O NEW AS N FOR EACH ROW"
            })
    void triggersAreExportedAndNotInstalled(String kind, String expected) throws IOException {
        Db source = Db.h2(folder);
        source.execute("CREATE TABLE T (K INT PRIMARY KEY)", "INSERT INTO T VALUES (1), (2)");
        new Db(
                        "jdbc:" + kind + ":@" + source.url(),
                        source.driver(),
                        Db.driverJar(DisguisedDriver.class, folder.resolve("driver.jar"))
                                .toString())
                .addTo(project, "source add SRC", "");
        project.ok("extractor create Z --source SRC:T --storage OUT --delta trigger");
        Expect.contains(project.fails(3, "activate Z"), "administrator", "spile delta ddl Z");
        Expect.contains(project.ok("delta ddl Z"), "CREATE TRIGGER", expected);
        assertEquals(
                List.of("T"),
                source.rows("SELECT TABLE_NAME FROM INFORMATION_SCHEMA.TABLES WHERE TABLE_SCHEMA = 'PUBLIC'"));
        project.load("V", "T", "--header --delta value:K");
        assertEquals(List.of("1", "2"), select("K", "V"));
    }
}
