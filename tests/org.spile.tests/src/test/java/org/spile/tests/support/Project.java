package org.spile.tests.support;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.spile.api.Cancellation;
import org.spile.api.Registry;
import org.spile.api.Secrets;
import org.spile.cli.Main;
import org.spile.cli.Terminal;
import org.spile.engine.Engine;
import org.spile.model.workspace.Workspace;

/** A workspace, and the commands that a user would type in it. */
public final class Project {
    public record Outcome(int exitCode, String out, String err) {}

    private static final Registry REGISTRY = Registry.onClassPath();
    private static final Path JAVA = Path.of(System.getProperty("java.home"));

    static {
        System.setProperty("spile.retryMillis", "10");
        System.setProperty("aws.disableEc2Metadata", "true");
    }

    public final Path root;
    public final Map<String, String> environment = new HashMap<>(Map.of(Db.PASSWORD_VARIABLE, Db.PASSWORD));

    public Project(Path root) {
        this.root = root;
    }

    /** Splits at blanks outside single quotes; each {@code %s} takes the next value as one word or part of one. */
    public String[] words(String command, Object... values) {
        Iterator<Object> next = List.of(values).iterator();
        Stream<String> words = Pattern.compile("'([^']*)'|\\S+")
                .matcher(command)
                .results()
                .map(word -> word.group(1) != null ? word.group(1) : word.group())
                .map(word -> Pattern.compile("%s")
                        .matcher(word)
                        .replaceAll(mark -> Matcher.quoteReplacement(next.next().toString())));
        return Stream.concat(Stream.of("-w", root.toString()), words).toArray(String[]::new);
    }

    public Outcome run(Registry registry, Cancellation cancellation, String command, Object... values) {
        var out = new StringWriter();
        var err = new StringWriter();
        var terminal = new Terminal(new PrintWriter(out), new PrintWriter(err), false);
        return new Outcome(
                Main.run(terminal, registry, secrets(), cancellation, words(command, values)),
                out.toString(),
                err.toString());
    }

    public Outcome run(String command, Object... values) {
        return run(REGISTRY, new Cancellation(), command, values);
    }

    /** Gives standard output. */
    public String ok(String command, Object... values) {
        Outcome outcome = run(command, values);
        assertEquals(0, outcome.exitCode(), () -> command + "\n" + outcome.out() + outcome.err());
        return outcome.out();
    }

    /** Gives both outputs. */
    public String fails(int exitCode, String command, Object... values) {
        Outcome outcome = run(command, values);
        String text = outcome.out() + outcome.err();
        assertEquals(exitCode, outcome.exitCode(), () -> command + "\n" + text);
        assertFalse(text.contains("Unexpected ") || text.contains("\tat "), text);
        return text;
    }

    public JsonElement json(String command, Object... values) {
        return JsonParser.parseString(ok(command + " --json", values));
    }

    /** Creates, activates and runs an extractor from the source SRC to the storage OUT. */
    public void load(String name, String object, String options) {
        create(name, object, options);
        ok("run " + name);
    }

    public void create(String name, String object, String options) {
        ok("extractor create " + name + " --source SRC:%s --storage OUT " + options, object);
        ok("activate " + name);
    }

    /** In a JVM of its own, with its output in {@code process.log}. */
    public Process start(List<String> jvmOptions, Class<?> main, String command, Object... values) throws IOException {
        return start(JAVA, jvmOptions, main, command, values);
    }

    public Process start(Path java, List<String> jvmOptions, Class<?> main, String command, Object... values)
            throws IOException {
        List<String> line = new ArrayList<>(List.of(
                java.resolve("bin/java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Djava.util.logging.config.file=/dev/null"));
        line.addAll(ChildJvms.options(root.getParent()));
        line.addAll(jvmOptions);
        line.add(main.getName());
        line.addAll(List.of(words(command, values)));
        var builder = new ProcessBuilder(line)
                .redirectErrorStream(true)
                .redirectOutput(root.resolve("process.log").toFile());
        builder.environment().putAll(environment);
        return builder.start();
    }

    public String processLog() throws IOException {
        return Files.exists(root.resolve("process.log")) ? Files.readString(root.resolve("process.log")) : "";
    }

    /** The JDKs beside this one, of other releases. */
    public static List<Path> otherJavas() throws IOException {
        try (Stream<Path> homes = Files.list(JAVA.getParent())) {
            return homes.filter(home -> !Files.isSymbolicLink(home)
                            && !home.equals(JAVA)
                            && home.toString().matches(".*\\D2[1-9]\\D.*")
                            && Files.exists(home.resolve("bin/java")))
                    .toList();
        }
    }

    /** What git would give: the definitions, without the local state. */
    public Project cloneTo(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".xml")).toList()) {
                Path copy = folder.resolve(root.relativize(file));
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy);
            }
        }
        return new Project(folder);
    }

    public Engine engine() {
        return new Engine(new Workspace(root), REGISTRY, secrets());
    }

    private Secrets secrets() {
        return new Secrets(root.resolve(".spile/secrets"), environment);
    }
}
