package org.spile.engine.edit;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.spile.api.Names;
import org.spile.api.Option;
import org.spile.api.Options;
import org.spile.api.SpileException;
import org.spile.api.data.Column;
import org.spile.api.data.Type;
import org.spile.api.rule.Rule;
import org.spile.engine.Definitions;
import org.spile.engine.Engine;
import org.spile.engine.edit.Features.Property;
import org.spile.model.ExtractorDef;
import org.spile.model.FieldDef;
import org.spile.model.MappingDef;
import org.spile.model.PackagedDef;
import org.spile.model.TableDef;
import org.spile.model.workspace.Key;

/** The properties named {@code FIELD.property}: those of a table's field, and of the mapping that fills it. */
final class FieldFeatures {
    private final Engine engine;
    private final PackagedDef definition;

    FieldFeatures(Engine engine, PackagedDef definition) {
        this.engine = engine;
        this.definition = definition;
    }

    Property property(String feature) {
        String name = feature.substring(0, feature.lastIndexOf('.'));
        String property = feature.substring(name.length() + 1);
        Map<String, Property> properties = new HashMap<>();
        Features.editableTable(definition)
                .ifPresent(table -> Definitions.find(table.getFields(), name)
                        .ifPresent(field -> addField(table, field, properties)));
        if (definition instanceof ExtractorDef extractor) {
            Optional<MappingDef> mapping = Mappings.of(extractor, name);
            mapping.ifPresent(found -> addMapping(extractor, found, properties));
            if (mapping.isPresent()
                    || Definitions.find(engine.tableOf(extractor).getFields(), name)
                            .isPresent()) {
                properties.put(
                        "source",
                        new Property(
                                () -> mapping.map(MappingDef::getSource).orElse(""),
                                source -> remap(extractor, name, source)));
            }
        }
        if (properties.isEmpty()) {
            throw SpileException.usage("There is no target field " + name + " in " + Key.of(definition) + "."
                    + Names.suggestion(
                            name, Definitions.names(engine.tableOf(definition).getFields())));
        }
        return Features.pick(properties, property, "field " + name);
    }

    private void addField(TableDef table, FieldDef field, Map<String, Property> properties) {
        properties.put("partition", Property.flag(field::isPartition, field::setPartition));
        properties.put(
                "position",
                Property.number(
                        () -> table.getFields().indexOf(field) + 1,
                        position -> table.getFields()
                                .move(
                                        Math.max(
                                                0,
                                                Math.min(
                                                                position,
                                                                table.getFields()
                                                                        .size())
                                                        - 1),
                                        field)));
        if (Definitions.isRequest(field)) {
            return;
        }
        properties.put("name", new Property(field::getName, name -> rename(table, field, name)));
        properties.put(
                "type",
                new Property(() -> Definitions.typeText(field), type -> Definitions.setType(field, Type.parse(type))));
        // The type in its three parts. Typing one directly parts the field from its data element.
        properties.put("kind", new Property(field::getType, kind -> {
            FieldList.setKind(field, kind);
            field.setDataElement("");
        }));
        properties.put("length", Property.number(field::getLength, field::setLength));
        properties.put("decimals", Property.number(field::getDecimals, field::setDecimals));
        properties.put("data-element", new Property(field::getDataElement, field::setDataElement));
        properties.put("reference", new Property(field::getReference, field::setReference));
        properties.put("key", Property.flag(field::isKey, field::setKey));
        properties.put(
                "description",
                new Property(field::getDescription, text -> field.setDescription(Definitions.oneLine(text))));
        properties.put("remove", Property.flag(() -> false, remove -> {
            if (remove) {
                mappingOf(field).ifPresent(EcoreUtil::remove);
                table.getFields().remove(field);
            }
        }));
    }

