package org.spile.tests.storage;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Properties;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.spile.tests.support.Cluster;
import org.spile.tests.support.Expect;
import org.spile.tests.support.Servers;

/** Read by querying HiveServer2. */
@ResourceLock("hive")
class HiveTest extends DeltaContract {
    private static Connection hive;

    final String database = "d" + UUID.randomUUID().toString().replace("-", "");

    @Override
    void addStorage() {
        String url = Cluster.urls("hive").get(0);
        JsonObject dev = Cluster.project().json("show DEV_HIVE").getAsJsonObject();
        try {
            if (hive == null) {
                hive = Servers.driverIn(Path.of(dev.get("driver").getAsString()), "org.apache.hive.jdbc.HiveDriver")
                        .connect(url, new Properties());
            }
        } catch (Exception e) {
            throw new AssertionError(e);
        }
        sql("CREATE DATABASE " + database);
        project.ok(
                "storage add OUT --url %s --schema %s --driver %s --set files=%s --set dfs.replication=1",
                url, database, dev.get("driver").getAsString(), dev.get("files").getAsString());
    }

    @Override
    String tableOptions() {
        return "";
    }

    @Override
    String textType() {
        return "STRING";
    }

    @Override
    List<String> select(String columns, String table) {
        return sql("SELECT " + columns + " FROM " + database + "." + table);
    }

    @Test
    void historyStaysUntilItIsCompacted() {
        load("--enable-update --keep-requests");
        project.ok("run Z");
        assertEquals(8, select("ID", "Z_history").size());
        Expect.contains(project.ok("compact Z"), "4 superseded");
        assertEquals(
                List.of("0000000002"),
                select("GLREQUEST", "Z_history").stream().distinct().toList());
        assertEquals(List.of("glrequest=0000000002"), sql("SHOW PARTITIONS " + database + ".z_history"));
    }

    @Test
    void aPartitionFieldInMidRowShiftsNoColumn() {
        source.insert("ITEMS", List.of(List.of(5, "a b/c=Ö%41'", "odd")));
        load("--partition GRP");
        assertEquals(sourceRows(), rows());
        source.execute("UPDATE ITEMS SET GRP = NULL WHERE ID = 5");
        Expect.contains(project.fails(1, "run Z"), "ID='5'", "NULL cannot name a partition");
    }

    @Test
    void manyPartitionsGetAWarningWithTheirCount() {
        source.execute("INSERT INTO ITEMS SELECT X, 'G', 'x' FROM SYSTEM_RANGE(5, 1500)");
        project.ok("extractor create Z --source SRC:ITEMS --storage OUT --partition ID");
        Expect.contains(project.ok("check Z"), "warning", "1,500 values");
    }

    @Test
    void somebodyElsesTableIsLeftAlone() {
        sql("CREATE EXTERNAL TABLE " + database + ".z (mine int)");
        project.ok("extractor create Z --source SRC:ITEMS --storage OUT");
        Expect.contains(project.fails(3, "activate Z --recreate"), "leaves that alone");
        assertEquals(List.of(), select("mine", "z"));
    }

    @Test
    void anEmptyTableTakesAnyChange() {
        create("--enable-update");
        project.ok("set Z enable-update=false GRP.partition=true ID.type=CHAR(9)");
        project.ok("activate Z");
        project.ok("run Z");
        assertEquals(FOUR_ROWS, rows());
        assertEquals(List.of("z"), sql("SHOW TABLES IN " + database));
    }

    private static List<String> sql(String statement) {
        try (Statement open = hive.createStatement()) {
            return open.execute(statement) ? Expect.rows(open.getResultSet()) : List.of();
        } catch (SQLException e) {
            throw new AssertionError(e);
        }
    }
}
