package org.spile.api.storage;

import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.ThreadLocalRandom;
import org.spile.api.Connector;
import org.spile.api.Context;
import org.spile.api.Endpoint;
import org.spile.api.Option;
import org.spile.api.Registry;

/** A kind of place that data goes to. */
public interface Storage extends Connector {
    /** A name for something that a test makes and removes. */
    static String scratchName() {
        return "spile_test_"
                + HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong(), 12);
    }

    /** Files, as opposed to the tables of a database. */
    default boolean isBinary() {
        return false;
    }

    /** The options that a table has on this storage. */
    default List<Option> tableOptions(Registry registry) {
        return List.of();
    }

    /** How many partitions a table may have before the user is warned; empty if there is no such number. */
    default OptionalInt comfortablePartitions() {
        return OptionalInt.empty();
    }

    /** What this storage cannot do with a table, by feature. Connects nowhere. */
    Map<String, String> problems(Endpoint endpoint, TableSpec table);

    /** The same table in a place of its own, which a test may fill and erase. */
    default TableSpec scratch(TableSpec table) {
        return table.named(scratchName());
    }

    Target open(Endpoint endpoint, TableSpec table, Context context);
}
