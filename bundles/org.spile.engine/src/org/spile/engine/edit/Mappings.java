package org.spile.engine.edit;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.spile.api.Names;
import org.spile.api.Options;
import org.spile.api.Registry;
import org.spile.api.UserText;
import org.spile.api.data.Column;
import org.spile.api.rule.Rule;
import org.spile.api.source.SourceObject;
import org.spile.engine.Definitions;
import org.spile.engine.Engine;
import org.spile.model.ExtractorDef;
import org.spile.model.FieldDef;
import org.spile.model.MappingDef;
import org.spile.model.ModelFactory;
import org.spile.model.PackagedDef;
import org.spile.model.TableDef;

/** Builds and updates an extractor's field mapping. */
public final class Mappings {
    private Mappings() {}

    public static Optional<MappingDef> of(ExtractorDef extractor, String target) {
        return extractor.getMappings().stream()
                .filter(mapping -> mapping.getTarget().equalsIgnoreCase(target))
                .findFirst();
    }

    /** The target field that a user means: the one that a source field of this name fills, or else the name itself. */
    public static String targetOf(PackagedDef owner, String name) {
        if (owner instanceof ExtractorDef extractor) {
            return extractor.getMappings().stream()
                    .filter(mapping -> mapping.getSource().equalsIgnoreCase(name))
                    .findFirst()
                    .map(MappingDef::getTarget)
                    .orElse(name);
        }
        return ((TableDef) owner)
                .getFields().stream()
                        .filter(field -> field.getOrigin().equalsIgnoreCase(name))
                        .findFirst()
                        .map(FieldDef::getName)
                        .orElse(name);
    }

    /** The values of a rule's options, on one line. */
    public static String details(MappingDef mapping) {
        return Definitions.options(mapping).values().values().stream()
                .map(Definitions::oneLine)
                .collect(Collectors.joining(", "));
    }

    /**
     * Takes over a source object's fields as they are now. Mappings of fields that are still there stay as the user
     * left them; a field that is new to the extractor is added to the table that it owns.
     */
    public static void readSource(Engine engine, ExtractorDef extractor, SourceObject object) {
        Set<String> known = Definitions.names(extractor.getSourceFields()).stream()
                .map(Names::upper)
                .collect(Collectors.toSet());
        extractor.setObject(object.name());
        extractor.getSourceFields().clear();
        extractor
                .getSourceFields()
                .addAll(object.columns().stream().map(Definitions::sourceField).toList());
        for (MappingDef mapping : List.copyOf(extractor.getMappings())) {
            if (!mapping.getSource().isEmpty()
                    && object.find(mapping.getSource()).isEmpty()) {
                extractor.getMappings().remove(mapping);
            }
        }
        if (extractor.getOwnTable() != null) {
            include(
                    engine.registry(),
                    extractor,
                    object.columns().stream()
                            .filter(column -> !known.contains(Names.upper(column.name())))
                            .toList());
        } else {
            mapByName(engine, extractor);
        }
        if (!object.delta().isEmpty() && !object.delta().equals(extractor.getDelta())) {
            new Features(engine, extractor).set("delta", object.delta());
        }
    }

    /** Maps each field that has no mapping to the source field that it was imported from, or else to that of its name. */
    public static void mapByName(Engine engine, ExtractorDef extractor) {
        List<FieldDef> fields = engine.tableOf(extractor).getFields();
        List<FieldDef> sources = extractor.getSourceFields();
        List<String> legalNames = FieldNames.assign(Definitions.names(sources), List.of()).stream()
                .map(Names::upper)
                .toList();
        extractor
                .getMappings()
                .removeIf(
                        mapping -> Definitions.find(fields, mapping.getTarget()).isEmpty());
        List<FieldDef> unmapped = fields.stream()
                .filter(field -> !Definitions.isRequest(field)
                        && of(extractor, field.getName()).isEmpty())
                .toList();
        for (FieldDef field : unmapped) {
            Definitions.find(sources, field.getOrigin())
                    .or(() -> Optional.of(legalNames.indexOf(Names.upper(field.getName())))
                            .filter(position -> position >= 0)
                            .map(sources::get))
                    .ifPresent(source -> extractor
                            .getMappings()
                            .add(create(engine.registry(), Definitions.column(source), field.getName())));
        }
        MeaningfulValues.applyRules(extractor, engine.tableOf(extractor), unmapped);
    }

    /** From no source field yet. */
    static MappingDef add(ExtractorDef extractor, String target) {
        MappingDef mapping = ModelFactory.eINSTANCE.createMappingDef();
        mapping.setTarget(target);
        extractor.getMappings().add(mapping);
        return mapping;
    }

    /** Adds fields for source columns to the extractor's own table, and maps them. */
    public static void include(Registry registry, ExtractorDef extractor, List<Column> columns) {
        List<FieldDef> fields = Tables.addFields(registry, extractor.getOwnTable(), columns);
        for (int i = 0; i < columns.size(); i++) {
            extractor
                    .getMappings()
                    .add(create(registry, columns.get(i), fields.get(i).getName()));
        }
    }

    /** With the rule that the column gets unasked. */
    static MappingDef create(Registry registry, Column column, String target) {
        MappingDef mapping = ModelFactory.eINSTANCE.createMappingDef();
        mapping.setSource(column.name());
        mapping.setTarget(target);
        for (Rule rule : registry.all(Rule.class)) {
            rule.defaultFor(column).ifPresent(options -> setRule(mapping, rule.id(), options));
        }
        return mapping;
    }

    static void setRule(MappingDef mapping, String rule, Options options) {
        mapping.setRule(rule);
        mapping.getOptions().clear();
        options.values().forEach((key, value) -> Features.setOption(mapping.getOptions(), key, value, List.of()));
        mapping.getOptions().removeKey(Rule.CODE);
        mapping.setCode(UserText.plain(options.text(Rule.CODE)));
    }
}
