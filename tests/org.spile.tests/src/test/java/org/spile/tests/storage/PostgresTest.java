package org.spile.tests.storage;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.spile.tests.support.Expect;

class PostgresTest extends DatabaseContract {
    @Override
    String kind() {
        return "postgres";
    }

    @ParameterizedTest
    @ValueSource(strings = {"trigger", "value:ID"})
    void aDeltaThatIsKilledAtAnyStepEndsEqualToItsSource(String delta) throws Exception {
        killAtEveryStep(delta);
    }

    @Test
    void aNulCharacterIsRefusedWithItsKeyAndField() {
        source.insert("ITEMS", List.of(List.of(5, "", "AB\0CD")));
        create("");
        Expect.contains(project.fails(1, "run Z"), "ID='5'", "TXT", "AB<0x00>CD");
    }

    @Test
    void aPointInTimeKeepsItsInstant() {
        source.execute("CREATE TABLE T AS SELECT CAST('2024-03-31 02:30:00+02' AS TIMESTAMP WITH TIME ZONE) AS STAMP");
        project.load("T", "T", "");
        assertEquals(List.of("1711845000"), select("EXTRACT(EPOCH FROM stamp)::bigint", "T"));
    }
}
