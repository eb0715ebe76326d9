package org.spile.runtime;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.eclipse.jdt.annotation.Nullable;
import org.spile.api.Context;
import org.spile.api.SpileException;
import org.spile.api.data.Batch;
import org.spile.api.data.CachedLookup;
import org.spile.api.data.Column;
import org.spile.api.data.ColumnVector;
import org.spile.api.data.Conversion;
import org.spile.api.data.Misfit;
import org.spile.api.data.PackedRows;
import org.spile.api.data.Type;
import org.spile.api.data.Values;
import org.spile.api.delta.Changes;
import org.spile.api.delta.Gate;
import org.spile.api.rule.Recipe;
import org.spile.api.rule.Transform;
import org.spile.api.source.Input;
import org.spile.api.storage.TableSpec;

/** Applies a {@link Flow} to batches, for one thread. */
public final class Pipeline {
    private record Stage(Flow.Step step, Transform transform, Conversion conversion) {}

    private record Pending(Flow.Step step, Misfit misfit) {}

    private final Flow flow;
    private final List<CachedLookup> lookups;
    private final Map<String, Stage> stages = new HashMap<>();
    private final Map<String, ColumnVector> fillers = new HashMap<>();
    private final String request;
    private final Consumer<Unfit> onUnfit;
    private final Gate gate;
    private final Changes changes = new Changes();
    private final BitSet dropped = new BitSet();
    private final List<Pending> pending = new ArrayList<>();
    private final Batch kept;

    /** @param onUnfit hears only of rows that no rule skips. It may throw; if it returns, the value is NULL */
    public Pipeline(Flow flow, long request, Gate gate, Context context, Consumer<Unfit> onUnfit) {
        this.flow = flow;
        this.gate = gate;
        this.request = TableSpec.requestId(request);
        this.onUnfit = onUnfit;
        kept = Batch.of(Column.types(flow.target()));
        lookups = flow.derived().stream()
                .map(table -> new CachedLookup(table.rows().unpack()))
                .toList();
        List<String> fields = Column.names(flow.target());
        for (Flow.Step step : flow.steps()) {
            Transform transform = step.recipe()
                    .open(new Recipe.Supplies(
                            step.slots().stream().map(flow::typeOf).toList(),
                            step.tables().stream().map(PackedRows::unpack).toList(),
                            changes,
                            context));
            Type type = flow.target().get(fields.indexOf(step.field())).type();
            stages.put(step.field(), new Stage(step, transform, new Conversion(step.result(), type)));
        }
    }

    /** The result may have fewer rows, or none. It is valid until the next call. */
    public Batch apply(Batch source) {
        for (int i = 0; i < flow.queryTypes().size(); i++) {
            if (!source.column(i).type().equals(flow.queryTypes().get(i))) {
                throw SpileException.failed(
                        "The structure of " + flow.query().object() + " changed during the run. Run it again.");
            }
        }
        changes.clear();
        pending.clear();
        gate.inspect(source, changes);
        List<ColumnVector> slots =
                new ArrayList<>(source.columns().subList(0, flow.queryTypes().size()));
        for (int i = 0; i < lookups.size(); i++) {
            List<ColumnVector> key =
                    flow.derived().get(i).keySlots().stream().map(slots::get).toList();
            slots.add(lookups.get(i).apply(key, source.size()));
        }
        List<ColumnVector> result = new ArrayList<>();
        for (Column column : flow.target()) {
            @Nullable Stage stage = stages.get(column.name());
            result.add(stage == null ? filler(column, source.size()) : run(stage, slots));
        }
        // A deleted row has only its key, which is no ground for keeping the delete from the target.
        changes.deleted.stream().filter(row -> !changes.superseded.get(row)).forEach(changes.skipped::clear);
        gate.sift(new Batch(result), changes);
        dropped.clear();
        dropped.or(changes.leftOut);
        dropped.or(changes.skipped);
        reportUnfit(source);
        gate.passed(source, changes);
        return dropped.isEmpty() ? new Batch(result) : withoutDropped(result, source.size());
    }

    /** How many rows of the last source batch count as not read. */
    public int leftOut() {
        return changes.leftOut.cardinality();
    }

    private void reportUnfit(Batch source) {
        for (Pending each : pending) {
            Misfit misfit = each.misfit();
            if (!dropped.get(misfit.row())
                    && (!changes.deleted.get(misfit.row())
                            || flow.target().stream()
                                    .anyMatch(column -> column.key()
                                            && column.name().equals(each.step().field())))) {
                onUnfit.accept(new Unfit(
                        keyOf(source, misfit.row()),
                        each.step().field(),
                        misfit,
                        each.step().nullIfUnfit() && misfit.cause() != Misfit.Cause.ROUTINE));
            }
        }
    }

    /** Which row of the last source batch has become this row of the result. */
    public int sourceRow(int resultRow) {
        int row = dropped.nextClearBit(0);
        for (int i = 0; i < resultRow; i++) {
            row = dropped.nextClearBit(row + 1);
        }
        return row;
    }

    public String keyOf(Batch source, int row) {
        return flow.key().stream()
                .map(slot -> ((Input.Field) flow.query().columns().get(slot)).name() + "="
                        + Values.quote(Values.text(source.column(slot), row)))
                .collect(Collectors.joining(", "));
    }

    private ColumnVector run(Stage stage, List<ColumnVector> slots) {
        List<ColumnVector> inputs = new ArrayList<>();
        stage.step().slots().forEach(slot -> inputs.add(slots.get(slot)));
        ColumnVector transformed = stage.transform().apply(inputs);
        ColumnVector converted = transformed == inputs.get(0)
                ? stage.conversion().applyToStored(transformed)
                : stage.conversion().apply(transformed);
        Map<Integer, Misfit> byRow = new TreeMap<>();
        // To a rule an unreadable value looks like NULL. One that is passed on is judged after its conversion.
        for (ColumnVector input : inputs) {
            if (input != transformed) {
                input.misfits().forEach(misfit -> byRow.putIfAbsent(misfit.row(), misfit));
            }
        }
        converted.misfits().forEach(misfit -> byRow.putIfAbsent(misfit.row(), misfit));
        byRow.values().forEach(misfit -> pending.add(new Pending(stage.step(), misfit)));
        return converted;
    }

    private Batch withoutDropped(List<ColumnVector> result, int rows) {
        kept.clear();
        for (int from = dropped.nextClearBit(0); from < rows; ) {
            int next = dropped.nextSetBit(from);
            int to = next < 0 ? rows : next;
            for (int i = 0; i < result.size(); i++) {
                kept.column(i).addRange(result.get(i), from, to);
            }
            from = dropped.nextClearBit(to);
        }
        return kept;
    }

    /** The request's number, or NULL for a field that nothing is mapped to. */
    private ColumnVector filler(Column column, int rows) {
        ColumnVector vector = fillers.computeIfAbsent(column.name(), name -> ColumnVector.of(column.type()));
        if (vector.size() > rows) {
            vector.clear();
        }
        while (vector.size() < rows) {
            Values.add(vector, column.name().equals(TableSpec.REQUEST) ? request : null);
        }
        return vector;
    }
}
