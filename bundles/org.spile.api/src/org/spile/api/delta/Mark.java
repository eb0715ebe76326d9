package org.spile.api.delta;

import java.util.List;
import java.util.function.Consumer;
import org.spile.api.SpileException;
import org.spile.api.data.Fingerprints;
import org.spile.api.source.Selection;

/**
 * Where a selection's delta stands.
 *
 * @param memory adds what was committed with the state to the fingerprints that it is given
 */
public record Mark(Selection selection, String state, Consumer<Fingerprints> memory) {
    /** For a delta that can take over only from slices that all stand at the same place. */
    public static Mark common(List<Mark> marks) {
        if (marks.stream().map(Mark::state).distinct().count() > 1) {
            throw SpileException.failed(
                    "The generated variants stand at different requests. Run them all once more, and then hand over.");
        }
        return marks.get(0);
    }

    /** The caller closes it. */
    public static Fingerprints recall(List<Mark> marks) {
        var all = new Fingerprints();
        marks.forEach(mark -> mark.memory().accept(all));
        return all;
    }
}
