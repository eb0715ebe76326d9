package org.spile.api.storage;

import java.util.List;
import java.util.Map;
import org.spile.api.Connector;
import org.spile.api.Context;
import org.spile.api.Endpoint;
import org.spile.api.Option;
import org.spile.api.Registry;

/** A kind of place that data goes to. */
public interface Storage extends Connector {
    /** Files, as opposed to the tables of a database. */
    boolean isBinary();

    /** The options that a table has on this storage. */
    List<Option> tableOptions(Registry registry);

    /** What this storage cannot do with a table, by feature. Connects nowhere. */
    Map<String, String> problems(TableSpec table, Registry registry);

    /** The same table in a place of its own, which a test may fill and drop. */
    TableSpec scratch(TableSpec table, String uniqueName);

    Target open(Endpoint endpoint, TableSpec table, Context context);
}
