package org.spile.api.storage;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.spile.api.Options;
import org.spile.api.data.Column;

/**
 * A table as a storage sees it.
 *
 * @param columns with {@link #REQUEST} among them
 * @param partitioning names of columns, outermost first
 */
public record TableSpec(String name, List<Column> columns, List<String> partitioning, Options options)
        implements Serializable {
    public static final String REQUEST = "GLREQUEST";

    /** A request's number as {@link #REQUEST} holds it. */
    public static String requestId(long number) {
        String digits = Long.toString(number);
        return "0".repeat(10 - digits.length()) + digits;
    }

    public int indexOf(String column) {
        return Column.names(columns).indexOf(column);
    }

    /** Why data that was written as {@code earlier} could not be read as this table; empty if it could. */
    public List<String> lossesSince(TableSpec earlier) {
        List<String> losses = new ArrayList<>();
        for (Column old : earlier.columns) {
            int index = indexOf(old.name());
            if (index < 0) {
                losses.add("field " + old.name() + " is gone");
            } else if (!columns.get(index).type().widens(old.type())) {
                losses.add("field " + old.name() + " changes from " + old.type() + " to "
                        + columns.get(index).type());
            }
        }
        if (!partitioning.equals(earlier.partitioning)) {
            losses.add("the partitioning changes from " + earlier.partitioning + " to " + partitioning);
        }
        return losses;
    }
}
