package org.spile.demo;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.spile.api.data.Column;
import org.spile.sap.SapTypes;

/** Adds BW's objects to the demo system, from the text file beside this class and the sales orders. */
final class DemoWarehouse {
    private static final String HEADING =
            "<item><Axis>%s</Axis><Chars><item><Chanm>%s</Chanm><Caption>%s</Caption><Chatyp>%s</Chatyp></item></Chars></item>";
    private static final String MEMBER =
            "<item><TupleOrdinal>%s</TupleOrdinal><Chanm>%s</Chanm><Chavl>%s</Chavl><Caption>%s</Caption></item>";
    private static final String CELL =
            "<item><CellOrdinal>%s</CellOrdinal><Value>%s</Value><FormattedValue>%2$s EUR</FormattedValue><Currency>EUR</Currency></item>";

    private DemoWarehouse() {}

    /** @param answers gets what the web service would say for a query and a view */
    static void create(DemoDatabase system, Path answers) throws SQLException, IOException {
        for (String[] line : DemoDictionary.lines("warehouse.txt")) {
            addTable(system, line[0], line[1]);
            if (line[2].startsWith("SELECT")) {
                system.execute("INSERT INTO \"" + line[0] + "\" " + line[2]);
            } else {
                for (String row : line[2].split(";")) {
                    system.insert(line[0], (Object[]) row.split(",", -1));
                }
            }
        }
        Files.createDirectories(answers);
        Files.writeString(answers.resolve("ZSD_Q01.xml"), answer(system, "CALMONTH", "Calendar Month"));
        Files.writeString(answers.resolve("ZSD_V02.xml"), answer(system, "MATERIAL", "Material"));
    }

    private static void addTable(DemoDatabase system, String table, String fields) throws SQLException {
        List<Column> columns = new ArrayList<>();
        boolean generated = table.startsWith("/");
        for (String field : fields.split(" ")) {
            String[] parts = (field.replace("*", "") + (generated ? ":0:" : ":CHAR:60:0:")).split(":", -1);
            boolean key = field.startsWith("*");
            columns.add(new Column(
                    parts[0],
                    SapTypes.of(parts[1], Integer.parseInt(parts[2]), Integer.parseInt(parts[3])),
                    key,
                    "",
                    "",
                    ""));
            if (generated) {
                system.insert(
                        "DD03L",
                        table,
                        parts[0],
                        "A",
                        "0000",
                        DemoDictionary.digits(columns.size(), 4),
                        key ? "X" : "",
                        "",
                        "",
                        parts[1],
                        parts[2],
                        parts[3],
                        table,
                        parts[4]);
            }
        }
        if (generated) {
            system.insert("DD02L", table, "A", "0000", "TRANSP", "", "");
        }
        system.create(table, columns);
    }

    private static String answer(DemoDatabase system, String field, String caption) throws SQLException {
        var members = new StringBuilder();
        var cells = new StringBuilder();
        int row = 0;
        for (Map.Entry<String, String> total : system.pairs("SELECT " + field
                        + ", SUM(NET_VALUE) FROM \"/BIC/AZSD_O0100\" WHERE DOC_CURRCY = 'EUR' GROUP BY " + field
                        + " ORDER BY 1")
                .entrySet()) {
            members.append(
                    MEMBER.formatted(row, "0" + field, total.getKey(), StringUtils.stripStart(total.getKey(), "0")));
            cells.append(CELL.formatted(row++, total.getValue()));
        }
        return "<GetQueryViewDataResponse><AxisData><item><Axis>000</Axis><Set>"
                + MEMBER.formatted(0, "FIGURES", "NET", "Net Value") + "</Set></item><item><Axis>001</Axis><Set>"
                + members + "</Set></item></AxisData><AxisInfo>" + HEADING.formatted("000", "FIGURES", "Key Figures", 0)
                + HEADING.formatted("001", "0" + field, caption, 1) + "</AxisInfo><CellData>" + cells
                + "</CellData></GetQueryViewDataResponse>";
    }
}
