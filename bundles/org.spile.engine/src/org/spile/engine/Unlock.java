package org.spile.engine;

import java.util.List;
import org.spile.api.Cancellation;
import org.spile.api.storage.Target;
import org.spile.model.PackagedDef;
import org.spile.model.workspace.Key;

/** Breaks the lock on a table, or on an extractor's table. */
public final class Unlock {
    private Unlock() {}

    /** Gives those who held it. */
    public static List<String> unlock(Engine engine, Key key, Cancellation cancellation) {
        try (Target target = engine.openTarget(
                engine.tableOf((PackagedDef) engine.workspace().load(key)), cancellation)) {
            return target.unlock();
        }
    }

    public static String describe(List<String> holders) {
        return holders.isEmpty()
                ? "The table was not locked."
                : "Broke the lock of " + String.join(" and ", holders) + ".";
    }
}
