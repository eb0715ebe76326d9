package org.spile.engine;

import java.util.List;
import java.util.Objects;
import org.eclipse.jdt.annotation.Nullable;
import org.spile.api.Names;
import org.spile.api.data.Type;

/**
 * The first rows of an extraction, source beside result.
 *
 * @param unfit what would stop a request, or become NULL in it
 * @param scratch what came of writing the rows to a storage and reading them back; empty if that was not asked for
 */
public record Preview(List<Field> fields, List<List<Cell>> rows, int skipped, List<String> unfit, String scratch) {
    public String summary() {
        if (rows.isEmpty() && skipped == 0) {
            return "No rows match.";
        }
        return "The first " + Names.count(rows.size() + skipped, "row")
                + (skipped == 0 ? "." : ", of which routines skip " + Amounts.number(skipped) + ".");
    }

    public record Field(String source, String target, Type type) {}

    /** @param problem why the value does not fit, or empty */
    public record Cell(@Nullable String source, @Nullable String result, String problem) {
        public boolean isChanged() {
            return !Objects.equals(source, result);
        }
    }
}
