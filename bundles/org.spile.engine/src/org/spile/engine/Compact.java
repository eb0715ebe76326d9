package org.spile.engine;

import org.spile.api.Cancellation;
import org.spile.api.Names;
import org.spile.api.SpileException;
import org.spile.api.storage.Load;
import org.spile.api.storage.Target;
import org.spile.model.PackagedDef;
import org.spile.model.TableDef;
import org.spile.model.workspace.Key;

/** Removes the superseded and deleted rows from the files of a table with Enable update. */
public final class Compact {
    private Compact() {}

    /** Says how many went. */
    public static long compact(Engine engine, Key key, Cancellation cancellation) {
        new Activations(engine).requireActive(key);
        TableDef table = engine.tableOf((PackagedDef) engine.workspace().load(key));
        if (!engine.spec(table).isUpdating()) {
            throw SpileException.invalid("Table " + Definitions.nameOf(table)
                    + " does not have Enable update, so none of its rows is superseded.");
        }
        try (Target target = engine.openTarget(table, cancellation);
                Load load = target.lock()) {
            return load.compact();
        }
    }

    public static String describe(long removed) {
        return removed == 0
                ? "No row is superseded."
                : "Removed " + Names.count(removed, "superseded or deleted row") + ".";
    }
}
