package org.spile.api.storage;

import java.util.List;
import org.spile.api.Names;
import org.spile.api.SpileException;

/**
 * What activating a table would do.
 *
 * @param steps DDL statements, or the file layout
 * @param losses why the delivered data would have to go; empty if it can stay
 * @param rows how many rows have been delivered
 */
public record Activation(List<String> steps, List<String> losses, long rows) {
    public void requireLossless(String table) {
        if (!losses.isEmpty()) {
            throw SpileException.invalid("Table " + table + " holds " + Names.count(rows, "row")
                    + " that would not survive this change: " + String.join("; ", losses)
                    + ". Undo the change, or activate with --recreate to delete them.");
        }
    }
}
