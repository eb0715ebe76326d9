package org.spile.tests.values;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.spile.tests.support.Db;
import org.spile.tests.support.Duck;
import org.spile.tests.support.Expect;
import org.spile.tests.support.OnDisk;
import org.spile.tests.support.SapSystem;

/** How SAP's values arrive. */
class SapValuesTest extends OnDisk {
    private Db db;
    private SapSystem sap;

    private void system(String kind) {
        db = source(kind, "--client 100");
        sap = new SapSystem(db);
        db.execute("INSERT INTO `TCURX` VALUES ('JPY', 0), ('KWD', 3), ('USDN', 5)");
    }

    @ParameterizedTest
    @ValueSource(strings = {"h2", "postgres"})
    void valuesFollowTheDictionary(String kind) {
        system(kind);
        sap.table(
                "/BIC/ZT",
                "*CLIENT CLNT 3, *DAY DATS 8, TXT CHAR 9, NUM NUMC 6, ON DATS 8, AT TIMS 6, GUID RAW 2, /BIC/ZQTY QUAN 13 3, BIC_ZQTY DEC 20 9");
        UnaryOperator<String> bytes = hex -> kind.equals("h2") ? "X'" + hex + "'" : "'\\x" + hex + "'";
        db.execute("""
        INSERT INTO `/BIC/ZT` VALUES
        ('100', '00000000', ' a  ', '000420', '00000000', '240000', SOME, 1.5, 0),
        ('100', '20240229', ' ', '000000', '        ', '000000', NONE, -0.001, 0.000000025),
        ('100', '20250231', NULL, '1', '19700101', '120000', NULL, NULL, NULL),
        ('100', '3', '', '2', '00010101', '120000', NONE, 0, 0),
        ('100', '4', '', '3', '15821010', '120000', NONE, 0, 0),
        ('200', '20240229', 'other', '000001', '20240101', '000000', NONE, 1, 1)
        """.replace("SOME", bytes.apply("0aff")).replace("NONE", bytes.apply("")));
        for (String format : FORMATS) {
            String name = "Z" + FORMATS.indexOf(format);
            project.load(name, "/bic/zt", format);
            assertEquals(
                    List.of(
                            "00000000| a|000420|∅|240000|0AFF|1.500|0.000000000",
                            "20240229||000000|∅|000000||-0.001|0.000000025",
                            "20250231||1|1970-01-01|120000|∅|∅|∅",
                            "3||2|0001-01-01|120000||0.000|0.000000000",
                            "4||3|1582-10-10|120000||0.000|0.000000000"),
                    select("DAY, TXT, NUM, \"ON\"::VARCHAR, \"AT\", GUID, BIC_ZQTY_2, BIC_ZQTY", name));
        }
        assertEquals(
                List.of("-141432", "-719162"),
                Duck.rows("SELECT \"ON\" - DATE '1970-01-01' FROM " + Duck.files(table("Z0"))
                        + " WHERE DAY IN ('3', '4')"));
    }

