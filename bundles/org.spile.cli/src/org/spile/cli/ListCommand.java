package org.spile.cli;

import java.util.List;
import org.spile.api.SpileException;
import org.spile.engine.Activations;
import org.spile.engine.Definitions;
import org.spile.engine.Engine;
import org.spile.model.Definition;
import org.spile.model.PackagedDef;
import org.spile.model.workspace.Key;
import picocli.CommandLine.Command;

@Command(name = "list", description = "List the workspace's objects.")
final class ListCommand extends Action {
    private record Line(String kind, String name, String state, String summary, String description) {}

    @Override
    public Integer call() {
        Engine engine = engine();
        List<Line> lines = engine.workspace().allKeys().stream()
                .map(key -> line(engine, key))
                .toList();
        var table = new TextTable("KIND", "NAME", "STATE", "WHAT", "DESCRIPTION");
        lines.forEach(line -> table.add(line.kind(), line.name(), line.state(), line.summary(), line.description()));
        return show(lines, table.orElse("The workspace is empty. Start with 'spile source add'."));
    }

    private Line line(Engine engine, Key key) {
        try {
            Definition definition = engine.workspace().load(key);
            String state = definition instanceof PackagedDef
                    ? new Activations(engine).state(key).label()
                    : "";
            return new Line(
                    key.kind().noun(), key.name(), state, Definitions.summary(definition), definition.getDescription());
        } catch (SpileException damaged) {
            terminal().warn(String.valueOf(damaged.getMessage()));
            return new Line(key.kind().noun(), key.name(), "damaged", "", "");
        }
    }
}
