package org.spile.api.storage;

import java.io.Serializable;
import java.util.List;
import org.spile.api.Option;
import org.spile.api.Options;
import org.spile.api.data.Batch;
import org.spile.api.data.BytesVector;
import org.spile.api.data.Column;
import org.spile.api.data.ColumnVector;

/**
 * A table as a storage sees it.
 *
 * @param columns with {@link #REQUEST} among them
 * @param partitioning names of columns, outermost first
 */
public record TableSpec(String name, List<Column> columns, List<String> partitioning, Options options)
        implements Serializable {
    public static final String REQUEST = "GLREQUEST";
    public static final String DELETION_FLAG = "GLDELFLAG";

    /** The values of {@link #DELETION_FLAG} that remove a row: a delta's, and SAP's own. */
    public static final List<String> DELETED = List.of("D", "X");

    public static final Option ENABLE_UPDATE = Option.flag("enable-update", "Enable update")
            .help("Keep one current row for each key, and remove rows whose GLDELFLAG is D or X");
    public static final Option KEEP_REQUESTS = Option.flag("keep-requests", "Keep earlier requests")
            .help("A full load is added to the earlier ones instead of replacing them");

    /** The options that a table has on every storage. */
    public static final List<Option> OPTIONS = List.of(ENABLE_UPDATE, KEEP_REQUESTS);

    /** A request's number as {@link #REQUEST} holds it. */
    public static String requestId(long number) {
        String digits = Long.toString(number);
        return "0".repeat(10 - digits.length()) + digits;
    }

    public int indexOf(String column) {
        return Column.names(columns).indexOf(column);
    }

    public List<Column> key() {
        return columns.stream().filter(Column::key).toList();
    }

    /** Of a batch that has all the table's columns. */
    public List<ColumnVector> keyOf(Batch rows) {
        return key().stream().map(column -> rows.column(indexOf(column.name()))).toList();
    }

    /** Whether a row of such a batch says that its key is gone. */
    public boolean isFlagged(Batch rows, int flagColumn, int row) {
        return flagColumn >= 0
                && rows.column(flagColumn) instanceof BytesVector flags
                && flags.length(row) == 1
                && DELETED.contains(flags.string(row));
    }

    public boolean isUpdating() {
        return options.flag(ENABLE_UPDATE);
    }

    public boolean hasDeletionFlag() {
        return indexOf(DELETION_FLAG) >= 0;
    }

    public TableSpec named(String other) {
        return new TableSpec(other, columns, partitioning, options);
    }

    public TableSpec with(Option option, String value) {
        return new TableSpec(name, columns, partitioning, options.with(option, value));
    }
}
