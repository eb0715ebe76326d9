package org.spile.deltas;

import org.spile.api.delta.Delta;
import org.spile.api.delta.Reading;
import org.spile.api.delta.Step;

public final class FullDelta implements Delta {
    @Override
    public String id() {
        return FULL;
    }

    @Override
    public String label() {
        return "Full load";
    }

    @Override
    public String description() {
        return "Every request reads all rows of its selection.";
    }

    @Override
    public Step first(Reading reading) {
        return Step.reading(reading.rows(), "");
    }
}
