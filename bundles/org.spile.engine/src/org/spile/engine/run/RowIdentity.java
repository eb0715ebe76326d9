package org.spile.engine.run;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.spile.api.Names;
import org.spile.api.data.Batch;
import org.spile.api.data.Column;
import org.spile.api.data.ColumnVector;
import org.spile.api.data.Kind;
import org.spile.api.data.Shape;
import org.spile.api.data.Values;
import org.spile.api.delta.Delta;
import org.spile.api.rule.Rule;
import org.spile.api.source.ActivationLog;
import org.spile.api.storage.TableSpec;
import org.spile.model.MappingDef;

/** Says which of a table's fields tell its rows apart, and which are compared with the source. For rows of either side. */
public final class RowIdentity {
    private final TableSpec table;
    private final List<Column> key;
    private final List<Column> content;
    private final String blanked;
    private final List<Column> figures;
    private final Optional<String> recordMode;
    private final boolean addsUp;

    public RowIdentity(Hold hold) {
        table = hold.plan().table();
        blanked = hold.target().blankedCharacters();
        List<MappingDef> mappings = hold.extractor().getMappings();
        Set<String> ofTheChange = mappings.stream()
                .filter(mapping -> hold.engine()
                        .registry()
                        .get(Rule.class, mapping.getRule())
                        .describesTheChange())
                .map(mapping -> Names.upper(mapping.getTarget()))
                .collect(Collectors.toSet());
        recordMode = mappings.stream()
                .filter(mapping -> hold.delta().has(Delta.Trait.IMAGES)
                        && mapping.getSource().equals(ActivationLog.RECORD_MODE))
                .map(MappingDef::getTarget)
                .findFirst();
        List<Column> compared = table.columns().stream()
                .filter(column -> !column.name().equals(TableSpec.REQUEST)
                        && !ofTheChange.contains(Names.upper(column.name()))
                        && !recordMode.equals(Optional.of(column.name())))
                .toList();
        addsUp = hold.delta().has(Delta.Trait.ADDS_UP)
                        && hold.setting().object().key().isEmpty()
                || hold.delta().has(Delta.Trait.IMAGES)
                        && !table.isUpdating()
                        && mappings.stream()
                                .noneMatch(mapping -> mapping.getRule().equals(Rule.UNIQUE_RECORD_MODE));
        Predicate<Column> isFigure = column -> addsUp
                && !column.key()
                && (column.type().shape().isExactNumber() || column.type().shape() == Shape.DOUBLE);
        content = compared.stream().filter(isFigure.negate()).toList();
        // Sums of floating point numbers depend on their order.
        figures = compared.stream()
                .filter(isFigure)
                .filter(column -> column.type().shape() != Shape.DOUBLE)
                .toList();
        List<Column> sourceKey = hold.setting().object().key();
        key = table.isUpdating() || sourceKey.isEmpty()
                ? content.stream().filter(Column::key).toList()
                : filledBy(sourceKey, mappings);
    }

    /** Without one, a row is known by all its values. */
    public boolean hasKey() {
        return !key.isEmpty();
    }

    public List<Column> key() {
        return hasKey() ? key : content;
    }

    public List<ColumnVector> keyOf(Batch rows) {
        return asStored(key(), rows);
    }

    public List<ColumnVector> contentOf(Batch rows) {
        return asStored(content, rows);
    }

    /** Whether only the sums of rows with equal content count, as in an InfoCube or among a DSO's images. */
    public boolean addsUp() {
        return addsUp;
    }

    /** What is summed, and so is not part of the content. */
    public List<ColumnVector> figuresOf(Batch rows) {
        return asStored(figures, rows);
    }

    /** The position of the field that holds an image's record mode. */
    public Optional<Integer> recordMode() {
        return recordMode.map(table::indexOf);
    }

    /** None unless the whole key is there. */
    private List<Column> filledBy(List<Column> sourceKey, List<MappingDef> mappings) {
        Set<String> names = new HashSet<>();
        for (Column column : sourceKey) {
            Optional<MappingDef> mapping = mappings.stream()
                    .filter(each -> each.getSource().equalsIgnoreCase(column.name()))
                    .min(Comparator.comparing(each -> !each.getRule().equals(Rule.DIRECT)));
            if (mapping.isEmpty() && column.type().kind() != Kind.CLNT) {
                return List.of();
            }
            mapping.ifPresent(found -> names.add(Names.upper(found.getTarget())));
        }
        return content.stream()
                .filter(column -> names.contains(Names.upper(column.name())))
                .toList();
    }

    private List<ColumnVector> asStored(List<Column> columns, Batch rows) {
        List<String> names = Column.names(table.columns());
        return columns.stream()
                .map(column -> rows.column(names.indexOf(column.name())))
                .map(values -> blanked.isEmpty() || values.type().shape() != Shape.TEXT ? values : blank(values))
                .toList();
    }

    private ColumnVector blank(ColumnVector texts) {
        ColumnVector stored = ColumnVector.of(texts.type());
        String spaces = " ".repeat(blanked.length());
        for (int row = 0; row < texts.size(); row++) {
            Values.add(stored, StringUtils.replaceChars(Values.text(texts, row), blanked, spaces));
        }
        return stored;
    }
}
