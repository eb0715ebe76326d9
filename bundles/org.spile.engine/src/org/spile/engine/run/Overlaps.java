package org.spile.engine.run;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.spile.api.data.BatchReader;
import org.spile.api.source.Condition;
import org.spile.api.source.Provider;
import org.spile.api.source.Query;
import org.spile.api.source.Selection;
import org.spile.api.source.SourceObject;
import org.spile.api.source.SourceSession;

/** Finds out whether the source has rows that match two selections. Of a generated set, it mostly knows without asking. */
final class Overlaps {
    private final Query allRows;
    private final SourceObject object;
    private final Set<Selection> apart = new HashSet<>();
    private final Map<Selection, Optional<Slice>> slices = new ConcurrentHashMap<>();

    /** @param variants the selections of all the extractor's variants */
    Overlaps(Query query, List<Selection> variants, SourceSession source) {
        allRows = probe(query);
        object = source.describe(query.object());
        List<Selection> chain = Slice.chain(variants);
        if (chain.stream()
                .flatMap(selection -> Slice.of(selection).stream())
                .allMatch(slice -> isAscending(slice, source))) {
            apart.addAll(chain);
        }
    }

    /**
     * Those of the others that share rows with the selection. They are looked for as the stream is read.
     *
     * @param rows those of the selection that matter
     */
    Stream<Selection> with(Selection selection, Query rows, List<Selection> others, SourceSession source) {
        // A query's rows do not say which values of its variables they are for.
        if (Provider.isQuery(object.name())) {
            return others.stream().filter(other -> !selection.isKnownApartFrom(other));
        }
        boolean inChain = apart.contains(selection);
        List<Selection> suspects = others.stream()
                .filter(other -> other.equals(selection)
                        || !(inChain && apart.contains(other)) && !areKnownApart(selection, other))
                .toList();
        // One query clears them all, as it nearly always does.
        if (suspects.isEmpty() || !hasRows(rows, suspects, source)) {
            return Stream.empty();
        }
        return suspects.stream().filter(other -> suspects.size() == 1 || hasRows(rows, List.of(other), source));
    }

    /** If no row passes a slice's end without passing its start, each row is in one slice of the chain. */
    private boolean isAscending(Slice slice, SourceSession source) {
        if (slice.from().isEmpty()
                || slice.before().isEmpty()
                || Slice.isKnownAscending(
                        slice.from().get(),
                        slice.before().get(),
                        object.column(slice.field()).type())) {
            return true;
        }
        return source.count(allRows.and(new Condition.Compare(
                                slice.field(),
                                Condition.Operator.GE,
                                slice.before().get()))
                        .and(new Condition.Compare(
                                        slice.field(),
                                        Condition.Operator.GE,
                                        slice.from().get())
                                .negate()))
                == 0;
    }

    private boolean areKnownApart(Selection one, Selection other) {
        return slices.computeIfAbsent(one, Slice::of)
                .flatMap(a -> slices.computeIfAbsent(other, Slice::of)
                        .flatMap(b -> object.find(a.field())
                                .map(field ->
                                        a.isKnownToPrecede(b, field.type()) || b.isKnownToPrecede(a, field.type()))))
                .orElse(false);
    }

    private static Query probe(Query rows) {
        return rows.selecting(rows.columns().subList(0, 1)).first(1);
    }

    private static boolean hasRows(Query rows, List<Selection> anyOf, SourceSession source) {
        Condition others =
                new Condition.Any(anyOf.stream().map(Selection::condition).toList());
        try (BatchReader reader = source.read(probe(rows).and(others))) {
            return reader.next() != null;
        }
    }
}
