package org.spile.api.storage;

import org.spile.api.data.Batch;
import org.spile.api.data.MisfitException;

/** One attempt at a split. Nothing that it writes is visible until its fragment is committed. */
public interface SplitWriter extends AutoCloseable {
    /** Gets all of the table's columns. May throw {@link MisfitException}. */
    void write(Batch batch);

    /** Makes the rows durable. */
    Fragment finish();

    @Override
    void close();
}
