package org.spile.engine;

import java.util.List;
import org.spile.api.Option;

/** The options that a table has on every storage. */
public final class TableOptions {
    public static final Option KEEP_REQUESTS = Option.flag("keep-requests", "Keep earlier requests")
            .help("A full load is added to the earlier ones instead of replacing them");

    static final List<Option> ALL = List.of(KEEP_REQUESTS);

    private TableOptions() {}
}
