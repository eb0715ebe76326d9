package org.spile.spark;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.FilenameUtils;
import org.spile.api.Connector;
import org.spile.api.Context;
import org.spile.api.Endpoint;
import org.spile.api.Option;
import org.spile.api.Options;
import org.spile.api.Registry;
import org.spile.api.delta.Gate;
import org.spile.api.delta.PortableGate;
import org.spile.api.source.Source;
import org.spile.api.source.Split;
import org.spile.api.storage.Storage;
import org.spile.runtime.Pipeline;
import org.spile.runtime.Plan;

/** What executors need of this machine. Jars go as Spark's files; secrets and settings go inside the tasks, which Spark neither shows nor logs. */
final class Shipment implements AutoCloseable {
    static final String DRIVER = "org.spile.spark.SparkDriver";
    /** Those that Spark itself loads. They use nothing but the JDK and Spark, and cannot be loaded here. */
    private static final List<String> JOB_CLASSES = List.of("SparkDriver", "SparkProgress", "SparkTask", "Wire");

    private static final Pattern NOT_FOR_SPLITS = Pattern.compile(
            "(org\\.eclipse\\.|org\\.spile\\.(ui|cli|demo|engine|model)|picocli|jakarta|org\\.(osgi|w3c)|com\\.(ibm|sun|github)\\.|org\\.apache\\.(batik|felix|aries)|duckdb).*");

    /** Down to plugins/BUNDLE/lib/JAR. */
    private static final int PRODUCT_DEPTH = 4;

    private final Map<String, byte[]> smallFiles = new HashMap<>();
    private final Map<String, String> driverJars = new HashMap<>();
    private Map<String, String> secrets = Map.of();
    private List<Endpoint> endpoints = List.of();
    private final Path folder = Path.of(System.getProperty("java.io.tmpdir"), "spile-spark-" + UUID.randomUUID());

    void pack(Plan plan, Context context) throws IOException {
        Files.createDirectories(jars());
        Registry registry = context.registry();
        secrets = context.secrets().foundBy(asked -> {
            asked.password(plan.source());
            asked.password(plan.storage());
            // Rules fetch their keys when they open.
            Objects.requireNonNull(new Pipeline(
                    plan.flow(), 0, Gate.OPEN, new Context(registry, asked, context.cancellation()), unfit -> {}));
        });
        endpoints = List.of(
                pack("source", plan.source(), registry.connector(Source.class, plan.source())),
                pack("storage", plan.storage(), registry.connector(Storage.class, plan.storage())));
        packClassPath(plan.storage().url().startsWith("s3a:"));
        try (var jar = new ZipOutputStream(Files.newOutputStream(jobJar()))) {
            for (String name : JOB_CLASSES) {
                jar.putNextEntry(new ZipEntry("org/spile/spark/" + name + ".class"));
                try (InputStream in = Objects.requireNonNull(Shipment.class.getResourceAsStream(name + ".class"))) {
                    in.transferTo(jar);
                }
            }
        }
    }

    Path jobJar() {
        return folder.resolve("job.jar");
    }

    Path jars() {
        return folder.resolve("jars");
    }

    /** @param split none for a task that only connects */
    Parcel task(Plan plan, List<Split> split, PortableGate gate) {
        return new Parcel(
                plan.between(endpoints.get(0), endpoints.get(1)), split, gate, secrets, smallFiles, driverJars);
    }

    @Override
    public void close() {
        FileUtils.deleteQuietly(folder.toFile());
    }

    /** Gives the endpoint with its paths as the task knows them. */
    private Endpoint pack(String role, Endpoint endpoint, Connector connector) throws IOException {
        Options options = endpoint.options();
        for (Option option : connector.options()) {
            if (option.kind() == Option.Kind.PATH
                    && !option.equals(Endpoint.PASSWORD_FILE)
                    && !options.text(option).isEmpty()) {
                Path named = endpoint.resolve(options.text(option));
                String place = role + "-" + option.key() + "/";
                for (File file : Files.isDirectory(named)
                        ? FileUtils.listFiles(named.toFile(), new String[] {"jar", "xml"}, false)
                        : List.of(named.toFile())) {
                    if (file.getName().endsWith(".jar")) {
                        String name = "driver-" + driverJars.size() + ".jar";
                        Files.copy(file.toPath(), jars().resolve(name));
                        driverJars.put(place + file.getName(), name);
                    } else {
                        smallFiles.put(place + file.getName(), Files.readAllBytes(file.toPath()));
                    }
                }
                options = options.with(
                        option, Parcel.UNPACKED + place + (Files.isDirectory(named) ? "" : named.getFileName()));
            }
        }
        return endpoint.with(options);
    }

    /** The workbench has none, and is told where the product is. */
    private static List<Path> classPath() throws IOException {
        String home = System.getProperty("spile.home", "");
        if (home.isEmpty()) {
            return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                    .map(Path::of)
                    .toList();
        }
        try (Stream<Path> files = Files.walk(Path.of(home), PRODUCT_DEPTH)) {
            return files.filter(file ->
                            file.toString().endsWith(".jar") && !file.startsWith(Path.of(home, "configuration")))
                    .sorted()
                    .toList();
        }
    }

    private void packClassPath(boolean withS3) throws IOException {
        int number = 0;
        for (Path path : classPath()) {
            String name = String.valueOf(path.getFileName());
            Path copy = jars().resolve(String.format(Locale.ROOT, "spile-%03d.jar", number++));
            if (Files.isDirectory(path)) {
                try (FileSystem jar = FileSystems.newFileSystem(copy, Map.of("create", "true"));
                        Stream<Path> files = Files.walk(path)) {
                    for (Path file : files.filter(Files::isRegularFile).toList()) {
                        Path inside = jar.getPath("/"
                                + FilenameUtils.separatorsToUnix(
                                        path.relativize(file).toString()));
                        Files.createDirectories(inside.getParent());
                        Files.copy(file, inside);
                    }
                }
            } else if (Files.exists(path)
                    && !NOT_FOR_SPLITS.matcher(name).matches()
                    && (withS3 || !name.startsWith("s3-client"))) {
                Files.copy(path, copy);
            }
        }
    }
}
