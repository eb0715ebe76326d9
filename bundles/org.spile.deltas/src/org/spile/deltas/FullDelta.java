package org.spile.deltas;

import org.spile.api.source.Condition;
import org.spile.api.source.Delta;
import org.spile.api.source.Query;
import org.spile.api.source.SourceSession;

/** Every request reads all rows of its selection. */
public final class FullDelta implements Delta {
    @Override
    public String id() {
        return "full";
    }

    @Override
    public String label() {
        return "Full load";
    }

    @Override
    public Reads next(SourceSession source, Query selected, String state) {
        return new Reads(Condition.ALWAYS, "", true);
    }
}
