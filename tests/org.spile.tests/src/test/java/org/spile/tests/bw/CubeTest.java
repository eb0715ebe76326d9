package org.spile.tests.bw;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigDecimal;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.spile.tests.support.Duck;
import org.spile.tests.support.Expect;

/** The cube ZC has a dimension with a customer and a currency, and a line-item dimension. */
class CubeTest extends InBw {
    private static final String TOTALS = "F_0SOLD_TO, ZDOC, F_0CURRENCY";

    private final Random random = new Random(11);
    private boolean flat;

    @ParameterizedTest
    @CsvSource({"h2, false", "postgres, false", "postgres, true", "mariadb, true"})
    void totalsMatchTheFactTablesThroughLoadsAndCompression(String kind, boolean hanaOptimised) {
        create(kind, hanaOptimised);
        load(11);
        load(12);
        compress(11);
        project.load("Z", "ZC", "--header");
        assertEquals(totalsBySql(), totalsInTarget());
        load(13);
        load(14);
        db.execute("UPDATE `RSMDATASTATE` SET `QUALOK` = '13'");
        Expect.contains(project.ok("run Z"), " 20 ");
        db.execute("UPDATE `RSMDATASTATE` SET `QUALOK` = '14'");
        compress(13);
        Expect.contains(project.fails(1, "verify Z"), "differs");
        project.ok("run Z");
        compress(14);
        Expect.contains(project.ok("run Z"), "No changes");
        assertEquals(totalsBySql(), totalsInTarget());
        project.ok("verify Z");
    }

    @ParameterizedTest
    @ValueSource(strings = {"compressed before", "deleted", "deleted and passed by compression"})
    void aRequestThatIsLostToCompressionOrDeletedAsksForAReload(String harm) {
        create("h2", false);
        load(11);
        load(12);
        load(13);
        project.load("Z", "ZC", "--header");
        if (harm.startsWith("compressed")) {
            load(14);
            compress(14);
        } else {
            db.execute("DELETE FROM `/BIC/FZC` WHERE KEY_ZCP = 112", "DELETE FROM RSSTATMANPART WHERE PARTNR = '12'");
            compress(harm.equals("deleted") ? 11 : 13);
        }
        Expect.contains(project.fails(1, "run Z"), harm.split(" and ")[0], "--replace");
        project.ok("run Z --replace");
        assertEquals(totalsBySql(), totalsInTarget());
    }

    @Test
    void variantsSelectByValuesAndNotBySids() {
        create("postgres", false);
        load(11);
        project.create("Z", "ZC", "--header --select 0SOLD_TO");
        Expect.contains(project.ok("test Z"), "C1");
        Expect.contains(project.ok("extractor create-many --source SRC --storage OUT --prefix M Z*"), "MZC");
        project.ok("variant generate Z --field 0SOLD_TO --prefix P --mode count --limit 3");
        Expect.contains(project.ok("show Z/P_003"), "C2");
        project.ok("run Z");
        load(12);
        project.ok("run Z");
        project.ok("verify Z");
        assertEquals(totalsBySql(), totalsInTarget());
    }

    @Test
    void whatCannotBeReadRightIsRefusedByName() {
        create("h2", false);
        load(11);
        Expect.contains(
                project.fails(
                        3, "extractor create Z --source SRC:ZC --storage OUT --enable-update --set ZDOC.key=true"),
                "overwrite each other");
        project.create("Z", "ZC", "");
        db.execute("DELETE FROM `/BIC/SZDOC`");
        Expect.contains(project.fails(1, "run Z"), "ZDOC", "/BIC/SZDOC does not know");
        db.execute("UPDATE RSDKYF SET NCUMFL = '1'");
        Expect.contains(project.fails(3, "check Z"), "non-cumulative", "ZAMOUNT");
        db.execute("UPDATE RSDKYF SET NCUMFL = ''", "ALTER TABLE RSDDIME DROP COLUMN LINITFL");
        Expect.contains(project.fails(3, "check Z"), "RSDDIME has no field LINITFL");
    }

