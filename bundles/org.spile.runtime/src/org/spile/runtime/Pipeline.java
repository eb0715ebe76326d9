package org.spile.runtime;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.eclipse.jdt.annotation.Nullable;
import org.spile.api.Registry;
import org.spile.api.SpileException;
import org.spile.api.data.Batch;
import org.spile.api.data.Column;
import org.spile.api.data.ColumnVector;
import org.spile.api.data.Conversion;
import org.spile.api.data.Misfit;
import org.spile.api.data.Type;
import org.spile.api.data.Values;
import org.spile.api.rule.Rule;
import org.spile.api.source.Input;
import org.spile.api.storage.TableSpec;

/** Applies a {@link Flow} to batches, for one thread. */
public final class Pipeline {
    private record Stage(Flow.Step step, Rule.Transform transform, Conversion conversion) {}

    private final Flow flow;
    private final List<CachedLookup> lookups;
    private final Map<String, Stage> stages = new HashMap<>();
    private final Map<String, ColumnVector> fillers = new HashMap<>();
    private final String request;
    private final Consumer<Unfit> onUnfit;

    /** @param onUnfit may throw; if it returns, the value is NULL */
    public Pipeline(Flow flow, long request, Registry registry, Consumer<Unfit> onUnfit) {
        this.flow = flow;
        this.request = TableSpec.requestId(request);
        this.onUnfit = onUnfit;
        lookups = flow.derived().stream().map(CachedLookup::new).toList();
        List<String> fields = Column.names(flow.target());
        for (Flow.Step step : flow.steps()) {
            Rule.Transform transform = registry.get(Rule.class, step.rule())
                    .open(
                            step.options(),
                            step.slots().stream().map(flow::typeOf).toList(),
                            step.result());
            Type type = flow.target().get(fields.indexOf(step.field())).type();
            stages.put(step.field(), new Stage(step, transform, new Conversion(step.result(), type)));
        }
    }

    /** The result is valid until the next call. */
    public Batch apply(Batch source) {
        for (int i = 0; i < flow.queryTypes().size(); i++) {
            if (!source.column(i).type().equals(flow.queryTypes().get(i))) {
                throw SpileException.failed(
                        "The structure of " + flow.query().object() + " changed during the run. Run it again.");
            }
        }
        List<ColumnVector> slots = new ArrayList<>(source.columns());
        for (CachedLookup lookup : lookups) {
            slots.add(lookup.apply(slots, source.size()));
        }
        List<ColumnVector> result = new ArrayList<>();
        for (Column column : flow.target()) {
            @Nullable Stage stage = stages.get(column.name());
            result.add(stage == null ? filler(column, source.size()) : run(stage, slots, source));
        }
        return new Batch(result);
    }

    public String keyOf(Batch source, int row) {
        return flow.key().stream()
                .map(slot -> ((Input.Field) flow.query().columns().get(slot)).name() + "="
                        + Values.quote(Values.text(source.column(slot), row)))
                .collect(Collectors.joining(", "));
    }

    private ColumnVector run(Stage stage, List<ColumnVector> slots, Batch source) {
        List<ColumnVector> inputs = new ArrayList<>();
        stage.step().slots().forEach(slot -> inputs.add(slots.get(slot)));
        ColumnVector transformed = stage.transform().apply(inputs);
        for (ColumnVector input : inputs) {
            // To a rule an unreadable value looks like NULL. One that is passed on is judged after its conversion.
            if (input != transformed) {
                report(input, stage.step(), source);
            }
        }
        ColumnVector converted = stage.conversion().apply(transformed);
        report(converted, stage.step(), source);
        return converted;
    }

    private void report(ColumnVector vector, Flow.Step step, Batch source) {
        for (Misfit misfit : vector.misfits()) {
            onUnfit.accept(new Unfit(keyOf(source, misfit.row()), step.field(), misfit, step.nullIfUnfit()));
        }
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
