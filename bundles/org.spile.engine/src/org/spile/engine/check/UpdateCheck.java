package org.spile.engine.check;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.spile.api.Names;
import org.spile.api.data.Column;
import org.spile.api.data.Kind;
import org.spile.api.data.Shape;
import org.spile.api.rule.Rule;
import org.spile.engine.Definitions;
import org.spile.engine.Engine;
import org.spile.engine.edit.Mappings;
import org.spile.engine.edit.Tables;
import org.spile.model.ExtractorDef;
import org.spile.model.FieldDef;
import org.spile.model.MappingDef;
import org.spile.model.TableDef;

/** Enable update is only right if a target key stands for exactly one source key. */
public final class UpdateCheck {
    private UpdateCheck() {}

    /** @param sourceFields a source without a key is taken at the table's word, and watched while it loads */
    public static void check(
            Engine engine, ExtractorDef extractor, TableDef table, List<Column> sourceFields, Findings findings) {
        if (!Tables.isUpdating(table)) {
            return;
        }
        List<Column> sourceKey = sourceFields.stream().filter(Column::key).toList();
        Set<String> covered = new HashSet<>();
        for (FieldDef field : table.getFields().stream().filter(FieldDef::isKey).toList()) {
            Optional<MappingDef> mapping = Mappings.of(extractor, field.getName());
            String source = Names.upper(mapping.map(MappingDef::getSource).orElse(""));
            if (mapping.isEmpty()) {
                findings.error(
                        "update-key",
                        field.getName() + ".source",
                        "Enable update needs a value for key field " + field.getName() + ". Map a source field to it.");
            } else if (!sourceKey.isEmpty()
                    && (sourceKey.stream().noneMatch(column -> column.name().equalsIgnoreCase(source))
                            || !covered.add(source))) {
                findings.error(
                        "update-key",
                        field.getName() + ".source",
                        "Enable update needs the source's key mapped one to one, and key field " + field.getName()
                                + " comes from " + mapping.get().getSource()
                                + ", which is not a further part of it. Take it out of the table's key.");
            } else if (!mapping.get().getRule().equals(Rule.DIRECT) || changesShape(sourceKey, source, field)) {
                findings.error(
                        "update-key",
                        field.getName() + ".rule",
                        "Enable update compares keys exactly, and key field " + field.getName()
                                + " is changed on its way. Give it the rule Direct and its source field's type.");
            }
        }
        boolean oneClient = Engine.attempt(() -> engine.endpoint(engine.source(extractor.getSource()))
                        .options()
                        .text("client"))
                .orElse("")
                .matches("\\d+");
        List<String> missing = sourceKey.stream()
                .filter(column -> !covered.contains(Names.upper(column.name()))
                        && !(oneClient && column.type().kind() == Kind.CLNT))
                .map(Column::name)
                .toList();
        if (!missing.isEmpty()) {
            findings.error(
                    "update-key",
                    "",
                    "Enable update needs the whole key of " + extractor.getObject()
                            + ", or rows would overwrite each other. Map " + String.join(", ", missing)
                            + " to key fields of the table.");
        }
    }

    /** As numbers, the texts "07" and "7" would be one key. */
    private static boolean changesShape(List<Column> sourceKey, String source, FieldDef field) {
        boolean toText = Engine.attempt(() -> Definitions.type(field))
                .filter(type -> type.shape() != Shape.TEXT)
                .isEmpty();
        return !toText
                && sourceKey.stream()
                        .anyMatch(column -> column.name().equalsIgnoreCase(source)
                                && column.type().shape() == Shape.TEXT);
    }
}
