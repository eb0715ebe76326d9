package org.spile.api.storage;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import org.spile.api.ProcessId;
import org.spile.api.SpileException;

/** Names for the holders of tables' locks, and what every storage says about them. */
public final class Holders {
    private static final Set<String> LIVE_HERE = ConcurrentHashMap.newKeySet();

    private Holders() {}

    /** A name that no other holder has. It is live until it is {@linkplain #end ended}. */
    public static String begin() {
        String holder = ProcessId.current() + "@"
                + Long.toHexString(ThreadLocalRandom.current().nextLong());
        LIVE_HERE.add(holder);
        return holder;
    }

    public static void end(String holder) {
        LIVE_HERE.remove(holder);
    }

    /** Its process has died; or is this one, and could not reach the storage to let go. */
    public static boolean isStale(String holder) {
        return ProcessId.parse(holder)
                .filter(id -> id.equals(ProcessId.current()) ? !LIVE_HERE.contains(holder) : id.isKnownDead())
                .isPresent();
    }

    public static String describe(String holder) {
        return ProcessId.parse(holder)
                .map(id -> "process " + id.pid() + " on " + id.host())
                .orElse(holder);
    }

    public static SpileException busy(String table, String holder) {
        return SpileException.failed("Table " + table + " is in use by " + describe(holder)
                + ". Wait until its run ends; if it has none, run 'spile unlock " + table + "'.");
    }

    public static SpileException lost(String table) {
        return SpileException.failed(
                "The lock on table " + table + " was broken during the run, so nothing was committed. Run it again.");
    }

    public static SpileException notAsActivated(String table, String location) {
        return SpileException.invalid("Table " + table + " is not in " + location
                + " as it was activated: it was removed, or activated from another workspace. Activate it again.");
    }
}