    private void create(String kind, boolean hanaOptimised) {
        connect(kind);
        flat = hanaOptimised;
        put("RSDCUBE", "INFOCUBE OBJVERS CUBETYPE CUBESUBTYPE", "ZC,A,B," + (flat ? "F" : " "));
        put("RSDCUBEIOBJ", "INFOCUBE OBJVERS IOBJNM", "ZC,A,0SOLD_TO", "ZC,A,ZAMOUNT", "ZC,M,ZDRAFT");
        put(
                "RSDDIME",
                "INFOCUBE OBJVERS DIMENSION POSIT IOBJTP LINITFL TABLNM",
                "ZC,A,ZCP,1,DPA,,/BIC/DZCP",
                "ZC,A,ZC1,2,CHA,,/BIC/DZC1",
                "ZC,A,ZC2,3,CHA,X,");
        put(
                "RSDDIMEIOBJ",
                "INFOCUBE OBJVERS DIMENSION POSIT IOBJNM",
                "ZC,A,ZCP,1,0REQUID",
                "ZC,A,ZC1,1,0SOLD_TO",
                "ZC,A,ZC1,2,0SOLD_TO__0COUNTRY",
                "ZC,A,ZC1,3,0CURRENCY",
                "ZC,A,ZC2,1,ZDOC");
        put(
                "RSDIOBJ",
                "IOBJNM OBJVERS IOBJTP FIELDNM",
                "0SOLD_TO,A,CHA,SOLD_TO",
                "0CUSTOMER,A,CHA,CUSTOMER",
                "0CURRENCY,A,UNI,CURRENCY",
                "ZDOC,A,CHA,/BIC/ZDOC",
                "ZAMOUNT,A,KYF,/BIC/ZAMOUNT");
        put("RSDCHA", "CHANM OBJVERS CHABASNM", "0SOLD_TO,A,0CUSTOMER");
        put("RSDKYF", "KYFNM OBJVERS NCUMFL UNINM", "ZAMOUNT,A,,0CURRENCY");
        put("RSMDATASTATE", "INFOCUBE QUALOK COMPR", "ZC,0,0");
        sap.table("/BI0/SCUSTOMER", "*CUSTOMER CHAR 10, SID INT4 10")
                .table("/BI0/SCURRENCY", "*CURRENCY CUKY 5, SID INT4 10")
                .table("/BIC/SZDOC", "*/BIC/ZDOC CHAR 4, SID INT4 10")
                .table("/BIC/DZCP", "*DIMID INT4 10, SID_0REQUID INT4 10");
        db.execute(
                "INSERT INTO `/BI0/SCUSTOMER` VALUES (' ', 0), ('C2', 1), ('C1', 2)",
                "INSERT INTO `/BI0/SCURRENCY` VALUES ('EUR', 1), ('JPY', 2)",
                "INSERT INTO `/BIC/SZDOC` VALUES ('D1', 1), ('D2', 2)");
        sap.table("/BIC/DZC1", "*DIMID INT4 10, SID_0SOLD_TO INT4 10, SID_0CURRENCY INT4 10");
        db.insert(
                "/BIC/DZC1",
                IntStream.range(0, 6)
                        .mapToObj(i -> List.of(10 * (i % 3) + 1 + i / 3, i % 3, 1 + i / 3))
                        .toList());
        for (String table : flat ? List.of("F") : List.of("F", "E")) {
            sap.table(
                    "/BIC/" + table + "ZC",
                    "KEY_ZCP INT4 10, " + keys().replace("`", "").replace(",", " INT4 10,")
                            + " INT4 10, /BIC/ZAMOUNT CURR 17 2");
        }
    }

    private String keys() {
        return flat ? "`SID_0SOLD_TO`, `SID_0CURRENCY`, `SID_ZDOC`" : "`KEY_ZC1`, `KEY_ZC2`";
    }

    private void load(int request) {
        db.insert("/BIC/DZCP", List.of(List.of(100 + request, request)));
        db.insert(
                "/BIC/FZC",
                IntStream.range(0, 20)
                        .mapToObj(i -> {
                            int customer = random.nextInt(3);
                            int currency = 1 + random.nextInt(2);
                            int document = 1 + random.nextInt(2);
                            BigDecimal amount = BigDecimal.valueOf(random.nextInt(2000) - 500, 2);
                            return flat
                                    ? List.of(100 + request, customer, currency, document, amount)
                                    : List.of(100 + request, 10 * customer + currency, document, amount);
                        })
                        .toList());
        put("RSSTATMANPART", "DTA STATUS PARTNR", "ZC,@08@," + request);
        db.execute("UPDATE `RSMDATASTATE` SET `QUALOK` = '" + request + "'");
    }

    private void compress(int upTo) {
        String due = " FROM `/BIC/FZC` WHERE `KEY_ZCP` BETWEEN 1 AND " + (100 + upTo);
        db.execute(
                "INSERT INTO `/BIC/" + (flat ? "F" : "E") + "ZC` SELECT 0, " + keys() + ", SUM(`/BIC/ZAMOUNT`)" + due
                        + " GROUP BY " + keys(),
                "DELETE" + due,
                "DELETE FROM `/BIC/DZCP` WHERE `SID_0REQUID` <= " + upTo,
                "UPDATE `RSMDATASTATE` SET `COMPR` = '" + upTo + "'");
    }

    /** In hundredths of the currency. */
    private List<String> totalsBySql() {
        String facts = flat
                ? "`/BIC/FZC` f"
                : "(SELECT u.*, `SID_0SOLD_TO`, `SID_0CURRENCY`, `KEY_ZC2` AS `SID_ZDOC` FROM (SELECT * FROM `/BIC/FZC` UNION ALL SELECT * FROM `/BIC/EZC`) u JOIN `/BIC/DZC1` ON `DIMID` = `KEY_ZC1`) f";
        return db.rows(
                "SELECT TRIM(`CUSTOMER`), `/BIC/ZDOC`, `CURRENCY`, CAST(SUM(`/BIC/ZAMOUNT` * CASE `CURRENCY` WHEN 'JPY' THEN 10000 ELSE 100 END) AS INTEGER) FROM "
                        + facts
                        + " JOIN `/BI0/SCUSTOMER` c ON c.`SID` = `SID_0SOLD_TO` JOIN `/BI0/SCURRENCY` w ON w.`SID` = `SID_0CURRENCY` JOIN `/BIC/SZDOC` d ON d.`SID` = `SID_ZDOC` GROUP BY `CUSTOMER`, `/BIC/ZDOC`, `CURRENCY`");
    }

    private List<String> totalsInTarget() {
        return Duck.rows("SELECT " + TOTALS + ", (100 * SUM(ZAMOUNT::DECIMAL(20, 5)))::INT FROM "
                + Duck.files(table("Z")) + " GROUP BY " + TOTALS);
    }
}
