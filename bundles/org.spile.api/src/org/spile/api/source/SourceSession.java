package org.spile.api.source;

import java.util.List;
import java.util.Optional;
import org.spile.api.SpileException;
import org.spile.api.data.BatchReader;

/** One connection to a source, for one thread. */
public interface SourceSession extends Catalog, AutoCloseable {
    /** Tells this system and client from any other, and holds no secret. Receipts keep it. */
    String identity();

    /** False for files: the types that describe them are guesses, and a query says what to read each field as. */
    default boolean hasTypes() {
        return true;
    }

    /** Whether NULL and blanks in a text field stand for SAP's {@linkplain Type#initialValue initial value}. */
    default boolean hasInitialValues() {
        return false;
    }

    /** May ask the source. */
    default boolean isConnected() {
        return true;
    }

    /** Lets later reads see what the source has committed since this session began to read. */
    default void endSnapshot() {}

    /**
     * Divides a query into parts that together read each row once. The first is for this session to read. They stay
     * valid until {@link #endSnapshot}.
     *
     * @param readers how many will be read at once; a small query stays whole
     */
    List<Split> split(Query query, int readers);

    BatchReader read(Query query, Split split);

    /** The query's distinct rows in the source's own order, each with its count as one more column. */
    BatchReader group(Query query);

    /** With a further column, if fields are named: the bytes that their texts take in each group. */
    default BatchReader group(Query query, List<String> measured) {
        return group(query);
    }

    /** Of the values that are not NULL, after so many higher ones, as text. */
    default Optional<String> highest(Query rows, String field, int skipped) {
        throw notBySql();
    }

    /**
     * The log of an object's changes, whether it is installed or not.
     *
     * @param carried the fields that it is to have besides the key
     * @param owner tells it from the logs of other extractors
     */
    default ChangeLog changeLog(String object, List<String> carried, String owner) {
        throw notBySql();
    }

    default ActivationLog activationLog(String object) {
        throw notInBw(object);
    }

    default LoadRequests loadRequests(String object) {
        throw notInBw(object);
    }

    private static SpileException notInBw(String object) {
        return SpileException.invalid(object + " is no object of a BW system. Choose another delta type.");
    }

    private static SpileException notBySql() {
        return SpileException.invalid("Only a database can have a delta. Load this source in full.");
    }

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
