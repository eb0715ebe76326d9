package org.spile.tests.storage;

import org.junit.jupiter.api.Test;

class H2Test extends DatabaseContract {
    @Override
    String kind() {
        return "h2";
    }

    /** The target dies with the process, and the source's log must not have been purged too early. */
    @Test
    void aDeltaThatIsKilledAtAnyStepEndsEqualToItsSource() throws Exception {
        killAtEveryStep("trigger");
    }
}
