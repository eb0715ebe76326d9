package org.spile.tests.bw;

import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.spile.tests.support.Expect;
import org.spile.tests.support.Project;
import org.spile.tests.support.Slips;

/** The reader of the web service's XML, fed from a file. */
class SavedAnswerTest extends InBw {
    private static final String ANSWER = """
            <GetQueryViewDataResponse><AxisData>
            <item><Axis>000</Axis><Set><item><TupleOrdinal>0</TupleOrdinal>
            <Chanm>S</Chanm><Chavl>M</Chavl><Caption>Revenue</Caption></item></Set></item>
            <item><Axis>001</Axis><Set><item><TupleOrdinal>0</TupleOrdinal>
            <Chanm>LAND</Chanm><Chavl>DE</Chavl><Caption>Germany</Caption></item></Set></item>
            </AxisData><AxisInfo>
            <item><Axis>000</Axis><Chars><item><Chanm>S</Chanm><Chatyp>0</Chatyp></item></Chars></item>
            <item><Axis>001</Axis><Chars><item><Chanm>LAND</Chanm><Chatyp>1</Chatyp></item></Chars></item>
            </AxisInfo><CellData><item><CellOrdinal>0</CellOrdinal><Value>1.5E+03</Value></item></CellData>
            </GetQueryViewDataResponse>""";

    private Path file;

    @BeforeEach
    void saveAnswer() throws IOException {
        connect("h2");
        put("RSZWVIEW", "VIEWID OBJVERS", "ZV,A");
        file = Files.writeString(folder.resolve("ZV.xml"), ANSWER);
        project.ok("set SRC bex-url=file:%s", folder);
        project.ok("extractor create Z --source SRC:query/ZV --storage OUT");
    }

    @Test
    void aDamagedAnswerIsReadOrRefused() throws IOException {
        Slips.areReadOrRefused(project, file, "test Z");
    }

    @Test
    void noEntityIsExpanded() throws IOException {
        Path other = Files.writeString(folder.resolve("other.txt"), "outside");
        Files.writeString(
                file, "<!DOCTYPE x [<!ENTITY e SYSTEM '" + other.toUri() + "'>]>" + ANSWER.replace("Germany", "&e;"));
        Project.Outcome outcome = project.run("test Z");
        Expect.contains(outcome.err(), "Cannot read the saved answer");
        assertFalse(outcome.out().contains("outside"));
    }
}
