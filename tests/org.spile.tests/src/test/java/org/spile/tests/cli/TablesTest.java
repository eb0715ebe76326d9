package org.spile.tests.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonElement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.spile.api.Cancellation;
import org.spile.api.source.SourceObject;
import org.spile.engine.edit.ImportFields;
import org.spile.tests.support.Db;
import org.spile.tests.support.Expect;
import org.spile.tests.support.OnDisk;
import org.spile.tests.support.PublicData;
import org.spile.tests.support.SapSystem;

/** Defining tables. */
class TablesTest extends OnDisk {
    private Db db;

    @BeforeEach
    void addSapSource() {
        db = source("h2", "--client 100");
        new SapSystem(db)
                .table(
                        "T",
                        "*MANDT CLNT 3, *BUKRS CHAR 4, *POS NUMC 3, NET CURR 13 2 T-WAERS, GROSS CURR 13 2 T-WAERS, WAERS CUKY 5, GUID RAW 2");
        db.execute(
                "INSERT INTO T VALUES ('100', '1000', '001', 10.05, 11, 'JPY', X'0aff')",
                "INSERT INTO TCURX VALUES ('JPY', 0)",
                "UPDATE DD03L SET ROLLNAME = ' '",
                "CREATE TABLE DD03T (TABNAME VARCHAR, FIELDNAME VARCHAR, DDLANGUAGE VARCHAR, DDTEXT VARCHAR)",
                "INSERT INTO DD03T VALUES ('T', 'BUKRS', 'E', 'Company Code'), ('T', 'NET', 'E', 'Amount'), ('T', 'GROSS', 'E', 'Amount'), ('T', 'WAERS', 'E', 'Währung (ISO)')",
                "CREATE TABLE DD04L AS SELECT 'BUDAT' ROLLNAME, 'DATS' DATATYPE, '8' LENG, '0' DECIMALS");
    }

    @Test
    void anImportedTableWithMeaningfulNamesIsLoadedByOrigin() {
        project.ok("table create ITEMS --storage OUT --import SRC:T --meaningful-fields --header --package FI");
        assertEquals(
                List.of(
                        "MANDT CLNT(3)",
                        "COMPANY_CODE CHAR(4)",
                        "POS NUMC(3)",
                        "AMOUNT_NET CURR(18,5)",
                        "AMOUNT_GROSS CURR(18,5)",
                        "WAEHRUNG_ISO CUKY(5)",
                        "GUID RAW(2)",
                        "GLREQUEST NUMC(10)"),
                fields("ITEMS"));
        Expect.contains(project.fails(3, "check ITEMS"), "GUID is RAW", "spile set table:ITEMS 'GUID.type=CHAR(4)'");
        project.fails(3, "activate ITEMS");
        project.ok("set ITEMS GUID.type=CHAR(4)");
        project.ok("extractor create Z --source SRC:T --table ITEMS");
        Expect.contains(project.fails(3, "activate Z"), "spile activate ITEMS");
        assertFalse(Files.exists(folder.resolve("lake")));
        project.ok("activate ITEMS Z");
        project.ok("run Z");
        assertEquals(List.of("1000|1005.00000|0AFF"), select("COMPANY_CODE, AMOUNT_NET, GUID", "ITEMS"));
        Expect.contains(project.fails(3, "extractor create SECOND --source SRC:T --table ITEMS"), "one extractor");

        db.execute("UPDATE DD03L SET LENG = '6' WHERE FIELDNAME = 'BUKRS'");
        Expect.contains(project.fails(3, "check Z"), "spile set table:ITEMS 'COMPANY_CODE.type=CHAR(6)'");
    }

