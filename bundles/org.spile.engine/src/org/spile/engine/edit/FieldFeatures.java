package org.spile.engine.edit;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.spile.api.Names;
import org.spile.api.SpileException;
import org.spile.api.data.Type;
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
            var mapping = new MappingFeatures(engine, extractor, name);
            mapping.addTo(properties);
            if (properties.isEmpty() && property.equals("add") && extractor.getOwnTable() != null) {
                return new Property(() -> "", mapping::add);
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
        properties.put("reference", new Property(field::getReference, code -> refer(field, code)));
        properties.put("meaningful", Property.flag(field::isMeaningful, field::setMeaningful));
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

    /** A text field that nothing fills gets the text of the code that it comes to refer to. */
    private void refer(FieldDef field, String code) {
        field.setReference(code);
        if (definition instanceof ExtractorDef extractor && mappingOf(field).isEmpty()) {
            MeaningfulValues.applyRules(extractor, extractor.getOwnTable(), List.of(field));
        }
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
}