    @Test
    void anImpossibleDateStopsTheRequestUntilTheUserChoosesAWayOn() throws IOException {
        system("h2");
        sap.table("T", "*MANDT CLNT 3, *ID CHAR 2, BUDAT DATS 8");
        db.execute(
                "INSERT INTO T VALUES ('100', 'K1', '20250131'), ('100', 'K2', '20250231'), ('100', 'K3', '2025ABCD')");
        project.create("Z", "T", "--header");
        Expect.contains(project.fails(1, "run Z"), "ID='K2'", "BUDAT", "'20250231'", "BUDAT.unfit=null");
        assertEquals(List.of(), Duck.dataFiles(table("Z")));
        Expect.contains(project.fails(3, "check Z --data"), "2 unfit values");

        project.ok("set Z BUDAT.unfit=null");
        project.ok("activate Z");
        String log = project.json("run Z")
                .getAsJsonArray()
                .get(0)
                .getAsJsonObject()
                .get("log")
                .getAsString();
        assertEquals(List.of("K1|2025-01-31", "K2|∅", "K3|∅"), select("ID, BUDAT", "Z"));
        Expect.contains(Files.readString(Path.of(log)), "'20250231'", "ID='K3'", "'2025ABCD'");

        project.load("TEXT", "T", "--header --set BUDAT.type=CHAR(8)");
        assertEquals(List.of("20250131", "20250231", "2025ABCD"), select("BUDAT", "TEXT"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"h2", "postgres", "mariadb"})
    void amountsFollowTheirCurrency(String kind) {
        system(kind);
        sap.table("T", "*MANDT CLNT 3, *ID CHAR 1, SMALL CURR 13 2 T-WAERS, LARGE CURR 23 2 T-WAERS, WAERS CUKY 5");
        db.execute(
                "INSERT INTO `T` VALUES ('100', 'a', 45.67, -45.67, 'JPY'), ('100', 'b', 45.67, -45.67, 'KWD'), ('100', 'c', 45.67, 0, 'EUR'),"
                        + " ('100', 'd', 99999999999.99, 999999999999999999999.99, 'JPY'), ('100', 'e', 12.34, NULL, 'USDN'), ('100', 'f', 1, 1, ' ')");
        project.load("Z", "T", "--format parquet");
        assertEquals(
                List.of(
                        "a|4567.00000|-4567.00000",
                        "b|4.56700|-4.56700",
                        "c|45.67000|0.00000",
                        "d|9999999999999.00000|99999999999999999999999.00000",
                        "e|0.01234|∅",
                        "f|1.00000|1.00000"),
                select("ID, SMALL, LARGE", "Z"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"h2", "postgres"})
    void aCurrencyInAnotherTableIsJoinedInTheRowsOwnClient(String kind) {
        system(kind);
        sap.table("T001", "*MANDT CLNT 3, *BUKRS CHAR 4, WAERS CUKY 5")
                .table("BKPF", "*MANDT CLNT 3, *BUKRS CHAR 4, *BELNR CHAR 10, WAERS CUKY 5")
                .table(
                        "BSEG",
                        "*MANDT CLNT 3, *BUKRS CHAR 4, *BELNR CHAR 10, *BUZEI NUMC 3, DMBTR CURR 13 2 T001-WAERS, WRBTR CURR 13 2 BKPF-WAERS");
        db.execute(
                "INSERT INTO `T001` VALUES ('100', '1000', 'JPY'), ('200', '1000', 'EUR')",
                "INSERT INTO `BKPF` VALUES ('100', '1000', '1', 'KWD'), ('200', '1000', '1', 'JPY'), ('100', '1000', '2', NULL)",
                "INSERT INTO `BSEG` VALUES ('100', '1000', '1', '001', 10.05, 12.34), ('200', '1000', '1', '001', 10.05, 12.34), ('100', '1000', '2', '001', 1, 1)");
        project.load("Z", "BSEG", "--format parquet");
        assertEquals(List.of("100|100.00000|1.00000", "100|1005.00000|1.23400"), select("MANDT, DMBTR, WRBTR", "Z"));

        project.ok("set SRC client=all");
        project.load("EVERY", "BSEG", "--format parquet");
        assertEquals(
                List.of("100|100.00000|1.00000", "100|1005.00000|1.23400", "200|10.05000|1234.00000"),
                select("MANDT, DMBTR, WRBTR", "EVERY"));

        db.execute("INSERT INTO `BSEG` VALUES ('100', '1000', '9', '001', 1, 7.5)");
        Expect.contains(project.fails(1, "run EVERY"), "BELNR='9'", "WRBTR", "has no currency");
    }

    @Test
    void aCurrencyThatCannotBeFoundIsAskedForAndNeverGuessed() {
        system("h2");
        sap.table("HEAD", "*MANDT CLNT 3, *DOC CHAR 4, WAERS CUKY 5")
                .table("T", "*MANDT CLNT 3, *ID CHAR 1, NET CURR 13 2 HEAD-WAERS, WAERS CUKY 5");
        db.execute("INSERT INTO T VALUES ('100', 'a', 10.05, 'JPY')");
        project.ok("extractor create Z --source SRC:T --storage OUT --header");
        Expect.contains(project.fails(3, "activate Z"), "NET", "HEAD-WAERS", "DOC", "--rule NET=currency:");
        project.load("FIELD", "T", "--header --rule NET=currency:WAERS");
        project.load("STORED", "T", "--header --rule NET=direct");
        project.ok("set Z NET.currency=%s", "'KWD'");
        project.ok("activate Z");
        project.ok("run Z");
        assertEquals(
                List.of("1005.00000", "10.05", "1.00500"),
                Stream.of("FIELD", "STORED", "Z")
                        .map(name -> select("NET", name).get(0))
                        .toList());
    }

    @Test
    void anAmountWithoutTwoDecimalsNeedsAChoice() {
        system("h2");
        sap.table("T", "*MANDT CLNT 3, RATE CURR 11 3 T-WAERS, WAERS CUKY 5");
        db.execute("INSERT INTO T VALUES ('100', 1.234, 'EUR')");
        Expect.contains(project.fails(3, "extractor create Z --source SRC:T --storage OUT"), "RATE", "3 decimals");
        project.load("SCREEN", "T", "--header --set RATE.stored-decimals=field");
        project.load("CDS", "T", "--header --set RATE.stored-decimals=two");
        assertEquals(List.of("12.34000"), select("RATE", "SCREEN"));
        assertEquals(List.of("1.234000"), select("RATE", "CDS"));
    }

    @Test
    void tablesThatSqlCannotReadRightAreRefusedWithTheWayOn() {
        system("h2");
        sap.table("MSEG", "*MANDT CLNT 3, *ID CHAR 1").table("T000", "*MANDT CLNT 3");
        sap.describe("BSEG", "CLUSTER", "RFBLG", " ");
        sap.describe("MSEG", "TRANSP", " ", "NSDM_V_MSEG");
        db.execute("INSERT INTO T000 VALUES ('100'), ('200')");
        Expect.contains(
                project.fails(3, "extractor create Z --source SRC:BSEG --storage OUT"),
                "cluster table",
                "RFBLG",
                "BSIS");
        Expect.contains(project.fails(3, "extractor create Z --source SRC:MSGE --storage OUT"), "Did you mean MSEG?");
        project.ok("extractor create Z --source SRC:MSEG --storage OUT");
        Expect.contains(project.fails(3, "activate Z"), "NSDM_V_MSEG", "--ignore-replacement");
        project.load("ITSELF", "MSEG", "--ignore-replacement");

        project.load("CLIENTS", "T000", "--header");
        assertEquals(List.of("100", "200"), select("MANDT", "CLIENTS"));
        project.ok("set SRC client=101");
        Expect.contains(project.fails(3, "source test SRC"), "Find the client", "100, 200");
        project.ok("set SRC client=");
        Expect.contains(project.fails(3, "source test SRC"), "DD03L", "--client 100");
    }

    @Test
    void aLowerCaseCopyOfAnSapSystemReadsTheSame() {
        system("postgres");
        sap.table("/NS/T", "*MANDT CLNT 3, /NS/DAY DATS 8");
        db.execute(
                "INSERT INTO `/NS/T` VALUES ('100', '20240131'), ('200', '20240201')",
                "ALTER TABLE `/NS/T` RENAME `/NS/DAY` TO _ns_day",
                "ALTER TABLE `/NS/T` RENAME `MANDT` TO mandt",
                "ALTER TABLE `/NS/T` RENAME TO _ns_t",
                "ALTER TABLE `DD03L` RENAME `TABNAME` TO tabname",
                "ALTER TABLE `DD03L` RENAME TO dd03l");
        project.load("Z", "/NS/T", "--header");
        assertEquals(List.of("2024-01-31"), select("NS_DAY", "Z"));
    }
}
