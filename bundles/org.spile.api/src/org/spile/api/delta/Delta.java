package org.spile.api.delta;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import org.spile.api.Contribution;
import org.spile.api.Names;
import org.spile.api.Options;
import org.spile.api.SpileException;
import org.spile.api.source.SourceSession;

/**
 * A way to decide which rows a request reads. What it must know next time is its <em>state</em>, which goes into the
 * receipt, and its <em>memory</em>, which may be large and is committed beside that.
 */
public interface Delta extends Contribution {
    String FULL = "full";

    enum Trait {
        /** It may deliver a key again. */
        REPEATS_KEYS,
        /** It delivers deleted rows, flagged. */
        SEES_DELETES,
        /** It uses up what it reads, so that a request cannot be taken back. */
        CONSUMES,
        /** The source object decides that it is this one. */
        CHOSEN_BY_SOURCE,
        /** It delivers a DSO's images, whose record mode says what each means. */
        IMAGES,
        /** Its rows never change, and those of an object without a key add up. */
        ADDS_UP
    }

    String description();

    default Set<Trait> traits() {
        return Set.of();
    }

    /** Describes the fields that it takes after its id, as in {@code date:AEDAT}; empty if it takes none. */
    default Optional<String> fieldsHelp() {
        return Optional.empty();
    }

    /** Throws if it does not suit the object or the fields. Connects nowhere. */
    default void check(Setting setting) {}

    /** Whether the target is meant to keep the rows that the source no longer has. */
    default boolean keepsDeletedRows(Options options) {
        return false;
    }

    /** What activating has to do in the source. Throws if the source lacks something that it needs. */
    default Installation installation(Setting setting, SourceSession source) {
        return Installation.NONE;
    }

    /** What it has in the source for this extractor, whether that still uses it or not. */
    default Installation removal(Setting setting, SourceSession source) {
        return Installation.NONE;
    }

    /** Reads all rows of the selection. */
    Step first(Reading reading);

    /** Delivers nothing, and leaves the state that a first request would. */
    default Step start(Reading reading) {
        throw SpileException.usage("A " + Names.lower(label()) + " has no pointer to set. Choose another delta type.");
    }

    /** Delivers nothing, and has the next request read from this pointer on. */
    default Step startAt(Reading reading, String pointer) {
        throw SpileException.usage("The pointer of the delta type '" + id() + "' can only be set to 'now', or reset.");
    }

    /** @param marks where the selection stands: its own mark, or those of the slices that it takes over from */
    default Step next(Reading reading, List<Mark> marks) {
        return first(reading);
    }

    /** For a repair: reads all rows, leaves the pointer where it is, and notes those that are delivered. */
    default Step beside(Reading reading, Mark mark) {
        return Step.reading(reading.rows(), mark.state());
    }

    /** How many rows are waiting, for a type whose {@link #next} is not free of effects. */
    default OptionalLong pending(Reading reading, List<Mark> marks) {
        return OptionalLong.empty();
    }

    /** Called once this state is committed. It may be called again, or after a crash not at all. */
    default void acknowledge(Reading reading, String state) {}

    /** For people. */
    default String describe(String state) {
        return state;
    }
}
