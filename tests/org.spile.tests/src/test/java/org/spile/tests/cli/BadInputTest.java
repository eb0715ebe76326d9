package org.spile.tests.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.spile.tests.support.Db;
import org.spile.tests.support.Expect;
import org.spile.tests.support.OnDisk;
import org.spile.tests.support.Servers;

/** Each mistake gets one clear message and its exit code. */
class BadInputTest extends OnDisk {
    @Test
    void aWrongOrMissingPasswordIsNamedAndNeverShown() throws IOException {
        source("postgres", "").execute("CREATE TABLE t AS SELECT 1 AS i");
        project.load("Z", "t", "");
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                assertFalse(new String(Files.readAllBytes(file), UTF_8).contains("s3cret"), file.toString());
            }
        }
        project.environment.put(Db.PASSWORD_VARIABLE, "wrong-secret");
        String refused = project.fails(4, "source test SRC");
        Expect.contains(refused, "Connect and log in", "source SRC", "password");
        assertFalse(refused.contains("wrong-secret"));
        project.environment.clear();
        Expect.contains(project.fails(4, "run Z"), Db.PASSWORD_VARIABLE);
        Expect.contains(project.ok("requests"), "failed");

        project.ok(
                "set SRC password-env= password-file=%s",
                Files.writeString(folder.resolve("secret"), "\uFEFF" + Db.PASSWORD + "\r\n"));
        project.ok("source test SRC");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--url jdbc:postgresql://127.0.0.1/d?password=hunter2",
                "--url jdbc:mariadb://u:hunter2@127.0.0.1/d",
                "--url jdbc:h2:x;PWD=hunter2",
                "--url jdbc:oracle:thin:u/hunter2@127.0.0.1:1521/d",
                "--url jdbc:h2:x --set password=hunter2",
                "--url jdbc:h2:x --password-env hunter2!"
            })
    void aSecretIsRefusedWithoutBeingRepeated(String options) {
        assertFalse(project.fails(3, "source add SRC " + options).contains("hunter2"));
        assertFalse(Files.exists(project.root.resolve("sources")));
    }

    @Test
    void whatCannotBeReachedSaysSo() throws IOException {
        int closed = Servers.freePort();
        project.ok("source add DOWN --url jdbc:postgresql://127.0.0.1:%s/x", closed);
        project.ok("source add TYPO --url jdbc:h2:%s", folder.resolve("typo"));
        project.ok("source add HANA --url jdbc:sap://127.0.0.1:%s", closed);
        project.ok("storage add HDFS --url hdfs://127.0.0.1:%s/x", closed);
        project.ok("storage add WEB --url webhdfs://127.0.0.1:%s/x", closed);
        Expect.contains(project.fails(4, "extractor create Z --source DOWN:t --storage OUT"), "source DOWN", "refused");
        Expect.contains(project.fails(4, "source test TYPO"), "not found");
        assertFalse(Files.exists(folder.resolve("typo.mv.db")));
        Expect.contains(project.fails(4, "source test HANA"), "Load the driver", "--driver");
        Expect.contains(project.fails(4, "storage test HDFS"), "Reach the storage", "storage HDFS");
        Expect.contains(project.fails(4, "storage test WEB"), "Reach the storage");
        Expect.contains(project.fails(3, "storage add FTP --url ftp://127.0.0.1/x"), "hdfs://");
    }

    @Test
    void aMisspeltNameGetsTheNearestRightOne() {
        source("h2", "").execute("CREATE TABLE ORDERS (ID INT)");
        project.create("ZORDERS", "orders", "");
        Expect.contains(project.fails(3, "run ZORDER"), "Did you mean ZORDERS?");
        Expect.contains(
                project.fails(3, "extractor create Z --source SRC:ORDRES --storage OUT"), "Did you mean ORDERS?");
        Expect.contains(project.fails(2, "rnu ZORDERS"), "Did you mean run?");
        Expect.contains(project.fails(2, "run ZORDERS --replcae"), "Did you mean --replace?");
        Expect.contains(project.fails(3, "set ZORDERS fromat=parquet"), "Did you mean format?");
        Expect.contains(
                project.fails(3, "extractor create ../Z --source SRC:ORDERS --storage OUT"), "cannot be a name");
        Expect.contains(project.fails(3, "extractor create zorders --source SRC:ORDERS --storage OUT"), "already");
        Expect.contains(project.fails(3, "delete SRC"), "extractor ZORDERS");
        assertEquals(
                3,
                JsonParser.parseString(project.run("run NONE --json").out())
                        .getAsJsonObject()
                        .get("exitCode")
                        .getAsInt());
    }

    @Test
    void aSourceThatLostOrOutgrewAFieldStopsTheRunBeforeItWrites() {
        Db db = source("h2", "");
        db.execute("CREATE TABLE T (ID INT, A VARCHAR(3), B INT)", "INSERT INTO T VALUES (1, 'a', 2)");
        project.load("Z", "T", "--header");
        db.execute("ALTER TABLE T ALTER A SET DATA TYPE VARCHAR(9)", "ALTER TABLE T DROP B");
        Expect.contains(project.fails(3, "run Z"), "CHAR(3) to CHAR(9)", "lost the field B");
        Expect.contains(
                project.fails(3, "check Z"),
                "spile set extractor:Z 'A.type=CHAR(9)'",
                "spile set extractor:Z 'B.source='");
        project.ok("set extractor:Z A.type=CHAR(9) B.source=");
        project.ok("activate Z");
        project.ok("run Z");
        assertEquals(List.of("1|a|∅|0000000002"), select("ID, A, B, GLREQUEST", "Z"));
    }
}
