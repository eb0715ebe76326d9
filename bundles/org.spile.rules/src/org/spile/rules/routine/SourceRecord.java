package org.spile.rules.routine;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.jdt.annotation.Nullable;
import org.spile.api.Names;
import org.spile.api.data.ColumnVector;
import org.spile.api.data.Values;
import org.spile.api.delta.Changes;

/** The source's row as it is stored, as a routine sees it. Each method gives null for NULL. */
public final class SourceRecord {
    private final Map<String, Integer> positions = new HashMap<>();
    private List<ColumnVector> vectors = List.of();
    private int row;
    private final Changes changes;

    /** @param first the position of the first field's vector */
    SourceRecord(List<String> fields, int first, Changes changes) {
        this.changes = changes;
        for (int i = 0; i < fields.size(); i++) {
            positions.put(fields.get(i), first + i);
            positions.putIfAbsent(Names.upper(fields.get(i)), first + i);
        }
    }

    void moveTo(List<ColumnVector> batch, int position) {
        vectors = batch;
        row = position;
    }

    /** False if the request has a later image of the same key from a DSO's change log. */
    public boolean isLastImage() {
        return !changes.superseded.get(row);
    }

    public @Nullable Object get(String field) {
        int position = positions.getOrDefault(field, -1);
        if (position < 0) {
            position = positions.getOrDefault(Names.upper(field), -1);
        }
        if (position < 0) {
            throw new IllegalArgumentException("the record has no field " + field);
        }
        return Values.get(vectors.get(position), row);
    }

    public @Nullable String text(String field) {
        Object value = get(field);
        return value == null ? null : value instanceof String text ? text : Values.text(value);
    }

    public @Nullable BigDecimal decimal(String field) {
        Object value = get(field);
        return value == null
                ? null
                : value instanceof BigDecimal exact
                        ? exact
                        : new BigDecimal(Values.text(value).strip());
    }

    /** Also null for SAP's empty date. */
    public @Nullable LocalDate date(String field) {
        String text = Objects.toString(text(field), "").strip();
        if (text.isEmpty() || text.equals("00000000")) {
            return null;
        }
        return LocalDate.parse(
                text, text.contains("-") ? DateTimeFormatter.ISO_LOCAL_DATE : DateTimeFormatter.BASIC_ISO_DATE);
    }
}
