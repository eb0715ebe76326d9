package org.spile.api.delta;

import java.util.List;
import java.util.function.Consumer;
import org.spile.api.data.Fingerprints;
import org.spile.api.source.Selection;

/**
 * Where a selection's delta stands.
 *
 * @param memory adds what was committed with the state to the fingerprints that it is given
 */
public record Mark(Selection selection, String state, Consumer<Fingerprints> memory) {
    /** The caller closes it. */
    public static Fingerprints recall(List<Mark> marks) {
        var all = new Fingerprints();
        marks.forEach(mark -> mark.memory().accept(all));
        return all;
    }
}
