package org.spile.tests.rules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.spile.tests.support.Db;
import org.spile.tests.support.Expect;
import org.spile.tests.support.OnDisk;
import org.spile.tests.support.PublicData;
import org.spile.tests.support.SapSystem;

/** Translation and units on SAP's own sample rows. The expected values are worked out by hand, or by PostgreSQL. */
class PublicRatesTest extends OnDisk {
    private Db db;
    private SapSystem sap;

    @BeforeEach
    void addSystem() {
        db = source("postgres", "--client 001");
        sap = new SapSystem(db);
    }

    @Test
    void amountsAreTranslated() throws Exception {
        addRates();
        db.execute("""
                INSERT INTO `T` VALUES
                    ('001', 1, 100.00, 'USD', 'JPY', '20010101'), ('001', 2, 114.75, 'JPY', 'USD', '20240101'),
                    ('001', 3, 100.00, 'USD', 'EUR', '20240101'), ('001', 4, -100.00, 'EUR', 'USD', '20240101'),
                    ('001', 5, 20950.00, 'COP', 'EUR', '20240101'), ('001', 6, 100.00, 'CYP', 'USD', '20071231'),
                    ('001', 7, 100.00, 'CYP', 'USD', '20080101'), ('001', 8, 12.34, 'KWD', 'KWD', '00000000'), ('001', 9, 0, ' ', 'EUR', '20240101')""");
        project.ok("run Z");
        assertEquals(
                List.of(
                        "1|11475.00000", // 100 x 114.75
                        "2|100.00000", // 11,475 yen / 114.75, an indirect quotation
                        "3|106.38000", // 100 / 0.94, by the rate type EURX that stands in for M
                        "4|-94.00000", // the same rate, from the base currency
                        "5|1000.00000", // 2,095,000 pesos / 2.095 / 1000
                        "6|163.05000", // 100 / 0.6133
                        "7|160.61000", // 100 x 100 / 58.5274 x 0.94, across the euro from 2008 on
                        "8|1.23400",
                        "9|0.00000"),
                select("ID, AMT", "Z"));
        db.execute("INSERT INTO `T` VALUES ('001', 10, 1, 'USD', 'JPY', '20001231')");
        Expect.contains(project.fails(1, "run Z"), "ID='10'", "no rate of type M from 'USD' to 'JPY' on 2000-12-31");
    }

    @Test
    void everyQuotedPairAgreesWithSql() throws Exception {
        addRates();
        db.execute("""
                CREATE TABLE quoted AS SELECT row_number() OVER () AS id, r.`FCURR` AS source, r.`TCURR` AS target,
                    round(12345678 / 10::numeric ^ coalesce(xs.`CURRDEC`, 2) * f.`TFACT`
                        * CASE WHEN r.`UKURS` > 0 THEN r.`UKURS` ELSE 1 END
                        / (f.`FFACT` * CASE WHEN r.`UKURS` < 0 THEN -r.`UKURS` ELSE 1 END), coalesce(xt.`CURRDEC`, 2)) AS expected
                FROM `TCURR` r JOIN `TCURF` f USING (`MANDT`, `KURST`, `FCURR`, `TCURR`)
                    LEFT JOIN `TCURX` xs ON xs.`CURRKEY` = r.`FCURR` LEFT JOIN `TCURX` xt ON xt.`CURRKEY` = r.`TCURR`
                WHERE r.`MANDT` = '001' AND r.`KURST` = 'M' AND r.`GDATU` = '79989898' AND f.`ABWCT` = ' ' AND f.`GDATU` = (SELECT min(g.`GDATU`) FROM `TCURF` g
                    WHERE (g.`MANDT`, g.`KURST`, g.`FCURR`, g.`TCURR`) = (f.`MANDT`, f.`KURST`, f.`FCURR`, f.`TCURR`) AND g.`GDATU` >= r.`GDATU`)""", "INSERT INTO `T` SELECT '001', id, 123456.78, source, target, '20010101' FROM quoted");
        project.ok("run Z");
        List<String> expected = db.rows("SELECT id, expected::numeric(30, 5) FROM quoted");
        assertTrue(expected.size() > 250);
        assertEquals(expected, select("ID, AMT", "Z"));
    }

