package org.spile.engine.edit;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import org.eclipse.emf.common.util.EMap;
import org.spile.api.Connector;
import org.spile.api.Option;
import org.spile.api.Options;
import org.spile.api.SpileException;
import org.spile.api.UserText;
import org.spile.api.data.Values;
import org.spile.api.storage.TableSpec;
import org.spile.engine.Definitions;
import org.spile.engine.Engine;
import org.spile.model.ConnectionDef;
import org.spile.model.CustomizingDef;
import org.spile.model.Definition;
import org.spile.model.ExtractorDef;
import org.spile.model.PackagedDef;
import org.spile.model.TableDef;
import org.spile.model.VariantDef;
import org.spile.model.workspace.Key;

/**
 * A definition's properties by name, as text: what forms, quick fixes and {@code spile set} all go through. Any
 * value is accepted that a file can hold; findings judge it afterwards.
 */
public final class Features {
    /** One property of one definition. */
    record Property(Supplier<String> getter, Consumer<String> setter) {
        static Property flag(BooleanSupplier getter, Consumer<Boolean> setter) {
            return new Property(
                    () -> String.valueOf(getter.getAsBoolean()),
                    value -> setter.accept(
                            parse(value, "true|false", "true or false").equals("true")));
        }

        static Property number(IntSupplier getter, IntConsumer setter) {
            return new Property(
                    () -> getter.getAsInt() == 0 ? "" : String.valueOf(getter.getAsInt()),
                    value -> setter.accept(
                            value.isEmpty()
                                    ? 0
                                    : Integer.parseInt(parse(value, "\\d{1,9}", "a number of up to nine digits"))));
        }

        /** With the line ends and the byte-order mark of any editor. */
        static Property code(Supplier<String> getter, Consumer<String> setter) {
            return new Property(getter, text -> setter.accept(UserText.plain(text)));
        }

        static Property option(EMap<String, String> values, String key, List<Option> declared) {
            return new Property(
                    () -> Definitions.options(values).values().getOrDefault(key, defaultOf(key, declared)),
                    value -> setOption(values, key, value, declared));
        }
    }

    private final Engine engine;
    private final Definition definition;

    public Features(Engine engine, Definition definition) {
        this.engine = engine;
        this.definition = definition;
    }

    public String get(String feature) {
        return property(feature).getter().get();
    }

    public void set(String feature, String value) {
        property(feature).setter().accept(value);
    }

    /** @param assignment {@code FEATURE=VALUE} */
    public void assign(String assignment) {
        String[] parts = assignment.split("=", 2);
        if (parts.length < 2) {
            throw SpileException.usage(Values.quote(assignment) + " has no value. Write it like format=parquet.");
        }
        set(parts[0], parts[1]);
    }

    /** The features that apply now, without those of fields. */
    public Map<String, String> all() {
        Map<String, String> values = new LinkedHashMap<>();
        properties()
                .forEach((feature, property) ->
                        values.put(feature, property.getter().get()));
        optionValues().ifPresent(stored -> {
            Options options = Definitions.options(stored);
            List<Option> declared = declaredOptions();
            declared.stream()
                    .filter(option -> option.isVisible(options, declared))
                    .forEach(option -> values.put(option.key(), options.text(option)));
            options.values().forEach(values::putIfAbsent);
        });
        return values;
    }

    /** Those that its connector or storage declares. */
    public List<Option> declaredOptions() {
        if (definition instanceof ConnectionDef connection) {
            return Engine.attempt(() -> engine.connector(connection))
                    .map(Connector::options)
                    .orElse(List.of());
        }
        return definition instanceof PackagedDef packaged
                ? editableTable(packaged).map(engine::tableOptions).orElse(List.of())
                : List.of();
    }

    private Property property(String feature) {
        if (definition instanceof PackagedDef packaged && feature.contains(".")) {
            return new FieldFeatures(engine, packaged).property(feature);
        } else if (definition instanceof CustomizingDef customizing && feature.contains(".")) {
            return Meanings.property(engine.registry(), customizing, feature);
        }
        Map<String, Property> properties = properties();
        if (definition instanceof ExtractorDef extractor) {
            new DeltaFeatures(engine, extractor).part(feature).ifPresent(part -> properties.put(feature, part));
        }
        if (!properties.containsKey(feature)) {
            optionValues()
                    .ifPresent(stored -> properties.put(feature, Property.option(stored, feature, declaredOptions())));
        }
        return pick(properties, feature, Key.of(definition).toString());
    }

