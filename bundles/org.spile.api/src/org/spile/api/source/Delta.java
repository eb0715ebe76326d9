package org.spile.api.source;

import org.spile.api.Contribution;

/** A way to decide which rows a request reads. */
public interface Delta extends Contribution {
    /**
     * @param condition narrows the variant's selection
     * @param nextState goes into the receipt; only this delta type reads it
     * @param complete whether these are all rows of the selection, so that they replace its earlier requests
     */
    record Reads(Condition condition, String nextState, boolean complete) {}

    /** @param state what the selection's newest receipt holds; empty before the first request */
    Reads next(SourceSession source, Query selected, String state);
}
