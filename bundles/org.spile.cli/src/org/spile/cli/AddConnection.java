package org.spile.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.spile.engine.Engine;
import org.spile.engine.check.Check;
import org.spile.engine.edit.Features;
import org.spile.engine.edit.Store;
import org.spile.model.ConnectionDef;
import org.spile.model.workspace.Key;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What adding a source and adding a storage have in common. */
abstract class AddConnection extends Action {
    @Parameters(paramLabel = "ID", description = "Its name in the workspace.")
    private String id = "";

    @Option(names = "--url", required = true, paramLabel = "URL", description = "Where it is. Never with a password.")
    private String url = "";

    @Option(names = "--description", paramLabel = "TEXT")
    private String description = "";

    @Option(names = "--user", paramLabel = "USER")
    private String user = "";

    @Option(
            names = "--password-env",
            paramLabel = "VAR",
            description = "The environment variable that holds the password.")
    private String passwordVariable = "";

    @Option(names = "--password-file", paramLabel = "FILE", description = "The file whose first line is the password.")
    private String passwordFile = "";

    @Option(names = "--schema", paramLabel = "SCHEMA")
    private String schema = "";

    @Option(names = "--driver", paramLabel = "JAR", description = "The JDBC driver's jar, or a folder of jars.")
    private String driver = "";

    @Option(
            names = "--set",
            paramLabel = "KEY=VALUE",
            description = "Any other option, such as hadoop-conf=/etc/hadoop/conf.")
    private List<String> settings = new ArrayList<>();

    final int add(ConnectionDef connection, Map<String, String> more) {
        Engine engine = anyEngine();
        connection.setName(id);
        connection.setUrl(
                url.matches("file:[^/$].*") ? "file:" + inWorkspace(engine, url.substring("file:".length())) : url);
        var features = new Features(engine, connection);
        Map<String, String> given = new HashMap<>(more);
        given.putAll(Map.of(
                "description",
                description,
                "user",
                user,
                "password-env",
                passwordVariable,
                "password-file",
                inWorkspace(engine, passwordFile),
                "schema",
                schema,
                "driver",
                inWorkspace(engine, driver)));
        given.values().removeIf(String::isEmpty);
        given.forEach(features::set);
        settings.forEach(features::assign);
        new Check(engine).requireValid(connection);
        new Store(engine).add(connection);
        return showSaved(
                engine,
                connection,
                "Added",
                " Try it with 'spile " + Key.of(connection).kind().noun() + " test " + id + "'.");
    }

    /** A path is typed relative to the current folder, and stored relative to the workspace if it lies in it. */
    private static String inWorkspace(Engine engine, String typed) {
        if (typed.isEmpty()) {
            return typed;
        }
        Path path = Path.of(typed).toAbsolutePath().normalize();
        Path root = engine.workspace().root();
        return path.equals(root) ? "." : (path.startsWith(root) ? root.relativize(path) : path).toString();
    }
}
