package org.spile.tests.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.spile.tests.support.Db;
import org.spile.tests.support.Expect;
import org.spile.tests.support.OnDisk;
import org.spile.tests.support.SapSystem;

class MeaningfulTest extends OnDisk {
    private Db db;
    private SapSystem sap;

    private void system(String kind, String options) {
        db = source(kind, options);
        sap = new SapSystem(db)
                .table(
                        "T",
                        "*MANDT CLNT 3, *BUKRS CHAR 4, *ID INT4 10, LAND1 CHAR 3, GRADE NUMC 2, KUNNR CHAR 10, MEINS UNIT 3, LANGU LANG 1, SID_ZX INT4 10")
                .table("T001", "*MANDT CLNT 3, *BUKRS CHAR 4, WAERS CUKY 5, BUTXT CHAR 25")
                .table("T005T", "*MANDT CLNT 3, *SPRAS LANG 1, *LAND1 CHAR 3, LANDX CHAR 15")
                .table("T006A", "*MANDT CLNT 3, *SPRAS LANG 1, *MSEHI UNIT 3, MSEH3 CHAR 3")
                .table("T002", "*SPRAS LANG 1, LAISO CHAR 2")
                .table("/BIC/SZX", "*/BIC/ZX CHAR 6, SID INT4 10")
                .domain("BUKRS", " ", "T001", "")
                .domain("LAND1", " ", "T005", "T005T")
                .domain("KUNNR", "ALPHA", " ", "")
                .domain("MEINS", "CUNIT", " ", "")
                .domain("LANGU", "ISOLA", " ", "")
                .domain("GRADE", " ", " ", "");
        db.execute(
                "INSERT INTO `DD07L` VALUES ('GRADE', '0001', '1', '49'), ('GRADE', '0002', '7', ' ')",
                "INSERT INTO `DD07T` VALUES ('GRADE', '0001', 'E', 'Low'), ('GRADE', '0002', 'E', 'Lucky'), ('GRADE', '0002', 'F', 'Chanceux')",
                "INSERT INTO `T001` VALUES ('100', '1000', 'EUR', 'Ours'), ('200', '1000', 'EUR', 'Theirs')",
                "INSERT INTO `T005T` VALUES ('100', 'F', 'DE', 'Allemagne'), ('100', 'E', 'DE', 'Germany'), ('100', 'F', 'US', ' '), ('100', 'E', 'US', 'USA'), ('200', 'F', 'XX', 'Autre')",
                "INSERT INTO `T006A` VALUES ('100', 'E', 'ST', 'PC'), ('100', 'F', 'ST', 'PCE')",
                "INSERT INTO `T002` VALUES ('D', 'DE'), ('d', 'SH')",
                "INSERT INTO `/BIC/SZX` VALUES (' ', 0), ('VALUE', 5)",
                """
                INSERT INTO `T` VALUES ('100', '1000', 1, 'DE', '07', '0000004711', 'ST', 'D', 5), ('100', '1000', 2, 'US', '10', '00A1', 'XY', 'd', 0),
                    ('100', '9000', 3, 'XX', '99', '0000000000', ' ', ' ', 6), ('100', '1000', 4, ' ', '01', ' ', NULL, 'Q', NULL),
                    ('200', '1000', 5, 'XX', '07', ' ', 'ST', 'D', 5)""");
    }

    @ParameterizedTest
    @ValueSource(strings = {"h2", "postgres"})
    void eachWayGivesTheTextInTheSourcesLanguageOrElseTheCodeInBrackets(String kind) {
        system(kind, "--client 100 --language F");
        project.ok("set MEANINGS SID_ZX.way=sid");
        project.load("Z", "T", "--format parquet --meaningful-values");
        assertEquals(
                List.of(
                        "1|1000|Ours|Allemagne|Chanceux|4711|PCE|DE|VALUE",
                        "2|1000|Ours|USA|Low|00A1|[XY]|SH|",
                        "3|9000|[9000]|[XX]|[99]|0|||[6]",
                        "4|1000|Ours||Low|||[Q]|∅"),
                select("ID, BUKRS, BUKRS_TEXT, LAND1, GRADE, KUNNR, MEINS, LANGU, SID_ZX", "Z"));
    }

    @Test
    void withAllClientsEachRowGetsItsOwnClientsText() {
        system("h2", "--client all --language F");
        project.load("Z", "T", "--header --rule BUKRS=meaningful --rule LAND1=meaningful");
        assertEquals(
                List.of("3|[9000]|[XX]", "4|Ours|", "5|Theirs|Autre"),
                select("ID, BUKRS, LAND1", "Z").subList(2, 5));
    }

