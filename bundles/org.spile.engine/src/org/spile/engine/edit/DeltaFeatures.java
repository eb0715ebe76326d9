package org.spile.engine.edit;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.spile.api.Option;
import org.spile.api.delta.Delta;
import org.spile.api.rule.Rule;
import org.spile.api.storage.TableSpec;
import org.spile.engine.Definitions;
import org.spile.engine.Engine;
import org.spile.model.ExtractorDef;
import org.spile.model.MappingDef;
import org.spile.model.TableDef;

/** An extractor's delta as properties. Choosing a type gives the extractor what that type needs. */
record DeltaFeatures(Engine engine, ExtractorDef extractor) {
    Map<String, Features.Property> properties() {
        Map<String, Features.Property> properties = new LinkedHashMap<>();
        properties.put("delta", new Features.Property(extractor::getDelta, this::choose));
        List<Option> declared = choice().map(choice -> choice.type().options()).orElse(List.of());
        declared.forEach(option -> properties.put(
                option.key(), Features.Property.option(extractor.getDeltaOptions(), option.key(), declared)));
        return properties;
    }

    /** The two halves of "delta", for forms. */
    Optional<Features.Property> part(String feature) {
        return Optional.ofNullable(Map.of(
                        "delta-type",
                                new Features.Property(
                                        () -> DeltaChoice.typeOf(extractor.getDelta()),
                                        type -> choose(join(
                                                type,
                                                takesFields(type) ? DeltaChoice.fieldsOf(extractor.getDelta()) : ""))),
                        "delta-fields",
                                new Features.Property(
                                        () -> DeltaChoice.fieldsOf(extractor.getDelta()),
                                        fields -> extractor.setDelta(
                                                join(DeltaChoice.typeOf(extractor.getDelta()), fields))))
                .get(feature));
    }

    private void choose(String spec) {
        boolean repeated =
                choice().filter(choice -> choice.has(Delta.Trait.REPEATS_KEYS)).isPresent();
        extractor.setDelta(spec);
        choice().ifPresent(choice -> {
            choice.options().values().keySet().stream()
                    .filter(key -> choice.type().options().stream()
                            .noneMatch(option -> option.key().equals(key)))
                    .forEach(extractor.getDeltaOptions()::removeKey);
            Optional.ofNullable(extractor.getOwnTable()).ifPresent(table -> equip(table, choice, repeated));
            Engine.attempt(() -> engine.tableOf(extractor)).ifPresent(table -> mapDeletionFlag(table, choice));
        });
    }

    private void equip(TableDef table, DeltaChoice choice, boolean repeated) {
        if (choice.has(Delta.Trait.SEES_DELETES)) {
            FieldList.addDeletionFlag(table);
        }
        if (!repeated && choice.wouldUpdate(engine, table)) {
            new Features(engine, extractor).set(TableSpec.ENABLE_UPDATE.key(), "true");
        }
    }

    private void mapDeletionFlag(TableDef table, DeltaChoice choice) {
        Optional<MappingDef> mapped = Mappings.of(extractor, TableSpec.DELETION_FLAG);
        if (!choice.has(Delta.Trait.SEES_DELETES)) {
            mapped.filter(mapping -> mapping.getRule().equals(Rule.DELETE_FLAG))
                    .ifPresent(extractor.getMappings()::remove);
        } else if (mapped.isEmpty()
                && Definitions.find(table.getFields(), TableSpec.DELETION_FLAG).isPresent()) {
            Mappings.add(extractor, TableSpec.DELETION_FLAG).setRule(Rule.DELETE_FLAG);
        }
    }

    private Optional<DeltaChoice> choice() {
        return Engine.attempt(() -> DeltaChoice.of(engine, extractor));
    }

    private boolean takesFields(String type) {
        return Engine.attempt(() -> engine.registry().get(Delta.class, type))
                .flatMap(Delta::fieldsHelp)
                .isPresent();
    }

    private static String join(String type, String fields) {
        return fields.isEmpty() ? type : type + ":" + fields;
    }
}
