package org.spile.engine;

import java.util.List;
import org.spile.api.Cancellation;
import org.spile.api.Names;
import org.spile.api.data.BatchReader;
import org.spile.api.data.Column;
import org.spile.api.data.Shape;
import org.spile.api.source.Catalog;
import org.spile.api.source.Condition;
import org.spile.api.source.Input;
import org.spile.api.source.Query;
import org.spile.api.source.SourceSession;
import org.spile.engine.edit.Variants;
import org.spile.model.ExtractorDef;
import org.spile.model.VariantDef;

/** Asks a source how many rows there are. */
public final class RowCounts {
    private static final int MOST_VALUES = 500;

    private RowCounts() {}

    public static long matching(Engine engine, VariantDef variant, Cancellation cancellation) {
        ExtractorDef extractor = engine.extractor(variant.getExtractor());
        Query query = Query.of(extractor.getObject(), List.of())
                .and(Variants.selection(extractor, variant).condition());
        try (SourceSession source = engine.openSource(extractor.getSource(), cancellation)) {
            return source.count(query);
        }
    }

    /** A field's first distinct values, each described by its number of rows. */
    public static List<Catalog.Entry> values(
            SourceSession source, ExtractorDef extractor, String field, String pattern) {
        Column column = source.describe(extractor.getObject()).column(field);
        Query query =
                Query.of(extractor.getObject(), Input.fields(List.of(column))).first(MOST_VALUES);
        if (!pattern.isBlank()) {
            query = query.and(
                    column.type().shape() == Shape.TEXT
                            ? new Condition.Contains(field, pattern)
                            : new Condition.Compare(field, Condition.Operator.GE, pattern));
        }
        try (BatchReader reader = source.group(query)) {
            return reader.rows(MOST_VALUES).stream()
                    .filter(row -> row.get(0) != null)
                    .map(row -> new Catalog.Entry(
                            String.valueOf(row.get(0)), Names.count(Long.parseLong(row.get(1)), "row")))
                    .toList();
        }
    }
}