    private Map<String, Property> properties() {
        Map<String, Property> properties = new LinkedHashMap<>();
        properties.put(
                "description",
                new Property(definition::getDescription, text -> definition.setDescription(Definitions.oneLine(text))));
        if (definition instanceof ConnectionDef connection) {
            properties.put("url", new Property(connection::getUrl, connection::setUrl));
        } else if (definition instanceof VariantDef variant) {
            properties.put("package-size", Property.number(variant::getPackageSize, variant::setPackageSize));
            properties.put("unchanging", new Property(variant::getUnchanging, variant::setUnchanging));
            properties.put(
                    "where",
                    new Property(() -> Variants.format(variant), text -> Variants.replaceRanges(variant, text)));
        } else if (definition instanceof PackagedDef packaged) {
            properties.put("package", new Property(packaged::getPackageName, packaged::setPackageName));
            if (packaged instanceof ExtractorDef extractor) {
                properties.put("source", new Property(extractor::getSource, extractor::setSource));
                properties.put("object", new Property(extractor::getObject, extractor::setObject));
                properties.put(
                        "ignore-replacement",
                        Property.flag(extractor::isIgnoreReplacement, extractor::setIgnoreReplacement));
                properties.putAll(new DeltaFeatures(engine, extractor).properties());
                properties.put("parallel", Property.number(extractor::getParallel, extractor::setParallel));
                if (extractor.getOwnTable() == null) {
                    properties.put("table", new Property(extractor::getTable, extractor::setTable));
                }
            }
            editableTable(packaged).ifPresent(table -> {
                properties.put("storage", new Property(table::getStorage, storage -> changeStorage(table, storage)));
                properties.put("target-name", new Property(table::getTargetName, table::setTargetName));
                properties.put(
                        "deletion-flag",
                        Property.flag(
                                () -> Definitions.find(table.getFields(), TableSpec.DELETION_FLAG)
                                        .isPresent(),
                                wanted -> {
                                    if (wanted) {
                                        FieldList.addDeletionFlag(table);
                                    } else if (Definitions.find(table.getFields(), TableSpec.DELETION_FLAG)
                                            .isPresent()) {
                                        set(TableSpec.DELETION_FLAG + ".remove", "true");
                                    }
                                }));
            });
            if (packaged instanceof TableDef table) {
                properties.put("dictionary", new Property(table::getDictionary, table::setDictionary));
            }
        }
        return properties;
    }

    /** Options that the new storage does not have go with the old one. */
    private void changeStorage(TableDef table, String storage) {
        table.setStorage(storage);
        if (Engine.attempt(() -> engine.storageKind(storage)).isPresent()) {
            List<Option> declared = engine.tableOptions(table);
            Set<String> refused = Option.problems(declared, Definitions.options(table.getOptions()))
                    .keySet();
            for (String key : Definitions.options(table.getOptions()).values().keySet()) {
                if (refused.contains(key)
                        || declared.stream().noneMatch(option -> option.key().equals(key))) {
                    table.getOptions().removeKey(key);
                }
            }
        }
    }

    private Optional<EMap<String, String>> optionValues() {
        if (definition instanceof ConnectionDef connection) {
            return Optional.of(connection.getOptions());
        }
        return definition instanceof PackagedDef packaged
                ? editableTable(packaged).map(TableDef::getOptions)
                : Optional.empty();
    }

    /** The table itself, or the one that an extractor owns. */
    public static Optional<TableDef> editableTable(PackagedDef definition) {
        return Optional.ofNullable(
                definition instanceof ExtractorDef extractor ? extractor.getOwnTable() : (TableDef) definition);
    }

    static Property pick(Map<String, Property> properties, String name, String owner) {
        return Optional.ofNullable(properties.get(name))
                .orElseThrow(() -> SpileException.usage("There is no property '" + name + "' of " + owner
                        + ". Choose one of: " + String.join(", ", new TreeSet<>(properties.keySet())) + "."));
    }

    static String parse(String value, String regex, String expected) {
        if (!value.matches(regex)) {
            throw SpileException.usage(Values.quote(value) + " cannot be used here. Write " + expected + ".");
        }
        return value;
    }

    /** Only what differs from the default is stored, in the order of the keys, so that equal settings are equal files. */
    static void setOption(EMap<String, String> values, String key, String value, List<Option> declared) {
        Map<String, String> sorted = new TreeMap<>(Definitions.options(values).values());
        sorted.put(key, value);
        sorted.remove(key, defaultOf(key, declared));
        values.clear();
        sorted.forEach(values::put);
    }

    private static String defaultOf(String key, List<Option> declared) {
        return declared.stream()
                .filter(option -> option.key().equals(key))
                .findFirst()
                .map(Option::defaultValue)
                .orElse("");
    }
}
