package org.spile.api.storage;

import java.util.List;
import org.spile.api.source.Selection;

/**
 * The target's record of a committed request.
 *
 * @param variant for people only: a variant is known by its selection
 * @param source the system and client that was read
 * @param replaces the requests that this one retires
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
        List<Long> replaces) {}
