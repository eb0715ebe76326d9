package org.spile.engine.edit;

import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.spile.api.Names;
import org.spile.api.Options;
import org.spile.api.data.Column;
import org.spile.api.delta.Delta;
import org.spile.api.delta.Setting;
import org.spile.api.source.SourceObject;
import org.spile.api.storage.TableSpec;
import org.spile.engine.Definitions;
import org.spile.engine.Engine;
import org.spile.model.ExtractorDef;
import org.spile.model.FieldDef;
import org.spile.model.TableDef;

/** An extractor's delta, as {@code TYPE} or {@code TYPE:FIELD,FIELD} names it. */
public record DeltaChoice(Delta type, List<String> fields, Options options) {
    public static DeltaChoice of(Engine engine, ExtractorDef extractor) {
        String spec = extractor.getDelta();
        return new DeltaChoice(
                engine.registry().get(Delta.class, typeOf(spec)),
                Stream.of(fieldsOf(spec).split(","))
                        .map(String::strip)
                        .filter(field -> !field.isEmpty())
                        .toList(),
                Definitions.options(extractor.getDeltaOptions()));
    }

    static String typeOf(String spec) {
        return StringUtils.substringBefore(spec, ":");
    }

    static String fieldsOf(String spec) {
        return StringUtils.substringAfter(spec, ":");
    }

    public static String notItsOwn(String object, String delta) {
        return "Spile sets the delta type of " + object + ", which is '" + delta + "'. Use that one.";
    }

    public boolean isFull() {
        return type.id().equals(Delta.FULL);
    }

    public boolean has(Delta.Trait trait) {
        return type.traits().contains(trait);
    }

    /** Whether this is a keyed database table that would get a key's second row. */
    public boolean wouldUpdate(Engine engine, TableDef table) {
        return has(Delta.Trait.REPEATS_KEYS)
                && table.getFields().stream().anyMatch(FieldDef::isKey)
                && Engine.attempt(() -> engine.storageKind(table.getStorage()))
                        .filter(storage -> !storage.isBinary())
                        .isPresent()
                && !Tables.isUpdating(table);
    }

    /** A pointer holds only for the delta that its receipt names in this way. */
    public String signature() {
        return fields.isEmpty() ? type.id() : type.id() + ":" + Names.upper(String.join(",", fields));
    }

    /** @param location of the extractor's target; empty without a connection */
    public Setting setting(Engine engine, ExtractorDef extractor, SourceObject object, String location) {
        TableSpec table = engine.spec(engine.tableOf(extractor));
        List<String> carried = extractor.getMappings().stream()
                .filter(mapping -> mapping.isSelection() || table.partitioning().contains(mapping.getTarget()))
                .flatMap(mapping -> object.find(mapping.getSource()).stream())
                .filter(column -> !column.key())
                .map(Column::name)
                .distinct()
                .toList();
        return new Setting(object, fields, options, carried, table.isUpdating(), location);
    }
}
