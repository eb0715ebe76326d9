package org.spile.tests.bw;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.spile.tests.support.PublicData;

/** The DSO cases of adidas's lakehouse-engine. Its results also have columns of its own, which are left out. */
class PublicDsoTest extends InBw {
    private static final String KEY = "*REQUEST CHAR 30, *DATAPAKID CHAR 6, *PARTNO CHAR 2, *RECORD CHAR 9, ";
    private static final String FIELDS =
            "SALESORDER CHAR 9, ITEM CHAR 9, DATE CHAR 8, TIME CHAR 23, CUSTOMER CHAR 20, /BIC/ARTICLE CHAR 20, AMOUNT CHAR 9, ORDER_DATE CHAR 10";
    private static final String COLUMNS =
            "SALESORDER, ITEM, \"DATE\", \"TIME\", CUSTOMER, BIC_ARTICLE, AMOUNT, ORDER_DATE";

    @Test
    void aStandardDso() throws IOException {
        connect("h2");
        addDso("DUMMY_TABLE", " ", "/BIC/B1");
        sap.table("/BIC/ADUMMY_TABLE00", "*" + FIELDS.replace("ITEM", "*ITEM")).table("/BIC/B1", KEY + FIELDS);
        db.insert("/BIC/ADUMMY_TABLE00", rows("extract_dso/data/source/dummy_table.csv"));
        List<List<String>> requests = rows("extract_dso/data/source/rsodsactreq.csv");
        note(requests.subList(0, 1));
        project.load("Z", "DUMMY_TABLE", "--header");
        db.insert("/BIC/B1", rows("extract_dso/data/source/dummy_table_cl_1.csv"));
        note(requests.subList(1, 2));
        project.ok("run Z");
        db.insert("/BIC/B1", rows("extract_dso/data/source/dummy_table_cl_2.csv"));
        note(requests.subList(2, 6));
        project.ok("run Z");
        assertEquals(expected("extract_dso", 5), select(COLUMNS, "Z"));
    }

    @Test
    void aWriteOptimisedDso() throws IOException {
        connect("h2");
        addDso("DUMMY_TABLE", "W", "");
        String data = "extract_write_optimised_dso/data/source/";
        String table = "/BIC/ADUMMY_TABLE00";
        sap.table(table, KEY + FIELDS);
        List<List<String>> requests = rows(data + "rsodsactreq.csv");
        db.insert(table, rows(data + "dummy_table.csv"));
        note(requests.subList(5, 6));
        project.load("Z", "DUMMY_TABLE", "--header");
        // The first of these requests stands for one that was loaded before that project's start, and is not announced
        // here.
        db.insert(table, rows(data + "dummy_table_1.csv"));
        note(requests.subList(1, 2));
        project.ok("run Z");
        db.insert(table, rows(data + "dummy_table_2.csv"));
        note(requests.subList(2, 5));
        project.ok("run Z");
        assertEquals(
                expected("extract_write_optimised_dso", 1),
                select("REQUEST, DATAPAKID, PARTNO, RECORD, " + COLUMNS, "Z"));
    }

    @Test
    void theChangeLogIsFoundAmongItsDecoys() throws IOException {
        connect("h2");
        put("RSDODSO", "ODSOBJECT OBJVERS ODSOTYPE", "TEST_TABLE,A,");
        put("RSBASIDOC", "SLOGSYS RLOGSYS TSPREFIX", joined("derive_changelog_table_name/data/source/RSBASIDOC.csv"));
        put(
                "RSTSODS",
                "ODSNAME_TECH ODSNAME USERAPP VERSION",
                joined("derive_changelog_table_name/data/source/RSTSODS.csv"));
        sap.table("/BIC/ATEST_TABLE00", "*K CHAR 1").table("TEST_TABLE_OA", KEY + "K CHAR 1");
        noteActivations();
        project.load("Z", "TEST_TABLE", "--header");
        db.insert("TEST_TABLE_OA", List.of(List.of("R", "1", "1", "1", "K")));
        noteActivations("TEST_TABLE,L,R,A,0,1");
        project.ok("run Z");
        assertEquals(List.of("K"), select("K", "Z"));
    }

    private void note(List<List<String>> requests) {
        noteActivations(requests.stream()
                .map(row -> String.join(",", "DUMMY_TABLE", row.get(1), row.get(5), row.get(6), row.get(7), row.get(9)))
                .toArray(String[]::new));
    }

    private static List<String> expected(String name, int firstColumn) throws IOException {
        return rows(name + "/data/control/dummy_table.csv").stream()
                .map(row -> String.join("|", row.subList(firstColumn, row.size())))
                .sorted()
                .toList();
    }

    private static String[] joined(String file) throws IOException {
        return rows(file).stream()
                .map(row -> String.join(",", row).toUpperCase(Locale.ROOT))
                .toArray(String[]::new);
    }

    private static List<List<String>> rows(String file) throws IOException {
        return Files.readAllLines(PublicData.folder()
                        .resolve("adidas-bw/extract_from_sap_bw")
                        .resolve(file))
                .stream()
                .skip(1)
                .map(line -> List.of(line.split("\\|", -1)))
                .toList();
    }
}