    private void addMapping(ExtractorDef extractor, MappingDef mapping, Map<String, Property> properties) {
        properties.put("selection", Property.flag(mapping::isSelection, mapping::setSelection));
        properties.put(
                "unfit",
                new Property(
                        () -> mapping.isNullIfUnfit() ? "null" : "stop",
                        value -> mapping.setNullIfUnfit(Features.parse(value, "stop|null", "stop or null")
                                .equals("null"))));
        properties.put(
                "rule",
                new Property(
                        mapping::getRule,
                        rule -> retyping(extractor, mapping, () -> setRule(extractor, mapping, rule))));
        List<Option> declared = Engine.attempt(() -> engine.registry().get(Rule.class, mapping.getRule()))
                .map(Rule::options)
                .orElse(List.of());
        Set<String> keys =
                new HashSet<>(Definitions.options(mapping.getOptions()).values().keySet());
        declared.forEach(option -> keys.add(option.key()));
        for (String key : keys) {
            Property option = Property.option(mapping.getOptions(), key, declared);
            properties.put(
                    key,
                    new Property(
                            option.getter(),
                            value -> retyping(
                                    extractor, mapping, () -> option.setter().accept(value))));
        }
    }

    /** @param spec RULE, or RULE:ARGUMENT for its first option */
    private void setRule(ExtractorDef extractor, MappingDef mapping, String spec) {
        String[] parts = spec.split(":", 2);
        Rule rule = engine.registry().get(Rule.class, parts[0]);
        Options options = sourceOf(extractor, mapping).flatMap(rule::defaultFor).orElse(Options.NONE);
        if (parts.length > 1) {
            if (rule.options().isEmpty()) {
                throw SpileException.usage(
                        "The rule '" + rule.id() + "' takes no argument. Remove ':" + parts[1] + "'.");
            }
            options = options.with(rule.options().get(0), parts[1]);
        }
        Mappings.setRule(mapping, rule.id(), options);
    }

    /** A generated field follows its rule, unless the user has given it a type of their own. */
    private void retyping(ExtractorDef extractor, MappingDef mapping, Runnable change) {
        Optional<FieldDef> field = Features.editableTable(extractor)
                .flatMap(table -> Definitions.find(table.getFields(), mapping.getTarget()));
        Supplier<Optional<Type>> generated = () -> sourceOf(extractor, mapping)
                .map(column ->
                        Mappings.resultType(engine.registry(), column, mapping).inTarget(column.key()));
        boolean follows =
                field.map(Definitions::typeText).equals(generated.get().map(Type::toString));
        change.run();
        if (follows && field.isPresent()) {
            generated.get().ifPresent(type -> Definitions.setType(field.get(), type));
        }
    }

    private void remap(ExtractorDef extractor, String target, String source) {
        Optional<MappingDef> old = Mappings.of(extractor, target);
        int position = old.map(extractor.getMappings()::indexOf)
                .orElse(extractor.getMappings().size());
        if (!source.isEmpty()) {
            FieldDef field = Definitions.find(extractor.getSourceFields(), source)
                    .orElseThrow(() -> SpileException.usage(extractor.getObject() + " has no field " + source + "."
                            + Names.suggestion(source, Definitions.names(extractor.getSourceFields()))));
            String name = Definitions.find(engine.tableOf(extractor).getFields(), target)
                    .map(FieldDef::getName)
                    .orElse(target);
            extractor.getMappings().add(position, Mappings.create(engine.registry(), Definitions.column(field), name));
        }
        old.ifPresent(EcoreUtil::remove);
    }

    private void rename(TableDef table, FieldDef field, String name) {
        // Refused at once: with two fields of one name, nobody could say which one a later edit means.
        if (table.getFields().stream()
                .anyMatch(other -> other != field && other.getName().equalsIgnoreCase(name))) {
            throw SpileException.usage("There is a field " + name + " already. Choose another name.");
        }
        mappingOf(field).ifPresent(mapping -> mapping.setTarget(name));
        table.getFields().stream()
                .filter(other -> other.getReference().equals(field.getName()))
                .forEach(other -> other.setReference(name));
        field.setName(name);
    }

    private Optional<MappingDef> mappingOf(FieldDef field) {
        return definition instanceof ExtractorDef extractor
                ? Mappings.of(extractor, field.getName())
                : Optional.empty();
    }

    private static Optional<Column> sourceOf(ExtractorDef extractor, MappingDef mapping) {
        return Definitions.find(extractor.getSourceFields(), mapping.getSource())
                .map(Definitions::column);
    }
}
