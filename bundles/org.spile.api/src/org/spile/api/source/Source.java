package org.spile.api.source;

import org.spile.api.Connector;
import org.spile.api.Context;
import org.spile.api.Endpoint;
import org.spile.api.Option;

/** A kind of system to read from. */
public interface Source extends Connector {
    Option READERS = Option.text("readers", "Connection limit")
            .byDefault("4")
            .matching("[1-9]\\d?")
            .help("Most connections that this workspace's runs have open at once, 1 to 99");

    SourceSession open(Endpoint endpoint, Context context);
}
