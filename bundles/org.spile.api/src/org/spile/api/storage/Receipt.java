package org.spile.api.storage;

import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.spile.api.delta.Delta;
import org.spile.api.source.Selection;

/**
 * The target's record of a committed request.
 *
 * @param variant for people only: a variant is known by its selection
 * @param source the system and client that was read
 * @param replaces the requests that this one retires
 * @param remembered how many entries the delta's memory has, which lies beside the receipt
 * @param takesOver the selections whose earlier requests count as this one's from now on
 * @param repairs whether it only mends what a comparison found
 */
public record Receipt(
        long request,
        String committedAt,
        String source,
        String object,
        String variant,
        Selection selection,
        String delta,
        String deltaState,
        long rowsRead,
        long rowsWritten,
        List<Long> replaces,
        long remembered,
        List<Selection> takesOver,
        boolean repairs) {
    public Receipt {
        // The receipts of full loads may lack it.
        takesOver = Objects.requireNonNullElse(takesOver, List.of());
    }

    /** Of a first full load. */
    public static Receipt of(long request, String source, String object, long rows) {
        return new Receipt(
                request,
                Instant.now().toString(),
                source,
                object,
                "ALL",
                Selection.ALL,
                Delta.FULL,
                "",
                rows,
                rows,
                List.of(),
                0,
                List.of(),
                false);
    }
}
