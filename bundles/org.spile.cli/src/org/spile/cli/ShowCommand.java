package org.spile.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.spile.api.Options;
import org.spile.engine.Activations;
import org.spile.engine.Definitions;
import org.spile.engine.Engine;
import org.spile.engine.check.ConnectionCheck;
import org.spile.engine.edit.Features;
import org.spile.engine.edit.Mappings;
import org.spile.model.ConnectionDef;
import org.spile.model.CustomizingDef;
import org.spile.model.Definition;
import org.spile.model.ExtractorDef;
import org.spile.model.FieldDef;
import org.spile.model.MappingDef;
import org.spile.model.MeaningDef;
import org.spile.model.PackagedDef;
import org.spile.model.workspace.Key;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "show", description = "Show an object's features, as 'spile set' names them, and its fields.")
final class ShowCommand extends Action {
    private record Field(
            String name,
            String type,
            boolean key,
            boolean partition,
            String source,
            String rule,
            boolean selection,
            String description) {}

    @Parameters(paramLabel = "NAME", description = "NAME, KIND:NAME or EXTRACTOR/VARIANT.")
    private String name = "";

    @Override
    public Integer call() {
        Engine engine = engine();
        Definition definition = ObjectNames.load(engine.workspace(), name);
        Key key = Key.of(definition);
        if (definition instanceof ConnectionDef connection) {
            ConnectionCheck.requireNoSecret(connection);
        }
        Map<String, Object> shown = Json.object(key.kind().noun(), key.name());
        if (definition instanceof PackagedDef) {
            shown.put("state", new Activations(engine).state(key).label());
        }
        shown.putAll(new Features(engine, definition).all());
        var text = new StringJoiner(System.lineSeparator());
        shown.forEach((feature, value) ->
                text.add(String.format(Locale.ROOT, "%-20s%s", feature, value).stripTrailing()));
        if (definition instanceof PackagedDef packaged) {
            List<Field> fields = engine.tableOf(packaged).getFields().stream()
                    .map(field -> field(packaged, field))
                    .toList();
            shown.put("fields", fields);
            var table =
                    new TextTable("FIELD", "TYPE", "KEY", "PARTITION", "SOURCE", "RULE", "SELECTION", "DESCRIPTION");
            fields.forEach(field -> table.add(
                    field.name(),
                    field.type(),
                    tick(field.key()),
                    tick(field.partition()),
                    field.source(),
                    field.rule(),
                    tick(field.selection()),
                    field.description()));
            text.add("").add(table.toString());
        }
        if (definition instanceof CustomizingDef customizing) {
            showMeanings(customizing, shown, text);
        }
        return show(shown, text.toString());
    }

    private static void showMeanings(CustomizingDef customizing, Map<String, Object> shown, StringJoiner text) {
        Map<String, Object> meanings = new LinkedHashMap<>();
        var table = new TextTable("DATA ELEMENT", "DESCRIPTION", "WAY", "OPTIONS");
        for (MeaningDef meaning : customizing.getMeanings()) {
            Options options = Definitions.options(meaning);
            meanings.put(meaning.getDataElement(), options.values());
            table.add(
                    meaning.getDataElement(),
                    meaning.getDescription(),
                    options.text("way"),
                    options.values().entrySet().stream()
                            .filter(option -> !option.getKey().equals("way"))
                            .map(option -> Definitions.oneLine(option.toString()))
                            .collect(Collectors.joining(" ")));
        }
        shown.put("meanings", meanings);
        text.add("").add(table.orElse("No entries yet. 'spile meanings generate' proposes them."));
    }

    private static Field field(PackagedDef owner, FieldDef field) {
        Optional<MappingDef> mapping =
                owner instanceof ExtractorDef extractor ? Mappings.of(extractor, field.getName()) : Optional.empty();
        return new Field(
                field.getName(),
                Definitions.typeText(field),
                field.isKey(),
                field.isPartition(),
                mapping.map(MappingDef::getSource).orElse(""),
                mapping.map(found -> (found.getRule() + " " + Mappings.details(found)).strip())
                        .orElse(""),
                mapping.filter(MappingDef::isSelection).isPresent(),
                field.getDescription());
    }

    private static String tick(boolean ticked) {
        return ticked ? "x" : "";
    }
}
