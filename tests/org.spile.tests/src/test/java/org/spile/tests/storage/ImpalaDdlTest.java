package org.spile.tests.storage;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.spile.api.Options;
import org.spile.api.data.Column;
import org.spile.api.data.Type;
import org.spile.api.storage.TableSpec;
import org.spile.jdbc.HiveDdl;
import org.spile.tests.support.Expect;
import org.spile.tests.support.OnDisk;

/** No Impala is at hand, so this holds the statements to its documented forms. */
class ImpalaDdlTest extends OnDisk {
    @Test
    void whatImpalaCannotReadIsRefusedBeforeAnythingIsMade() {
        source("h2", "").execute("CREATE TABLE T (ID INT PRIMARY KEY, STAMP TIMESTAMP WITH TIME ZONE)");
        Expect.contains(
                project.fails(3, "storage add IMPALA --url jdbc:impala://127.0.0.1:1/lake"), "'files' is required");
        project.ok("storage add IMPALA --url jdbc:impala://127.0.0.1:1/lake --set files=file:%s", folder);
        Expect.contains(
                project.fails(3, "extractor create Z --source SRC:T --storage IMPALA --format text"),
                "Choose Parquet",
                "Make it a TIMESTAMP");
    }

    @Test
    void newFilesAreAnnouncedByRecoverPartitionsAndRefresh() {
        var table = new TableSpec(
                "Z",
                List.of(Column.of("A", Type.STRING), Column.of("GLREQUEST", Type.text(10))),
                List.of("GLREQUEST"),
                Options.NONE);
        var ddl = new HiveDdl("lake", table, "hdfs://127.0.0.1/x", false, true);
        assertEquals(List.of("ALTER TABLE `lake`.`z` RECOVER PARTITIONS", "REFRESH `lake`.`z`"), ddl.refresh());
    }
}
