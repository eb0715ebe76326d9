package org.spile.api.storage;

import java.util.List;
import org.spile.api.data.BatchReader;

/** One table in one storage, for one thread. */
public interface Target extends AutoCloseable {
    /** Where a reader finds the rows. */
    String location();

    /** What activating would do, in the storage's own terms, and what it would lose. Changes nothing. */
    Activation plan();

    /** Creates or alters the table, or adopts it as it is. Refuses a change that has losses. */
    void activate();

    /** Removes the table and all that Spile delivered to it. Request numbers go on. */
    void drop();

    /** Removes the table with its bookkeeping; for scratch tables. */
    void erase();

    /** Takes the table's lock, and finishes or undoes whatever a crash left. */
    Load lock();

    /** Breaks the lock, whoever holds it, and says who did. */
    List<String> unlock();

    /** Starts one attempt at a split. It needs no lock, and may run in another process. */
    SplitWriter write(long request, int packageSize);

    /** Whether a request must come from a single split. */
    default boolean takesOneSplit() {
        return false;
    }

    /** Whether readers would see superseded rows until {@link Load#compact} has removed them. */
    default boolean needsCompacting() {
        return false;
    }

    /** The characters that the table's options turn into spaces on the way in. */
    default String blankedCharacters() {
        return "";
    }

    /** The rows that the table holds, in the order of the table's columns. */
    BatchReader read();

    @Override
    void close();
}
