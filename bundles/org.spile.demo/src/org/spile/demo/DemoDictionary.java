package org.spile.demo;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.spile.api.data.Column;
import org.spile.api.data.Type;
import org.spile.sap.SapTypes;

/** Creates the demo's tables and their dictionary entries from the text files beside this class. */
final class DemoDictionary {
    private record Element(String domain, String datatype, int length, int decimals) {}

    private static final Pattern FIELD = Pattern.compile("(\\*)?(\\w+)(?::(\\w+))?(?:>(\\w+)-(\\w+))?");
    private static final String ACTIVE = "A";
    private static final String VERSION = "0000";

    private final DemoDatabase database;
    private final Map<String, Element> elements = new HashMap<>();

    private DemoDictionary(DemoDatabase database) {
        this.database = database;
    }

    static void create(DemoDatabase database) throws SQLException, IOException {
        var dictionary = new DemoDictionary(database);
        dictionary.createOwn("DD02L", "*TABNAME *AS4LOCAL *AS4VERS TABCLASS SQLTAB CLIDEP");
        dictionary.createOwn("DD02T", "*TABNAME *DDLANGUAGE *AS4LOCAL *AS4VERS DDTEXT");
        dictionary.createOwn(
                "DD03L",
                "*TABNAME *FIELDNAME *AS4LOCAL *AS4VERS *POSITION KEYFLAG ROLLNAME DOMNAME DATATYPE LENG DECIMALS REFTABLE REFFIELD");
        dictionary.createOwn("DD04L", "*ROLLNAME *AS4LOCAL *AS4VERS DOMNAME DATATYPE LENG DECIMALS");
        dictionary.createOwn("DD04T", "*ROLLNAME *DDLANGUAGE *AS4LOCAL *AS4VERS DDTEXT SCRTEXT_M");
        dictionary.createOwn("DD01L", "*DOMNAME *AS4LOCAL *AS4VERS CONVEXIT ENTITYTAB");
        dictionary.createOwn("DD07L", "*DOMNAME *AS4LOCAL *VALPOS *AS4VERS DOMVALUE_L DOMVALUE_H");
        dictionary.createOwn("DD07T", "*DOMNAME *DDLANGUAGE *AS4LOCAL *VALPOS *AS4VERS DDTEXT");
        dictionary.createOwn("DD08L", "*TABNAME *FIELDNAME *AS4LOCAL *AS4VERS CHECKTABLE FRKART");
        for (String[] domain : lines("domains.txt")) {
            dictionary.addDomain(domain);
        }
        for (String[] element : lines("elements.txt")) {
            dictionary.addElement(element);
        }
        for (String[] table : lines("tables.txt")) {
            dictionary.addTable(table);
        }
    }

    static List<String[]> lines(String resource) throws IOException {
        try (InputStream in = DemoDictionary.class.getResourceAsStream(resource)) {
            return new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .map(line -> line.split("\\|", -1))
                    .toList();
        }
    }

    static String digits(long number, int length) {
        String digits = Long.toString(number);
        return "0".repeat(length - digits.length()) + digits;
    }

    private void createOwn(String table, String fields) throws SQLException {
        database.create(
                table,
                Stream.of(fields.split(" "))
                        .map(field ->
                                new Column(field.replace("*", ""), Type.text(60), field.startsWith("*"), "", "", ""))
                        .toList());
    }

    private void addDomain(String[] line) throws SQLException {
        database.insert("DD01L", line[0], ACTIVE, VERSION, line[1], line[2]);
        if (!line[3].isEmpty()) {
            database.insert("DD08L", line[3], line[0], ACTIVE, VERSION, line[2], "TEXT");
        }
        String[] values = StringUtils.split(line[4], ';');
        for (int i = 0; i < values.length; i++) {
            String[] value = values[i].split("=");
            database.insert("DD07L", line[0], ACTIVE, digits(i + 1, 4), VERSION, value[0], "");
            database.insert("DD07T", line[0], "E", ACTIVE, digits(i + 1, 4), VERSION, value[1]);
            database.insert("DD07T", line[0], "D", ACTIVE, digits(i + 1, 4), VERSION, value[2]);
        }
    }

    private void addElement(String[] line) throws SQLException {
        var element = new Element(line[1], line[2], Integer.parseInt(line[3]), Integer.parseInt(line[4]));
        elements.put(line[0], element);
        database.insert(
                "DD04L",
                line[0],
                ACTIVE,
                VERSION,
                element.domain(),
                element.datatype(),
                digits(element.length(), 6),
                digits(element.decimals(), 6));
        database.insert("DD04T", line[0], "E", ACTIVE, VERSION, line[5], line[5]);
        database.insert("DD04T", line[0], "D", ACTIVE, VERSION, line[6], line[6]);
    }

    private void addTable(String[] line) throws SQLException {
        String table = line[0];
        String[] tableClass = (line[1] + ":").split(":", -1);
        database.insert(
                "DD02L",
                table,
                ACTIVE,
                VERSION,
                tableClass[0],
                tableClass[1],
                line[4].startsWith("*MANDT") && !table.equals("T000") ? "X" : "");
        database.insert("DD02T", table, "E", ACTIVE, VERSION, line[2]);
        database.insert("DD02T", table, "D", ACTIVE, VERSION, line[3]);
        List<Column> columns = new ArrayList<>();
        int position = 0;
        for (String field : line[4].split(" ")) {
            Matcher parts = FIELD.matcher(field);
            if (parts.matches()) {
                columns.add(addField(table, digits(++position, 4), parts));
            } else {
                database.insert(
                        "DD03L",
                        table,
                        field,
                        ACTIVE,
                        VERSION,
                        digits(++position, 4),
                        "",
                        "",
                        "",
                        "",
                        digits(0, 6),
                        digits(0, 6),
                        "",
                        "");
            }
        }
        if (tableClass[0].equals("TRANSP")) {
            database.create(table, columns);
        }
    }

    private Column addField(String table, String position, Matcher parts) throws SQLException {
        boolean key = parts.group(1) != null;
        String name = parts.group(2);
        String elementName = Objects.toString(parts.group(3), name);
        Element element = Objects.requireNonNull(elements.get(elementName), elementName);
        database.insert(
                "DD03L",
                table,
                name,
                ACTIVE,
                VERSION,
                position,
                key ? "X" : "",
                elementName,
                element.domain(),
                element.datatype(),
                digits(element.length(), 6),
                digits(element.decimals(), 6),
                Objects.toString(parts.group(4), ""),
                Objects.toString(parts.group(5), ""));
        return new Column(name, SapTypes.of(element.datatype(), element.length(), element.decimals()), key, "", "", "");
    }
}