    @Test
    void tooManyFieldsAreRefusedAndTheTableStays() throws IOException {
        project.ok("table create H --storage OUT");
        String before = project.ok("show H");
        Path sheet = Files.writeString(folder.resolve("fields.tsv"), "F\n".repeat(500_000));
        Expect.contains(project.fails(3, "table paste H " + sheet), "limit of 4,000 fields");
        Path abapGit = Files.writeString(
                folder.resolve("zt.tabl.xml"),
                "<abapGit><DD02V><TABNAME>ZT</TABNAME></DD02V>"
                        + "<DD03P><FIELDNAME>F</FIELDNAME><DATATYPE>INT4</DATATYPE></DD03P>".repeat(4001)
                        + "</abapGit>");
        Expect.contains(project.fails(3, "table import H --import-file " + abapGit), "limit of 4,000 fields");
        assertEquals(before, project.ok("show H"));
    }

    @Test
    void aTableIsBuiltByHand() throws IOException {
        project.ok("table create H --storage OUT");
        Expect.contains(project.fails(3, "activate H"), "no fields");
        project.ok("table add-field H BUKRS --type CHAR(4) --key");
        project.ok("table add-field H POSTED --element SRC:budat");
        Path sheet = Files.writeString(
                folder.resolve("fields.tsv"),
                "\uFEFFType\tField name\tLength\tDecimals\tKey\r\ndec\tNet amount\t13\t2\t\r\n\r\nCHAR(335)\tLONG\t\t\tX\r\nLRAW\tBLOB\t9\r\n");
        project.ok("table paste H %s", sheet);
        Expect.contains(project.fails(3, "activate H"), "339 characters", "BLOB is LRAW");
        project.ok("set H LONG.length=334 BLOB.remove=true deletion-flag=true POSTED.position=1");
        assertEquals(
                List.of(
                        "POSTED DATE",
                        "BUKRS CHAR(4)",
                        "Net_amount DEC(13,2)",
                        "LONG CHAR(334)",
                        "GLDELFLAG CHAR(1)",
                        "GLREQUEST NUMC(10)"),
                fields("H"));
        project.ok("activate H");
        Expect.contains(project.fails(2, "set H GLREQUEST.remove=true"), "no property");
    }

    @Test
    void enableUpdateNeedsTheWholeSourceKeyUnchanged() {
        String create = "extractor create Z --source SRC:T --storage OUT --enable-update --set ";
        Expect.contains(project.fails(3, create + "POS.key=false"), "whole key", "POS");
        Expect.contains(project.fails(3, create + "WAERS.key=true"), "one to one", "WAERS");
        Expect.contains(project.fails(3, create + "POS.type=INT4"), "exactly");
        project.ok(create + "MANDT.remove=true");
        project.ok("set SRC client=all");
        Expect.contains(project.fails(3, "activate Z"), "MANDT");
    }

    @Test
    void abapGitTablesArriveWithTheirIncludesAndTypes() throws IOException {
        Path tables = PublicData.folder().resolve("sap-flight-ddic/tabl");
        project.ok("table create TRAVEL --storage OUT --import-file %s", tables.resolve("#dmo#travel.tabl.xml"));
        assertTrue(
                fields("TRAVEL")
                        .containsAll(List.of(
                                "CLIENT CLNT(3)",
                                "TRAVEL_ID NUMC(8)",
                                "BEGIN_DATE DATE",
                                "TOTAL_PRICE CURR(21,5)",
                                "CREATEDAT DEC(21,7)")),
                fields("TRAVEL").toString());
        project.ok("activate TRAVEL");
        try (Stream<Path> files = Files.list(tables)) {
            for (Path file : files.toList()) {
                SourceObject object = ImportFields.describeFile(project.engine(), file, new Cancellation());
                assertEquals(
                        List.of(),
                        object.columns().stream()
                                .filter(column -> column.type().kind().hasLength()
                                        && column.type().length() == 0)
                                .toList(),
                        file.toString());
            }
        }
    }

    private List<String> fields(String table) {
        return project.json("show table:" + table).getAsJsonObject().getAsJsonArray("fields").asList().stream()
                .map(JsonElement::getAsJsonObject)
                .map(field -> field.get("name").getAsString() + " "
                        + field.get("type").getAsString())
                .toList();
    }
}
