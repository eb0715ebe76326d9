package org.spile.sap;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.lang3.math.NumberUtils;
import org.eclipse.jdt.annotation.Nullable;
import org.spile.api.data.BatchReader;
import org.spile.api.source.Condition;
import org.spile.api.source.Input;
import org.spile.api.source.Query;
import org.spile.api.source.SourceObject;
import org.spile.api.source.SourceSession;
import org.spile.jdbc.Database;
import org.spile.jdbc.PlainSchema;
import org.spile.jdbc.SqlSession;

/** Reads small results from SAP's own tables, asking only for columns that this release has. */
public final class SystemTables {
    /** A row by column name; blanks are trimmed, and NULL or a missing column is empty. */
    public record Row(Map<String, String> values) {
        public String text(String column) {
            return values.getOrDefault(column, "");
        }

        public int number(String column) {
            return Math.max(0, NumberUtils.toInt(text(column)));
        }
    }

    private final PlainSchema schema;
    private final SourceSession session;
    private final Map<String, Boolean> present = new HashMap<>();

    SystemTables(Database database, PlainSchema schema) {
        this.schema = schema;
        session = new SqlSession(database, schema);
    }

    public boolean hasColumn(String table, String column) {
        return session.describe(table).find(column).isPresent();
    }

    public boolean has(String table) {
        return present.computeIfAbsent(table, schema::has);
    }

    /**
     * The active rows; none if the table does not exist.
     *
     * @param columns those that end in "?" may be missing
     */
    List<Row> read(String table, Condition where, int limit, String... columns) {
        if (!has(table)) {
            return List.of();
        }
        SourceObject object = session.describe(table);
        List<String> names = Arrays.stream(columns)
                .filter(column -> !column.endsWith("?")
                        || object.find(column.replace("?", "")).isPresent())
                .map(column -> column.replace("?", ""))
                .toList();
        if (names.isEmpty()) {
            return List.of();
        }
        Query query = Query.of(table, Input.named(names)).and(where).first(limit);
        if (object.find("AS4LOCAL").isPresent()) {
            query = query.and(Condition.is("AS4LOCAL", "A"));
        }
        List<Row> rows = new ArrayList<>();
        try (BatchReader reader = session.read(limit > 0 ? query.orderedBy(names.subList(0, 1)) : query)) {
            for (List<@Nullable String> values : reader.rows(Integer.MAX_VALUE)) {
                Map<String, String> row = new HashMap<>();
                for (int i = 0; i < names.size(); i++) {
                    row.put(names.get(i), Objects.toString(values.get(i), "").stripTrailing());
                }
                rows.add(new Row(row));
            }
        }
        return rows;
    }

    public List<Row> read(String table, Condition where, String... columns) {
        return read(table, where, 0, columns);
    }
}