    @Test
    void aLargeTextTableIsJoinedWithTheSameResult() {
        system("postgres", "--client all --language F");
        db.execute(
                "ALTER TABLE `T005T` ALTER `LAND1` TYPE VARCHAR(9)",
                "INSERT INTO `T005T` SELECT '100', 'F', 'N' || i, 'n' FROM generate_series(1, 100001) i");
        project.load("Z", "T", "--header --rule LAND1=meaningful");
        assertEquals(List.of("1|Allemagne", "2|USA", "3|[XX]", "4|", "5|Autre"), select("ID, LAND1", "Z"));
    }

    @Test
    void aTableIsWidenedAndItsExtractorGetsTheRules() {
        system("h2", "--client 100");
        project.ok("table create TAB --storage OUT --import SRC:T --meaningful-values --header");
        project.ok("extractor create Z --source SRC:T --table TAB");
        project.ok("set Z LAND1.rule=direct");
        Expect.contains(project.ok("extractor apply-rules Z"), "1 rule");
        project.ok("activate TAB Z");
        project.ok("run Z");
        assertEquals(
                "1|1000|Ours|Germany",
                select("ID, BUKRS, BUKRS_TEXT, LAND1", "TAB").get(0));
    }

    @Test
    void aShortFieldIsAFindingWhoseFixWidensItAndAReferenceFieldEnriches() {
        system("h2", "--client 100");
        project.ok("table create TAB --storage OUT --import SRC:T --header");
        project.ok("table add-field TAB COMPANY --type CHAR(25) --reference BUKRS");
        project.ok("extractor create Z --source SRC:T --table TAB --rule LAND1=meaningful");
        Expect.contains(project.fails(3, "check Z"), "Widen LAND1", "spile set table:TAB 'LAND1.type=CHAR(15)'");
        project.ok("set TAB LAND1.type=CHAR(15)");
        project.ok("activate TAB Z");
        project.ok("run Z");
        assertEquals(
                "1|1000|Ours|Germany",
                select("ID, BUKRS, COMPANY, LAND1", "TAB").get(0));
        db.execute("UPDATE DD03L SET LENG = '30' WHERE FIELDNAME = 'LANDX'");
        Expect.contains(project.fails(3, "run Z"), "LAND1", "CHAR(30)", "never cut");
    }

    @Test
    void generatingKeepsWhatTheUserSetAndOnlyAChangeToItsOwnEntriesRevisesAnExtractor() {
        system("h2", "--client 100");
        project.ok(
                "set MEANINGS KUNNR.way=conversion KUNNR.exit=own KUNNR.code=%s",
                "return value.startsWith(\"0000\") ? \"No. \" + Long.parseLong(value) : null;");
        project.load("Z", "T", "--header --rule KUNNR=meaningful");
        Expect.contains(project.ok("meanings generate"), "5 data elements");
        Expect.contains(project.ok("show MEANINGS"), "exit=own", "table=T005T text-field=LANDX");
        project.ok("run Z");
        assertEquals(List.of("1|No. 4711", "2|[00A1]", "3|No. 0", "4|"), select("ID, KUNNR", "Z"));
        project.ok("set MEANINGS KUNNR.exit=ALPHA");
        Expect.contains(project.fails(3, "run Z"), "spile activate Z");
    }

    @Test
    void aLookUpThatCouldFindTwoRowsIsRefused() {
        system("h2", "--client 100");
        sap.table("ZMAP", "*MANDT CLNT 3, *LAND1 CHAR 3, *AREA CHAR 1, REGION CHAR 9");
        db.execute("INSERT INTO ZMAP VALUES ('100', 'DE', 'A', 'Europe'), ('100', 'DE', 'B', 'EMEA')");
        project.ok(
                "extractor create Z --source SRC:T --storage OUT --header --rule LAND1=meaningful:table --set LAND1.table=ZMAP --set LAND1.text-field=REGION");
        Expect.contains(project.fails(3, "activate Z"), "ZMAP", "AREA", "keys");
        project.ok("set Z %s", "LAND1.keys=AREA='B'");
        project.ok("activate Z");
        project.ok("run Z");
        assertEquals(
                List.of("EMEA", "[US]", "[XX]", ""),
                select("ID, LAND1", "Z").stream().map(row -> row.substring(2)).toList());
        db.execute("INSERT INTO ZMAP VALUES ('100', 'DE', 'B', 'Twice')");
        Expect.contains(project.fails(3, "run Z"), "several rows", "'DE'");
    }

    @Test
    void aFileIsMappedByAnotherFile() throws IOException {
        Path inbox = Files.createDirectory(folder.resolve("inbox"));
        Files.writeString(inbox.resolve("rows.csv"), "ID,CODE\n1,007\n2,008\n");
        Files.writeString(inbox.resolve("map.csv"), "CODE,NAME\n007,Bond\n");
        project.ok("source add SRC --url file:%s", inbox);
        project.load(
                "Z",
                "rows.csv",
                "--header --rule CODE=meaningful:table --set CODE.table=map.csv --set CODE.text-field=NAME");
        assertEquals(List.of("1|Bond", "2|[008]"), select("ID, CODE", "Z"));
    }
}
