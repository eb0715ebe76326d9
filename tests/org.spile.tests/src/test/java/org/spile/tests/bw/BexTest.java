package org.spile.tests.bw;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.spile.tests.support.Db;
import org.spile.tests.support.Expect;

/** Against a stand-in for QUERY_VIEW_DATA on loopback. */
class BexTest extends InBw {
    private static final String ROWS = heading("0COUNTRY", 1, "");
    private static final String COLUMNS = heading("STRUC", 0, "");

    private final List<String> calls = new CopyOnWriteArrayList<>();
    private HttpServer server;
    private volatile String answer = result(ROWS, COLUMNS, "");

    @BeforeEach
    void startBw() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            calls.add(exchange.getRequestHeaders().getFirst("SOAPAction")
                    + new String(exchange.getRequestBody().readAllBytes(), UTF_8));
            boolean known = ("Basic " + Base64.getEncoder().encodeToString(("BWUSER:" + Db.PASSWORD).getBytes(UTF_8)))
                    .equals(exchange.getRequestHeaders().getFirst("Authorization"));
            byte[] body = ("<e:Envelope xmlns:e='http://schemas.xmlsoap.org/soap/envelope/'><e:Header/><e:Body>"
                            + answer + "</e:Body></e:Envelope>")
                    .getBytes(UTF_8);
            exchange.sendResponseHeaders(!known ? 401 : answer.contains("Fault") ? 500 : 200, body.length);
            exchange.getResponseBody().write(body);
            exchange.close();
        });
        server.start();
        connect("h2");
        project.ok(
                "set SRC bex-url=http://127.0.0.1:%s/sap/bc/srt bex-user=BWUSER bex-password-env=%s",
                server.getAddress().getPort(), Db.PASSWORD_VARIABLE);
        put("RSRREPDIR", "COMPUID OBJVERS COMPID INFOCUBE COMPTYPE", "Q,A,ZQ,ZC,REP");
        put("RSZWVIEW", "VIEWID OBJVERS", "ZV,A");
        put(
                "RSZELTDIR",
                "ELTUID OBJVERS DEFTP MAPNAME",
                "SH,A,SHT,",
                "SO,A,SOB,",
                "C,A,SEL,",
                "FREE,A,SEL,",
                "ST,A,STR,",
                "ST2,A,STR,",
                "M1,A,SEL,",
                "M2,A,FML,",
                "M3,A,SEL,",
                "V,A,VAR,ZYEAR");
        put(
                "RSZELTXREF",
                "SELTUID OBJVERS TELTUID LAYTP POSN",
                "Q,A,SH,SHT,1",
                "Q,A,SO,SOB,2",
                "Q,A,V,VAR,3",
                "SO,A,ST,COL,1",
                "SH,A,C,ROW,1",
                "SH,A,FREE,AGG,1",
                "SH,A,ST,COL,1",
                "ST,A,M2,MBR,10",
                "ST,A,M1,MBR,2",
                "ST,A,M3,MBR,11");
        put("RSZSELECT", "ELTUID OBJVERS IOBJNM", "C,A,0COUNTRY", "FREE,A,0MATERIAL");
        put("RSZRANGE", "ELTUID OBJVERS IOBJNM LOW LOWFLAG", "M1,A,1KYFNM,ZREVENUE,1");
        put("RSZELTTXT", "ELTUID OBJVERS LANGU TXTLG", "M2,A,E,Margin %");
        put("RSZELTPROP", "ELTUID OBJVERS HIDDEN HRY_ACTIVE", "M3,A,X,", "C,A,#,");
    }

    @AfterEach
    void stopBw() {
        server.stop(0);
    }

    @Test
    void aQueryHasItsStructureFromTheTablesAndItsVariablesFromTheVariant() {
        project.create("Z", "ZQ", "--header --select ZYEAR");
        assertEquals(List.of(), calls);
        project.ok("variant create Z ONE --where 'ZYEAR I EQ 2024'");
        project.ok("variant create Z OLD --where 'ZYEAR I BT 2001 2003' --where 'ZYEAR E EQ <2&'");
        project.ok("run Z");
        assertEquals(
                List.of("DE|Germany|1234.5|EUR|0.25|2024", "|Not assigned|-7.0|EUR|∅|2024"),
                select("F_0COUNTRY, F_0COUNTRY_TEXT, ZREVENUE::DOUBLE, ZREVENUE_UNIT, MARGIN::DOUBLE, ZYEAR", "Z")
                        .stream()
                        .filter(row -> row.endsWith("|2024"))
                        .toList());
        Expect.contains(
                String.join("", calls),
                "query_view_data:GetQueryViewDataRequest",
                "<Infoprovider>ZC</Infoprovider>",
                "<Query>ZQ</Query>",
                "<Name>VAR_VALUE_EXT_1</Name><Value>2024<",
                "<Name>VAR_VALUE_HIGH_EXT_1</Name><Value>2003<",
                "&lt;2&amp;");
        project.ok("variant create Z AGAIN --where 'ZYEAR I EQ 2002'");
        Expect.contains(project.fails(1, "run Z AGAIN"), "twice");
    }

    @Test
    void aViewHasItsStructureFromTheService() {
        project.load("Z", "ZV", "--header --partition 0COUNTRY_TEXT");
        project.ok("check Z --data");
        project.ok("verify Z");
        assertEquals(List.of("DE|1234.5", "|-7.0"), select("F_0COUNTRY, REVENUE::DOUBLE", "Z"));
        Expect.contains(calls.get(0), "<ViewId>ZV</ViewId>");
    }

    @Test
    void whatIsNotFlatIsRefusedByName() {
        String create = "extractor create Z --storage OUT --source SRC:";
        Map.of(
                        result(ROWS, COLUMNS + heading("0CALMONTH", 1, ""), ""),
                        "in the columns (0CALMONTH)",
                        result(heading("0COUNTRY", 1, "WORLD"), COLUMNS, ""),
                        "hierarchy (on 0COUNTRY)",
                        result(heading("A", 0, "") + heading("B", 0, ""), COLUMNS, ""),
                        "several structures")
                .forEach((given, message) -> {
                    answer = given;
                    Expect.contains(project.fails(3, create + "ZV"), message, "save that as a view");
                });
        db.execute(
                "UPDATE RSZELTXREF SET LAYTP = 'ROW' WHERE TELTUID = 'ST'",
                "INSERT INTO RSZELTXREF VALUES ('SH', 'A', 'ST2', 'ROW', '3')");
        Expect.contains(project.fails(3, create + "ZQ"), "several structures in the rows");
        db.execute("UPDATE RSZELTPROP SET HRY_ACTIVE = 'X'");
        Expect.contains(project.fails(3, create + "ZQ"), "hierarchy (on 0COUNTRY)");
        db.execute("UPDATE RSZELTXREF SET LAYTP = 'COL' WHERE TELTUID = 'FREE'");
        Expect.contains(project.fails(3, create + "ZQ"), "in the columns (0MATERIAL)");
    }

    @Test
    void faultsAndFlawedCellsAreExplainedAndNoDataIsNoRows() {
        project.create("Z", "ZQ", "--header");
        answer = fault("NoApplicableData");
        project.ok("run Z");
        assertEquals(List.of(), select("*", "Z"));
        answer = fault("InvalidVariableValues");
        Expect.contains(project.fails(1, "run Z"), "InvalidVariableValues", "What BW says");
        answer = result(ROWS, COLUMNS, "3");
        Expect.contains(project.fails(1, "run Z"), "ZREVENUE", "mixes currencies");
        answer = "<html/>";
        Expect.contains(project.fails(1, "run Z"), "bex-url");
        project.ok("set SRC bex-user=NOBODY");
        project.ok("activate Z");
        Expect.contains(project.fails(1, "run Z"), "login", "refused");
    }

    @Test
    void aPasswordDoesNotTravelInTheClear() {
        Expect.contains(project.fails(3, "set SRC bex-url=http://bw.invalid/service"), "https");
    }

    private static String heading(String name, int type, String hierarchy) {
        return "<item><Chanm>" + name + "</Chanm><Hienm>" + hierarchy + "</Hienm><Caption>" + name
                + "</Caption><Chatyp>" + type + "</Chatyp><Attrinm/></item>";
    }

    private static String axis(String number, String heading, String... members) {
        return "<item><Axis>" + number + "</Axis><Set>"
                + IntStream.range(0, members.length)
                        .mapToObj(i -> "<item><TupleOrdinal>00000" + i + "</TupleOrdinal><Chanm>" + heading
                                + "</Chanm><Caption>" + members[i].split("=")[1] + "</Caption><Chavl>"
                                + members[i].split("=")[0] + "</Chavl><Attributes/></item>")
                        .collect(Collectors.joining())
                + "</Set></item>";
    }

    private static String result(String rows, String columns, String firstType) {
        List<String> values = List.of("1.2345000000000000E+03", "0,25", "7.00-", "", "1227.5", "0.25");
        return "<n:GetQueryViewDataResponse xmlns:n='urn:sap-com:document:sap:soap:functions:mc-style'>\n <AxisData>"
                + axis("000", "STRUC", "M1=Revenue", "M2=Margin")
                + axis("001", "0COUNTRY", "DE=Germany", "#=Not assigned", "SUMME=Result")
                + axis("255", "0MATERIAL", "X=Filter")
                + "</AxisData><AxisInfo><item><Axis>000</Axis><Chars>" + columns
                + "</Chars></item><item><Axis>001</Axis><Chars>" + rows + "</Chars></item></AxisInfo><CellData>"
                + IntStream.range(0, values.size())
                        .mapToObj(i -> "<item><CellOrdinal>" + i + "</CellOrdinal><Value>" + values.get(i)
                                + "</Value><FormattedValue>" + values.get(i) + "</FormattedValue><ValueType>"
                                + (i == 0 ? firstType : "") + "</ValueType><Currency>" + (i % 2 == 0 ? "EUR" : "")
                                + "</Currency><Unit/></item>")
                        .collect(Collectors.joining())
                + "</CellData><TextSymbols/></n:GetQueryViewDataResponse>";
    }

    private static String fault(String name) {
        return "<e:Fault><faultcode>e:Client</faultcode><faultstring>RfcException</faultstring><detail><n:GetQueryViewData.RfcException xmlns:n='urn:x'><Name>"
                + name + "</Name><Text>What BW says</Text></n:GetQueryViewData.RfcException></detail></e:Fault>";
    }
}
