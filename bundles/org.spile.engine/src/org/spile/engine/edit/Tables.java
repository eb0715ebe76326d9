package org.spile.engine.edit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.spile.api.Finding;
import org.spile.api.Names;
import org.spile.api.Registry;
import org.spile.api.data.Column;
import org.spile.api.data.Kind;
import org.spile.api.data.Type;
import org.spile.api.rule.Rule;
import org.spile.api.rule.Site;
import org.spile.api.source.SourceObject;
import org.spile.api.storage.TableSpec;
import org.spile.engine.Definitions;
import org.spile.engine.Engine;
import org.spile.model.ExtractorDef;
import org.spile.model.FieldDef;
import org.spile.model.MappingDef;
import org.spile.model.ModelFactory;
import org.spile.model.PackagedDef;
import org.spile.model.TableDef;

/** Builds tables' definitions. */
public final class Tables {
    public static final Type REQUEST_TYPE = Type.of(Kind.NUMC, 10, 0);

    private Tables() {}

    /** With the one field that every table has. */
    public static TableDef create(String name, String storage) {
        TableDef table = ModelFactory.eINSTANCE.createTableDef();
        table.setName(name);
        table.setStorage(storage);
        FieldDef request =
                Definitions.field(new Column(TableSpec.REQUEST, REQUEST_TYPE, false, "Request number", "", ""));
        request.setPartition(true);
        table.getFields().add(request);
        return table;
    }

    /** Adds a field for each column, of a type that holds what its default rule gives. */
    public static List<FieldDef> addFields(Registry registry, TableDef table, List<Column> columns) {
        List<String> names = FieldNames.assign(Column.names(columns), Definitions.names(table.getFields()));
        List<FieldDef> added = new ArrayList<>();
        for (Column column : columns) {
            FieldDef field = Definitions.field(column);
            field.setName(names.get(added.size()));
            field.setReference("");
            Definitions.setType(field, typeFor(registry, column, column.key()));
            added.add(field);
        }
        append(table, added);
        return added;
    }

    /** What a column's default rule gives. An amount whose currency is not known yet is widened all the same. */
    static Type typeFor(Registry registry, Column column, boolean key) {
        var referenced = new Column(
                column.name(), column.type(), key, "", "", column.reference().isEmpty() ? "?" : column.reference());
        MappingDef mapping = Mappings.create(registry, referenced, "");
        var site = new Site(
                new SourceObject("", "", List.of(referenced), "", List.of()),
                referenced,
                column.type(),
                Definitions.options(mapping),
                registry,
                Path.of(""));
        return Engine.attempt(() -> registry.get(Rule.class, mapping.getRule()).resultType(site))
                .orElse(column.type())
                .inTarget(key);
    }

    /** The fix that changes a field's type, in whichever file its table is. */
    public static Finding.Fix retyping(ExtractorDef extractor, String field, Type type) {
        return new Finding.Fix(
                "Change " + field + " to " + type, field + ".type", type.toString(), dictionaryTableOf(extractor));
    }

    /** Its name; empty for an extractor that has a table of its own. */
    public static String dictionaryTableOf(ExtractorDef extractor) {
        return extractor.getOwnTable() == null ? extractor.getTable() : "";
    }

    /** Whether it has Enable update. Unlike its {@link TableSpec}, this can be asked of a draft. */
    public static boolean isUpdating(TableDef table) {
        return Definitions.options(table.getOptions()).flag(TableSpec.ENABLE_UPDATE);
    }

    /** If its storage has containers. */
    public static void giveContainer(Engine engine, TableDef table, String name) {
        if (engine.storageKind(table.getStorage()).isBinary()) {
            new Features(engine, table).set("container", Names.lower(name));
        }
    }

    /** @param onRename hears of each field before it gets its new name */
    static void nameByLabels(TableDef table, List<FieldDef> fields, BiConsumer<FieldDef, String> onRename) {
        List<FieldDef> renamed = fields.stream()
                .filter(field ->
                        !Definitions.isRequest(field) && !field.getName().equals(TableSpec.DELETION_FLAG))
                .toList();
        List<String> others = Definitions.names(table.getFields().stream()
                .filter(field -> !renamed.contains(field))
                .toList());
        List<String> names = FieldNames.assign(FieldNames.fromLabels(renamed), others);
        Map<String, String> newNames = new HashMap<>();
        for (int i = 0; i < renamed.size(); i++) {
            FieldDef field = renamed.get(i);
            newNames.put(field.getName(), names.get(i));
            onRename.accept(field, names.get(i));
            field.setOrigin(FieldNames.original(field));
            field.setName(names.get(i));
        }
        table.getFields()
                .forEach(
                        field -> field.setReference(newNames.getOrDefault(field.getReference(), field.getReference())));
    }

    /** Names all fields of a table, or of an extractor's own, by their labels. */
    public static void nameByLabels(PackagedDef owner) {
        TableDef table = Features.editableTable(owner).orElseThrow();
        Map<MappingDef, String> targets = new HashMap<>();
        nameByLabels(table, table.getFields(), (field, name) -> {
            if (owner instanceof ExtractorDef extractor) {
                Mappings.of(extractor, field.getName()).ifPresent(mapping -> targets.put(mapping, name));
            }
        });
        targets.forEach(MappingDef::setTarget);
    }

    /** At the end, but before a GLREQUEST that is last and not in the files. */
    public static void append(TableDef table, List<FieldDef> added) {
        List<FieldDef> fields = table.getFields();
        int last = fields.size() - 1;
        boolean beforeRequest = last >= 0
                && Definitions.isRequest(fields.get(last))
                && fields.get(last).isPartition();
        fields.addAll(beforeRequest ? last : fields.size(), added);
    }
}
