package org.spile.engine;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.emf.common.util.EMap;
import org.spile.api.Endpoint;
import org.spile.api.Names;
import org.spile.api.Option;
import org.spile.api.Options;
import org.spile.api.SpileException;
import org.spile.api.data.Column;
import org.spile.api.data.Kind;
import org.spile.api.data.Type;
import org.spile.api.rule.Rule;
import org.spile.api.source.Selection;
import org.spile.api.storage.TableSpec;
import org.spile.engine.edit.Variants;
import org.spile.model.ConnectionDef;
import org.spile.model.CustomizingDef;
import org.spile.model.Definition;
import org.spile.model.ExtractorDef;
import org.spile.model.FieldDef;
import org.spile.model.MappingDef;
import org.spile.model.MeaningDef;
import org.spile.model.ModelFactory;
import org.spile.model.TableDef;
import org.spile.model.VariantDef;

/** Translates between the model and the plain values of the API. */
public final class Definitions {
    private Definitions() {}

    public static Options options(EMap<String, String> entries) {
        Map<String, String> values = new HashMap<>();
        entries.forEach(entry -> values.put(entry.getKey(), entry.getValue()));
        return new Options(values);
    }

    public static Options options(MappingDef mapping) {
        return withCode(options(mapping.getOptions()), mapping.getCode());
    }

    public static Options options(MeaningDef meaning) {
        return withCode(options(meaning.getOptions()), meaning.getCode());
    }

    private static Options withCode(Options options, String code) {
        return code.isEmpty() ? options : options.with(Option.code(Rule.CODE, ""), code);
    }

    /** Throws for a type that has no such name. */
    public static Type type(FieldDef field) {
        Kind kind = Kind.named(field.getType())
                .orElseThrow(() -> SpileException.invalid("Field " + field.getName()
                        + (field.getType().isEmpty() ? " has no type" : " has the unknown type " + field.getType())
                        + ". Choose one, such as CHAR or DEC."));
        return Type.of(kind, field.getLength(), field.getDecimals());
    }

    /** Also for a type that is unknown. */
    public static String typeText(FieldDef field) {
        return Engine.attempt(() -> type(field)).map(Type::toString).orElse(field.getType());
    }

    public static void setType(FieldDef field, Type type) {
        field.setType(type.kind().name());
        field.setLength(type.length());
        field.setDecimals(type.decimals());
    }

    public static Column column(FieldDef field) {
        return new Column(
                field.getName(),
                type(field),
                field.isKey(),
                field.getDescription(),
                field.getDataElement(),
                field.getReference(),
                field.getConversion());
    }

    public static FieldDef field(Column column) {
        FieldDef field = ModelFactory.eINSTANCE.createFieldDef();
        field.setName(column.name());
        setType(field, column.type());
        field.setKey(column.key());
        field.setDescription(oneLine(column.description()));
        field.setDataElement(column.dataElement());
        field.setReference(column.reference());
        return field;
    }

    /** Only a source's field has a conversion routine. */
    public static FieldDef sourceField(Column column) {
        FieldDef field = field(column);
        field.setConversion(column.conversion());
        return field;
    }

    public static String oneLine(String text) {
        return text.replaceAll("\\p{Cntrl}+", " ").strip();
    }

    public static Optional<FieldDef> find(List<FieldDef> fields, String name) {
        return fields.stream()
                .filter(field -> field.getName().equals(name))
                .findFirst()
                .or(() -> fields.stream()
                        .filter(field -> field.getName().equalsIgnoreCase(name))
                        .findFirst());
    }

    public static List<String> names(List<FieldDef> fields) {
        return fields.stream().map(FieldDef::getName).toList();
    }

    public static boolean isRequest(FieldDef field) {
        return field.getName().equals(TableSpec.REQUEST);
    }

    /** What an object is, in a few words. */
    public static String summary(Definition definition) {
        if (definition instanceof ConnectionDef connection) {
            return Endpoint.publicUrl(connection.getUrl());
        } else if (definition instanceof ExtractorDef extractor) {
            TableDef own = extractor.getOwnTable();
            return extractor.getSource() + ":" + extractor.getObject() + " -> "
                    + (own == null ? extractor.getTable() : own.getStorage());
        } else if (definition instanceof CustomizingDef customizing) {
            return Names.count(customizing.getMeanings().size(), "data element");
        } else if (definition instanceof VariantDef variant) {
            return new Selection(
                            variant.getRanges().stream().map(Variants::typed).toList())
                    .toString();
        }
        return definition instanceof TableDef table
                ? Names.count(table.getFields().size(), "field") + " in " + table.getStorage()
                : "";
    }

    /** In the storage. An owned table goes by its extractor's name. */
    public static String nameOf(TableDef table) {
        if (!table.getTargetName().isEmpty()) {
            return table.getTargetName();
        }
        return table.eContainer() instanceof ExtractorDef owner ? owner.getName() : table.getName();
    }

    static TableSpec spec(TableDef table) {
        return new TableSpec(
                nameOf(table),
                table.getFields().stream().map(Definitions::column).toList(),
                table.getFields().stream()
                        .filter(FieldDef::isPartition)
                        .map(FieldDef::getName)
                        .toList(),
                options(table.getOptions()));
    }
}
