package org.spile.api.source;

import org.spile.api.delta.Installation;

/** A table in the source into which triggers write the key of each changed row, and those triggers. */
public interface ChangeLog {
    /** Fields of {@link #changedRows}: I, U, D, or K for the old key of a row whose key has changed; and the time in UTC. */
    String OPERATION = "SPILE_OPERATION";

    String TIME = "SPILE_TIME";

    /**
     * @param installation differs after anything that may have left a gap in the log
     * @param stamp rises with each stamping
     */
    record Position(long installation, long stamp) {}

    /** None if everything is in place. */
    Installation installation();

    Installation removal();

    /** Throws if the log or a trigger is missing or disabled. */
    Position position();

    /** Gives a new stamp to the entries that are visible now, of the rows that match. */
    Position stamp(Condition rows);

    /** Names an object, for this session only, with one row for each key that has this stamp: as it is now, or as deleted. */
    String changedRows(long stamp);

    /** Deletes the entries that have this stamp, and those that no variant wants. */
    void purge(long stamp, Condition wanted);

    /** How many matching rows have entries other than those with this stamp. */
    long pending(Condition rows, long stamp);
}