    @Test
    void quantitiesAreConverted() throws Exception {
        load(
                "T006",
                "*MANDT CLNT 3, *MSEHI UNIT 3, DIMID CHAR 6, ZAEHL INT4 10, NENNR INT4 10, EXP10 INT2 5, ADDKO DEC 9 6");
        sap.table("T", "*MANDT CLNT 3, *ID INT4 10, QTY QUAN 13 3 T-MEINS, MEINS UNIT 3, GOAL UNIT 3");
        db.execute("""
                INSERT INTO `T` VALUES ('001', 1, 1500, 'G', 'KG'), ('001', 2, 10, 'LB', 'KG'), ('001', 3, 212, 'FA', 'GC'), ('001', 4, 0, 'GC', 'K'),
                    ('001', 5, 100, 'MIN', 'H'), ('001', 6, 1, 'MI', 'KM'), ('001', 7, 3, 'ST', 'ST'), ('001', 8, 0, ' ', 'KG')""");
        project.load("Z", "T", "--header --rule QTY=function:unit-conversion:GOAL");
        assertEquals(
                List.of(
                        "1|1.500000000",
                        "2|4.535920000",
                        "3|99.999999778", // 212 x 5 / 9 + 255.372222 - 273.15
                        "4|273.150000000",
                        "5|1.666666667",
                        "6|1.609344000",
                        "7|3.000000000",
                        "8|0.000000000"),
                select("ID, QTY", "Z"));
        project.ok("set Z QTY.to=KG QTY.type=STRG");
        project.ok("activate Z --recreate");
        Expect.contains(project.fails(1, "run Z"), "ID='3'", "from 'FA' to 'KG'", "no dimension");
        db.execute("DELETE FROM `T`", "INSERT INTO `T` VALUES ('001', 9, 1, 'ZZZ', 'KG')");
        Expect.contains(project.fails(1, "run Z"), "ID='9'", "T006 has no unit 'ZZZ'");
    }

    private void addRates() throws Exception {
        String key = "*MANDT CLNT 3, *KURST CHAR 4, *FCURR CUKY 5, *TCURR CUKY 5, *GDATU CHAR 8, ";
        load("TCURR", key + "UKURS DEC 9 5");
        load("TCURF", key + "FFACT DEC 9 0, TFACT DEC 9 0, ABWCT CHAR 4");
        load("TCURV", "*MANDT CLNT 3, *KURST CHAR 4, XINVR CHAR 1, BWAER CUKY 5");
        fill("TCURX", List.of("CURRKEY", "CURRDEC"));
        sap.table("T", "*MANDT CLNT 3, *ID INT4 10, AMT CURR 13 2 T-WAERS, WAERS CUKY 5, GOAL CUKY 5, BUDAT DATS 8");
        project.create("Z", "T", "--header --rule AMT=function:currency-translation:GOAL --set AMT.date=BUDAT");
    }

    private void load(String table, String fields) throws IOException {
        sap.table(table, fields);
        fill(
                table,
                Stream.of(fields.replace("*", "").split(", "))
                        .map(field -> field.split(" ")[0])
                        .toList());
    }

    private void fill(String table, List<String> fields) throws IOException {
        Path file = PublicData.folder().resolve("sap-opensap-currency/" + table + ".csv");
        try (CSVParser parser = CSVParser.parse(
                file, UTF_8, CSVFormat.DEFAULT.builder().setHeader().get())) {
            db.execute("INSERT INTO `" + table + "` VALUES "
                    + parser.stream()
                            .map(row -> fields.stream()
                                    .map(field -> row.get(field).replace("'", "''"))
                                    .collect(Collectors.joining("', '", "('", "')")))
                            .collect(Collectors.joining(", ")));
        }
    }
}
