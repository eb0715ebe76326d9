package org.spile.api.storage;

import org.spile.api.ProcessId;
import org.spile.api.SpileException;

/** What every storage says about the holder of a table's lock, whom it knows by a {@link ProcessId}'s text. */
public final class Holders {
    private Holders() {}

    public static String describe(String holder) {
        return ProcessId.parse(holder)
                .map(id -> "process " + id.pid() + " on " + id.host())
                .orElse(holder);
    }

    public static SpileException busy(String table, String holder) {
        boolean local = ProcessId.parse(holder).filter(ProcessId::isLocal).isPresent();
        return SpileException.failed("Table " + table + " is in use by " + describe(holder) + ". Wait until it ends"
                + (local ? "." : "; if it is dead, run 'spile unlock " + table + "'."));
    }

    public static SpileException lost(String table) {
        return SpileException.failed(
                "The lock on table " + table + " was broken during the run, so nothing was committed. Run it again.");
    }
}
