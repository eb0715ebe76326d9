package org.spile.sap.bw;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.ObjectUtils;
import org.spile.api.data.Column;
import org.spile.api.data.Type;
import org.spile.api.source.ActivationLog;
import org.spile.api.source.Condition;
import org.spile.api.source.SourceObject;
import org.spile.jdbc.Derivation;
import org.spile.jdbc.Relation;

/**
 * A DSO's change log.
 *
 * @param request the table's field that names the activation
 * @param registry makes a relation known to the session
 */
record ChangeLogTable(
        Metadata metadata,
        SourceObject dso,
        Relation table,
        String request,
        Supplier<List<ChangeLogTable.Step>> steps,
        Consumer<Relation> registry)
        implements ActivationLog {
    /** A row of BW's administration. An activation of several loads has one for each. */
    record Step(String activation, String time, boolean finished, boolean empty) {}

    @Override
    public List<Entry> activations() {
        metadata.database().endSnapshot();
        return steps.get().stream()
                .collect(Collectors.toMap(
                        Step::activation,
                        step -> new Entry(step.activation(), step.time(), step.finished()),
                        (one, other) -> new Entry(
                                one.id(),
                                ObjectUtils.max(one.time(), other.time()),
                                one.finished() && other.finished())))
                .values()
                .stream()
                .sorted(Comparator.comparing(Entry::time).thenComparing(Entry::id))
                .toList();
    }

    @Override
    public Set<String> intact(List<String> ids) {
        metadata.database().endSnapshot();
        return Stream.concat(
                        metadata.values(table, request, new Condition.In(request, ids)).stream(),
                        steps.get().stream().filter(Step::empty).map(Step::activation))
                .filter(new HashSet<>(ids)::contains)
                .collect(Collectors.toSet());
    }

    @Override
    public String images(List<String> ids, List<String> leftOut) {
        boolean hasModes = table.object().find(RECORD_MODE).isPresent();
        var images = new Derivation(metadata.database(), metadata.having(table, Column.names(dso.columns())))
                .keep(dso.columns());
        if (hasModes) {
            images.add(Column.of(MODE, Type.text(1)), images.base(), RECORD_MODE);
        }
        List<String> within = List.of("DATAPAKID", "RECORD");
        images.addNumber(AGE, Column.names(dso.key()), request, ids, within, true);
        images.addNumber(ORDER, List.of(), request, ids, within, false);
        Relation relation = images.where(Condition.all(
                        new Condition.In(request, ids),
                        hasModes ? new Condition.In(RECORD_MODE, leftOut).negate() : Condition.ALWAYS))
                .build(dso.name() + " (change log)");
        registry.accept(relation);
        return relation.object().name();
    }
}
