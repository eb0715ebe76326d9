package org.spile.api.source;

import java.util.List;
import org.spile.api.data.BatchReader;

/** One connection to a source, for one thread. */
public interface SourceSession extends Catalog, AutoCloseable {
    /** Tells this system and client from any other, and holds no secret. Receipts keep it. */
    String identity();

    /** False for files: the types that describe them are guesses, and a query says what to read each field as. */
    default boolean hasTypes() {
        return true;
    }

    /**
     * Divides a query into parts that together read each row once. They stay valid while this session is open.
     *
     * @param readers how many will be read at once; a small query stays whole
     */
    List<Split> split(Query query, int readers);

    BatchReader read(Query query, Split split);

    /** The query's distinct rows in the source's own order, each with its count as one more column. */
    BatchReader group(Query query);

    /** How many rows the query's condition matches. */
    default long count(Query query) {
        try (BatchReader reader = group(query.selecting(List.of()).first(0))) {
            return Long.parseLong(reader.rows(1).get(0).get(0));
        }
    }

    default BatchReader read(Query query) {
        return read(query, Split.WHOLE);
    }

    @Override
    void close();
}
