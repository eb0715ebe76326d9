package org.spile.api.storage;

import java.util.List;
import org.spile.api.data.BatchReader;
import org.spile.api.data.Fingerprints;

/** The hold of one run on a table. Calls come one at a time. */
public interface Load extends AutoCloseable {
    /** The receipts of the requests that have not been replaced, oldest first. */
    List<Receipt> receipts();

    /** Takes the next request number and records the intent to use it. */
    long reserve();

    /**
     * Makes staged requests part of the table, all or none, and retires what they replace. If this throws, the
     * outcome may be unknown: the caller must not abort them, and the next run settles them.
     */
    void commit(List<Delivery> deliveries);

    /** With Enable update, removes superseded and deleted rows in a commit of its own, and says how many. */
    default long compact() {
        return 0;
    }

    /** Takes committed requests out of the table, with their receipts. Their numbers are not used again. */
    void remove(List<Long> requests);

    /** Adds a request's delta memory. Throws if it is not there. */
    void recall(long request, Fingerprints into);

    /** The requests that have one. */
    List<Long> memories();

    void forgetMemories(List<Long> requests);

    /**
     * Takes the rows with these keys out of the table, whole or not at all, and says how many went.
     *
     * @param keys has the columns of the table's key
     * @param before spares the rows of this request and of later ones
     */
    long removeKeys(BatchReader keys, long before);

    /** Discards what a request staged. Its number is not used again. */
    void abort(long request);

    @Override
    void close();
}
