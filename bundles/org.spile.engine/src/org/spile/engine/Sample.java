package org.spile.engine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.spile.api.Context;
import org.spile.api.data.Batch;
import org.spile.api.data.Column;
import org.spile.api.data.ColumnVector;
import org.spile.api.data.Values;
import org.spile.api.delta.Gate;
import org.spile.engine.edit.Mappings;
import org.spile.model.ExtractorDef;
import org.spile.runtime.Flow;
import org.spile.runtime.Pipeline;

/** Collects the rows of a test extraction, before and after the rules. */
final class Sample {
    /** A scratch table's first request. */
    private static final long REQUEST = 1;

    private final Flow flow;
    private final Pipeline pipeline;
    private final List<Preview.Field> fields = new ArrayList<>();
    private final List<List<Preview.Cell>> rows = new ArrayList<>();
    private final List<String> unfit = new ArrayList<>();
    private final Map<String, String> problemsInBatch = new HashMap<>();
    private final Batch result;
    private int skipped;

    Sample(ExtractorDef extractor, Flow flow, Context context) {
        this.flow = flow;
        result = Batch.of(Column.types(flow.target()));
        pipeline = new Pipeline(flow, REQUEST, Gate.OPEN, context, value -> {
            unfit.add(value.describe());
            problemsInBatch.put(
                    value.misfit().row() + value.field(),
                    Values.quote(value.misfit().value()) + " " + value.misfit().reason());
        });
        for (Column column : flow.target()) {
            Mappings.of(extractor, column.name())
                    .ifPresent(mapping ->
                            fields.add(new Preview.Field(mapping.getSource(), column.name(), column.type())));
        }
    }

    void add(Batch source) {
        problemsInBatch.clear();
        Batch after = pipeline.apply(source);
        List<String> targets = Column.names(flow.target());
        List<ColumnVector> to = fields.stream()
                .map(field -> after.column(targets.indexOf(field.target())))
                .toList();
        List<Integer> from = fields.stream()
                .map(field -> field.source().isEmpty() ? -1 : flow.slotOf(field.source()))
                .toList();
        skipped += source.size() - after.size();
        for (int row = 0; row < after.size(); row++) {
            result.addRow(after, row);
            int sourceRow = pipeline.sourceRow(row);
            List<Preview.Cell> cells = new ArrayList<>();
            for (int i = 0; i < fields.size(); i++) {
                String value = Values.text(to.get(i), row);
                cells.add(new Preview.Cell(
                        from.get(i) < 0 ? value : Values.text(source.column(from.get(i)), sourceRow),
                        value,
                        problemsInBatch.getOrDefault(sourceRow + fields.get(i).target(), "")));
            }
            rows.add(cells);
        }
    }

    Batch result() {
        return result;
    }

    Preview preview(String scratch) {
        return new Preview(fields, rows, skipped, unfit, scratch);
    }
}
