import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.apache.spark.launcher.JavaModuleOptions;

/** A standalone master and two workers on loopback. Arguments: the data folder, which becomes SPARK_HOME, and the file for the URL. */
public final class Server {
    private static final int USUAL_PORT = 17077;
    private static final int WORKERS = 2;
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private Server() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Path home = Path.of(args[0]);
        layOut(home);
        int port = freePort();
        String url = "spark://127.0.0.1:" + port;
        Process master = start(home, "master", "master.Master", "--port", String.valueOf(port));
        await(master, home.resolve("master.log"), "elected leader", 1);
        for (int i = 1; i <= WORKERS; i++) {
            String name = "worker-" + i;
            new Thread(() -> keepRunning(home, name, url)).start();
        }
        await(master, home.resolve("master.log"), "Registering worker", WORKERS);

        Path draft = Files.writeString(Path.of(args[1] + ".tmp"), url);
        Files.move(draft, Path.of(args[1]), StandardCopyOption.ATOMIC_MOVE);
        master.waitFor();
        System.exit(1);
    }

    /** Maven Central has Spark's jars, and none of its scripts. */
    private static void layOut(Path home) throws IOException {
        for (String folder : List.of("jars", "bin", "work")) {
            FileUtils.deleteDirectory(home.resolve(folder).toFile());
            Files.createDirectories(home.resolve(folder));
        }
        for (String jar : System.getProperty("java.class.path").split(File.pathSeparator)) {
            if (jar.endsWith(".jar")) {
                Files.createSymbolicLink(
                        home.resolve("jars").resolve(Path.of(jar).getFileName()), Path.of(jar));
            }
        }
        Files.writeString(home.resolve("RELEASE"), "");
        Files.writeString(home.resolve("conf/spark-defaults.conf"), """
                spark.driver.host=127.0.0.1
                spark.master.rest.enabled=false
                spark.ui.enabled=false
                spark.worker.cleanup.enabled=true
                spark.worker.cleanup.appDataTtl=3600
                """);
        Path submit = Files.writeString(
                home.resolve("bin/spark-submit"), """
                #!/bin/sh
                SPARK_HOME=$(dirname "$(dirname "$0")")
                export SPARK_HOME SPARK_LOCAL_IP=127.0.0.1 SPARK_LOCAL_HOSTNAME=127.0.0.1
                exec '%s' -Xmx1g %s -cp "$SPARK_HOME/jars/*" org.apache.spark.deploy.SparkSubmit "$@"
                """.formatted(JAVA, JavaModuleOptions.defaultModuleOptions()));
        if (!submit.toFile().setExecutable(true)) {
            throw new IOException("Cannot make " + submit + " executable");
        }
    }

    /** A worker that is killed comes back, as a cluster's would. */
    private static void keepRunning(Path home, String name, String master) {
        try {
            while (true) {
                Process worker = start(
                        home,
                        name,
                        "worker.Worker",
                        "--cores",
                        "2",
                        "--memory",
                        "2g",
                        "--work-dir",
                        home.resolve("work").resolve(name).toString(),
                        master);
                Files.writeString(home.resolve(name + ".pid"), String.valueOf(worker.pid()));
                worker.waitFor();
                Thread.sleep(10_000);
            }
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    private static Process start(Path home, String name, String daemon, String... arguments) throws IOException {
        List<String> command =
                new ArrayList<>(List.of(JAVA, "-Xmx256m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"));
        command.addAll(List.of(JavaModuleOptions.defaultModuleOptionArray()));
        command.addAll(List.of(
                "-cp",
                home.resolve("jars") + "/*",
                "org.apache.spark.deploy." + daemon,
                "--host",
                "127.0.0.1",
                "--webui-port",
                "0"));
        command.addAll(List.of(arguments));
        var builder = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(home.resolve(name + ".log").toFile());
        builder.environment()
                .putAll(Map.of(
                        "SPARK_HOME",
                        home.toString(),
                        "SPARK_SCALA_VERSION",
                        "2.13",
                        "SPARK_LOCAL_IP",
                        "127.0.0.1",
                        "SPARK_LOCAL_HOSTNAME",
                        "127.0.0.1",
                        "JAVA_HOME",
                        System.getProperty("java.home")));
        return builder.start();
    }

    private static void await(Process master, Path log, String words, int times)
            throws IOException, InterruptedException {
        while (Files.readAllLines(log).stream()
                        .filter(line -> line.contains(words))
                        .count()
                < times) {
            if (!master.isAlive()) {
                System.exit(1);
            }
            Thread.sleep(100);
        }
    }

    private static int freePort() throws IOException {
        try (var probe = new ServerSocket(USUAL_PORT, 1, InetAddress.getLoopbackAddress())) {
            return probe.getLocalPort();
        } catch (IOException taken) {
            try (var probe = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
                return probe.getLocalPort();
            }
        }
    }
}
