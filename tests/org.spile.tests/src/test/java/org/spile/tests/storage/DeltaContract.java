package org.spile.tests.storage;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.spile.tests.support.Expect;
import org.spile.tests.support.Project;

/** Deltas and verify, on every storage. */
abstract class DeltaContract extends UpdateContract {
    @Test
    void aWatermarkGoesOnInAFreshCloneWithoutLossOrDoubles() throws IOException {
        load("--delta value:ID --set enable-update=false");
        source.execute("INSERT INTO ITEMS VALUES (9, 'A', 'nine')");
        Project clone = project.cloneTo(folder.resolve("clone"));
        clone.ok("activate Z");
        clone.ok("run Z");
        source.execute("INSERT INTO ITEMS VALUES (7, 'A', 'late')");
        project.ok("run Z");
        Expect.contains(clone.ok("run Z"), "No changes");
        assertEquals(sourceRows(), rows());
    }

    @Test
    void verifyListsWhatDiffersAndRepairsIt() {
        load("");
        Expect.contains(project.ok("verify Z"), "They agree");
        source.execute(
                "DELETE FROM ITEMS WHERE ID = 1",
                "UPDATE ITEMS SET TXT = NULL WHERE ID = 2",
                "INSERT INTO ITEMS VALUES (5, 'C', '')");
        Expect.contains(
                project.fails(1, "verify Z"),
                "Missing in the target: 1 key\n  ID='5'",
                "Extra in the target: 1 key\n  ID='1'",
                "Changed: 1 key\n  ID='2'");
        assertEquals(FOUR_ROWS, rows());
        Expect.contains(project.fails(1, "verify Z --repair"), "delivered 2 rows", "add --delete");
        assertEquals(List.of("1|A|one", "2|A|∅", "3|B|three", "4|C|four", "5|C|"), rows());
        project.ok("verify Z --repair --delete");
        assertEquals(sourceRows(), rows());
        project.ok("verify Z");
    }
}
