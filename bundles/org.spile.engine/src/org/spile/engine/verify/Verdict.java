package org.spile.engine.verify;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.spile.api.Names;
import org.spile.engine.journal.Request;

/**
 * What a comparison found.
 *
 * @param archived rows that only the target has, and is meant to keep
 * @param repairs the requests that mended it
 * @param removed the rows that the repair took out
 * @param agrees whether no difference is left
 */
public record Verdict(
        long sourceRows,
        long targetRows,
        Keys missing,
        Keys extra,
        Keys changed,
        long archived,
        List<Request> repairs,
        long removed,
        boolean agrees) {
    /** @param first some of them, as text */
    public record Keys(long count, List<String> first) {}

    public String summary() {
        return "The source has " + Names.count(sourceRows, "row") + ", and the target "
                + Names.count(targetRows, "current row") + "."
                + (missing.count + extra.count + changed.count > 0 ? "" : " They agree.")
                + (archived > 0
                        ? " The target keeps " + Names.count(archived, "row") + " that the source has deleted."
                        : "");
    }

    /** Empty if nothing differed. */
    public String differences() {
        return Stream.of(
                        list("Missing in the target", missing),
                        list("Extra in the target", extra),
                        list("Changed", changed))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("\n\n"));
    }

    /** Empty if nothing was mended. */
    public String mending() {
        return Stream.concat(
                        repairs.stream()
                                .filter(request -> request.counts().written() > 0)
                                .map(request -> "Request " + request.numberText() + " delivered "
                                        + Names.count(request.counts().written(), "row") + "."),
                        Stream.of("Removed " + Names.count(removed, "row") + ".")
                                .filter(any -> removed > 0))
                .collect(Collectors.joining(" "));
    }

    private static String list(String heading, Keys keys) {
        long others = keys.count - keys.first.size();
        return keys.count == 0
                ? ""
                : heading + ": " + Names.count(keys.count, "key")
                        + keys.first.stream().map(key -> "\n  " + key).collect(Collectors.joining())
                        + (others > 0 && others < keys.count ? "\n  and " + Names.count(others, "other") : "");
    }
}
