package org.spile.tests.support;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Builds SAP-shaped tables, with their dictionary entries, in a database. */
public final class SapSystem {
    private final Db db;

    public SapSystem(Db db) {
        this.db = db;
        db.execute(
                textTable("DD02L", "TABNAME AS4LOCAL TABCLASS SQLTAB VIEWREF"),
                textTable(
                        "DD03L",
                        "TABNAME FIELDNAME AS4LOCAL POSITION KEYFLAG DATATYPE LENG DECIMALS REFTABLE REFFIELD ROLLNAME"));
        table("TCURX", "*CURRKEY CUKY 5, CURRDEC INT1 3");
    }

    /** @param fields each like {@code *NAME TYPE LENGTH [DECIMALS [TABLE-FIELD]]}, where the star marks the key */
    public SapSystem table(String name, String fields) {
        describe(name, "TRANSP", " ", " ");
        List<String> columns = new ArrayList<>();
        List<List<String>> entries = new ArrayList<>();
        for (String field : fields.split(", ")) {
            String[] parts = field.replace("*", "").split(" ");
            String decimals = parts.length > 3 ? parts[3] : "0";
            String[] reference = (parts.length > 4 ? parts[4] : " - ").split("-");
            entries.add(List.of(
                    name,
                    parts[0],
                    "A",
                    "00" + (10 + entries.size()),
                    field.startsWith("*") ? "X" : " ",
                    parts[1],
                    parts[2],
                    decimals,
                    reference[0],
                    reference[1],
                    parts[0]));
            columns.add("`" + parts[0] + "` "
                    + switch (parts[1]) {
                        case "CURR", "QUAN", "DEC" -> "DECIMAL(" + parts[2] + ", " + decimals + ")";
                        case "INT1", "INT2", "INT4" -> "INTEGER";
                        case "FLTP" -> "DOUBLE PRECISION";
                        case "RAW" -> "BYTEA";
                        default -> "VARCHAR(" + parts[2] + ")";
                    });
        }
        // What every real dictionary holds beside the columns: an include's marker, and an inactive version.
        entries.add(List.of(name, ".INCLUDE", "A", "0001", " ", " ", "0", "0", " ", " ", " "));
        entries.add(List.of(name, "ZZDRAFT", "N", "0099", " ", "CHAR", "1", "0", " ", " ", " "));
        Collections.reverse(entries);
        db.insert("DD03L", entries);
        db.execute("CREATE TABLE `" + name + "` (" + String.join(", ", columns) + ")");
        return this;
    }

    /** A field's data element and its domain are named like the field. */
    public SapSystem domain(String name, String conversion, String valueTable, String textTable) {
        db.execute(
                textTable("DD04L", "ROLLNAME DOMNAME"),
                textTable("DD01L", "DOMNAME CONVEXIT ENTITYTAB"),
                textTable("DD08L", "TABNAME CHECKTABLE FRKART"),
                textTable("DD07L", "DOMNAME VALPOS DOMVALUE_L DOMVALUE_H"),
                textTable("DD07T", "DOMNAME VALPOS DDLANGUAGE DDTEXT"));
        db.insert("DD04L", List.of(List.of(name, name)));
        db.insert("DD01L", List.of(List.of(name, conversion, valueTable)));
        if (!textTable.isEmpty()) {
            db.insert("DD08L", List.of(List.of(textTable, valueTable, "TEXT")));
        }
        return this;
    }

    public void describe(String name, String tableClass, String container, String replacement) {
        db.execute("DELETE FROM `DD02L` WHERE `TABNAME` = '" + name + "'");
        db.insert("DD02L", List.of(List.of(name, "A", tableClass, container, replacement)));
    }

    private static String textTable(String name, String columns) {
        return "CREATE TABLE IF NOT EXISTS `" + name + "` (`" + columns.replace(" ", "` VARCHAR(30), `")
                + "` VARCHAR(30))";
    }
}
