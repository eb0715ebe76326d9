package org.spile.engine.check;

import java.util.List;
import org.spile.api.Finding;
import org.spile.api.Names;
import org.spile.api.data.Batch;
import org.spile.api.data.BatchReader;
import org.spile.api.data.Kind;
import org.spile.api.data.Shape;
import org.spile.api.data.Type;
import org.spile.api.rule.Rule;
import org.spile.api.source.Input;
import org.spile.api.source.Provider;
import org.spile.api.source.Query;
import org.spile.api.source.SourceSession;
import org.spile.engine.Definitions;
import org.spile.engine.Engine;
import org.spile.engine.edit.Mappings;
import org.spile.model.ExtractorDef;
import org.spile.model.FieldDef;
import org.spile.model.TableDef;

/** Warns of more partitions than a storage is comfortable with. */
public final class PartitionCheck {
    private static final int MOST_COUNTED = 100_000;

    private PartitionCheck() {}

    /** By the values that the source has. */
    public static void count(Engine engine, ExtractorDef extractor, SourceSession source, Findings findings) {
        TableDef table = engine.tableOf(extractor);
        for (FieldDef field : candidates(engine, table)) {
            Mappings.of(extractor, field.getName())
                    .filter(mapping -> !Provider.isQuery(extractor.getObject())
                            && !mapping.getSource().isEmpty()
                            && !mapping.getRule().startsWith(Rule.FUNCTION))
                    .ifPresent(mapping -> {
                        long values = 0;
                        try (BatchReader reader = source.group(
                                Query.of(extractor.getObject(), List.of(new Input.Field(mapping.getSource())))
                                        .first(MOST_COUNTED))) {
                            for (Batch batch = reader.next(); batch != null; batch = reader.next()) {
                                values += batch.size();
                            }
                        }
                        warnIfMany(
                                engine,
                                table,
                                field,
                                values,
                                (values < MOST_COUNTED ? "has " : "has at least ") + Names.count(values, "value")
                                        + " in " + extractor.getObject(),
                                findings);
                    });
        }
    }

    /** By the field's type, for a table that knows no source. */
    static void estimate(Engine engine, TableDef table, Findings findings) {
        for (FieldDef field : candidates(engine, table)) {
            Type type = Definitions.type(field);
            boolean days = type.kind() == Kind.DATE || type.kind() == Kind.DATS;
            // Short codes, such as company codes and years, use few of the values that they could have.
            boolean code = type.shape() == Shape.TEXT && type.length() > 0 && type.length() <= 6;
            long values = days ? 3650 : code ? 0 : MOST_COUNTED;
            warnIfMany(
                    engine,
                    table,
                    field,
                    values,
                    days
                            ? "would have about 3,650 values in ten years"
                            : "is " + type + " and may have " + Names.count(values, "value") + " or more",
                    findings);
        }
    }

    private static List<FieldDef> candidates(Engine engine, TableDef table) {
        boolean limited =
                engine.storageKind(table.getStorage()).comfortablePartitions().isPresent();
        return table.getFields().stream()
                .filter(field -> limited && field.isPartition() && !Definitions.isRequest(field))
                .toList();
    }

    private static void warnIfMany(
            Engine engine, TableDef table, FieldDef field, long values, String evidence, Findings findings) {
        int comfortable =
                engine.storageKind(table.getStorage()).comfortablePartitions().orElseThrow();
        if (values > comfortable) {
            String feature = field.getName() + ".partition";
            findings.warning(
                    "many-partitions",
                    feature,
                    "Partition field " + field.getName() + " " + evidence + ". More than "
                            + Names.count(comfortable, "partition")
                            + " make queries slow and files small. Partition by a coarser field.",
                    new Finding.Fix("Do not partition by " + field.getName(), feature, "false"));
        }
    }
}
