package org.spile.engine.cluster;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.spile.api.Cancellation;
import org.spile.api.Names;
import org.spile.api.ProcessId;
import org.spile.api.SpileException;
import org.spile.engine.Monitor;

/**
 * One server of the dev cluster. Its recipe is a folder with a {@code pom.xml} for its jars and a {@code Server.java},
 * which is given a data folder and the file in which to report its URL once it is ready.
 */
final class DevServer {
    private static final Duration START_LIMIT = Duration.ofMinutes(3);
    private static final Duration STOP_LIMIT = Duration.ofSeconds(8);

    private final String name;
    private final Path recipe;
    private final Path home;

    DevServer(String name, Path recipe, Path clusterHome) {
        this.name = name;
        this.recipe = recipe;
        home = clusterHome.resolve(name);
    }

    String name() {
        return name;
    }

    Path data() {
        return home.resolve("data");
    }

    /** Empty unless it is running. */
    List<String> urls() {
        return process()
                .flatMap(running -> read("ready"))
                .map(urls -> List.of(urls.split(" ")))
                .orElse(List.of());
    }

    List<String> start(List<String> arguments, Monitor monitor, Cancellation cancellation) {
        if (!urls().isEmpty()) {
            return urls();
        }
        stop();
        try {
            Files.createDirectories(data().resolve("conf"));
            String jars = fetch(monitor, cancellation);
            monitor.phase("Starting " + name);
            List<String> command = new ArrayList<>(List.of(
                    Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                    "@" + recipe.resolveSibling("jvm.options"),
                    "-cp",
                    jars + File.pathSeparator + data().resolve("conf"),
                    recipe.resolve("Server.java").toString(),
                    data().toString(),
                    home.resolve("ready").toString()));
            command.addAll(arguments);
            Process server = launch(command, "server.log");
            Files.writeString(
                    home.resolve("process"), ProcessId.of(server.toHandle()).toString());
            await(server, () -> Files.exists(home.resolve("ready")), START_LIMIT, cancellation);
            if (urls().isEmpty()) {
                throw SpileException.failed(
                        "The dev cluster's " + name + " did not start. See " + home.resolve("server.log") + ".");
            }
            return urls();
        } catch (IOException e) {
            throw SpileException.failed(
                    "Cannot start the dev cluster's " + name,
                    e,
                    "It needs a JDK, Maven on the path, and a writable " + home + ".");
        }
    }

    /** Its data stays for the next start. */
    void stop() {
        List<ProcessHandle> family = process().stream()
                .flatMap(server -> Stream.concat(Stream.of(server), server.descendants()))
                .toList();
        family.forEach(ProcessHandle::destroy);
        Instant deadline = Instant.now().plus(STOP_LIMIT);
        for (ProcessHandle each : family) {
            each.onExit()
                    .completeOnTimeout(
                            each, Duration.between(Instant.now(), deadline).toMillis(), TimeUnit.MILLISECONDS)
                    .join()
                    .destroyForcibly();
        }
        try {
            Files.deleteIfExists(home.resolve("ready"));
            Files.deleteIfExists(home.resolve("process"));
        } catch (IOException e) {
            throw SpileException.failed("Cannot stop the dev cluster's " + name, e, "Check the folder's permissions.");
        }
    }

    /** A folder with the jars of a recipe that has no server. */
    Path jars(Monitor monitor, Cancellation cancellation) {
        try {
            Files.createDirectories(home);
            String classPath = fetch(monitor, cancellation);
            Path folder = home.resolve("jars-" + Names.digest(classPath));
            if (!Files.exists(folder)) {
                Path draft = Files.createTempDirectory(home, "jars");
                for (Path jar : Stream.of(classPath.split(File.pathSeparator))
                        .map(Path::of)
                        .toList()) {
                    Files.copy(jar, draft.resolve(jar.getFileName()));
                }
                Files.move(draft, folder);
            }
            return folder;
        } catch (IOException e) {
            throw SpileException.failed(
                    "Cannot fetch the dev cluster's " + name,
                    e,
                    "It needs Maven on the path, and a writable " + home + ".");
        }
    }

    /** Through Maven, which knows the user's mirrors and proxies. Gives the class path. */
    private String fetch(Monitor monitor, Cancellation cancellation) throws IOException {
        Path classPath = home.resolve("classpath-" + Names.digest(Files.readString(recipe.resolve("pom.xml"))));
        if (!Files.exists(classPath)
                || !Stream.of(Files.readString(classPath).split(File.pathSeparator))
                        .allMatch(jar -> Files.exists(Path.of(jar)))) {
            monitor.phase("Fetching " + name + " from Maven Central");
            Files.deleteIfExists(classPath);
            Files.copy(recipe.resolve("pom.xml"), home.resolve("pom.xml"), StandardCopyOption.REPLACE_EXISTING);
            Process maven = launch(
                    List.of(
                            File.separatorChar == '/' ? "mvn" : "mvn.cmd",
                            "-B",
                            "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:build-classpath",
                            "-Dmdep.outputFile=" + classPath.getFileName()),
                    "fetch.log");
            await(maven, () -> false, Duration.ofHours(1), cancellation);
            if (!Files.exists(classPath)) {
                throw SpileException.noConnection(
                        "Maven could not fetch the dev cluster's " + name + ". See " + home.resolve("fetch.log") + ".");
            }
        }
        return Files.readString(classPath);
    }

    private Process launch(List<String> command, String log) throws IOException {
        Process process = new ProcessBuilder(command)
                .directory(home.toFile())
                .redirectErrorStream(true)
                .redirectOutput(home.resolve(log).toFile())
                .start();
        process.getOutputStream().close();
        return process;
    }

    /** Until the process is ready or has ended. */
    private static void await(Process process, BooleanSupplier ready, Duration limit, Cancellation cancellation) {
        Instant deadline = Instant.now().plus(limit);
        while (process.isAlive() && !ready.getAsBoolean()) {
            if (cancellation.isCancelled() || Instant.now().isAfter(deadline)) {
                process.destroyForcibly();
                cancellation.check();
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(100));
        }
    }

    private Optional<ProcessHandle> process() {
        return read("process")
                .flatMap(ProcessId::parse)
                .filter(id -> id.isLocal() && !id.isKnownDead())
                .flatMap(id -> ProcessHandle.of(id.pid()));
    }

    private Optional<String> read(String file) {
        try {
            return Optional.of(Files.readString(home.resolve(file)).strip());
        } catch (IOException absent) {
            return Optional.empty();
        }
    }
}
