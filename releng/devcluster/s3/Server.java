import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** SeaweedFS on loopback, with the bucket "dev". Arguments: the data folder, and the file for the URLs of S3 and of the file browser. */
public final class Server {
    private static final int USUAL_PORT = 18333;
    /** S3, master, volume server and file browser. */
    private static final int PORTS = 4;
    /** Each has a twin so much higher. */
    private static final int GRPC = 10_000;

    private Server() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Path data = Path.of(args[0]);
        String weed = findOrInstall(data.resolveSibling("conda"));
        Path identities = writeIdentities(data);
        int port = IntStream.iterate(USUAL_PORT, first -> first + PORTS)
                .filter(first ->
                        IntStream.range(first, first + PORTS).allMatch(each -> isFree(each) && isFree(each + GRPC)))
                .findFirst()
                .orElseThrow();
        Process server = new ProcessBuilder(
                        weed,
                        "server",
                        "-dir=.",
                        "-ip=127.0.0.1",
                        "-ip.bind=127.0.0.1",
                        "-master.telemetry=false",
                        "-s3",
                        "-s3.port=" + port,
                        "-master.port=" + (port + 1),
                        "-volume.port=" + (port + 2),
                        "-filer.port=" + (port + 3),
                        "-s3.port.iceberg=0",
                        "-s3.config=" + identities,
                        "-s3.localSocket=s3.sock",
                        "-filer.localSocket=filer.sock",
                        "-master.volumeSizeLimitMB=1024",
                        "-volume.max=100",
                        "-volume.preStopSeconds=0")
                .directory(data.toFile())
                .inheritIO()
                .start();
        while (!listens(port)) {
            if (!server.isAlive()) {
                System.exit(1);
            }
            Thread.sleep(100);
        }
        Process shell = new ProcessBuilder(weed, "shell", "-master=127.0.0.1:" + (port + 1))
                .inheritIO()
                .redirectInput(ProcessBuilder.Redirect.PIPE)
                .start();
        try (var commands = shell.getOutputStream()) {
            commands.write("s3.bucket.create -name dev\n".getBytes(StandardCharsets.UTF_8));
        }
        shell.waitFor();

        Path draft = Files.writeString(
                Path.of(args[1] + ".tmp"), "http://127.0.0.1:" + port + " http://127.0.0.1:" + (port + 3));
        Files.move(draft, Path.of(args[1]), StandardCopyOption.ATOMIC_MOVE);
        server.waitFor();
    }

    /** Temporary files are for their owner only. */
    private static Path writeIdentities(Path data) throws IOException {
        Path key = data.resolve("secret-key");
        if (!Files.exists(key)) {
            Files.move(
                    Files.writeString(
                            Files.createTempFile(data, null, null),
                            UUID.randomUUID().toString()),
                    key);
        }
        Path identities = Files.writeString(
                Files.createTempFile(data, "identities", ".json"), """
                {"identities": [{"name": "dev", "actions": ["Admin"], "credentials": [{"accessKey": "dev", "secretKey": "%s"}]}]}
                """.formatted(Files.readString(key)));
        identities.toFile().deleteOnExit();
        return identities;
    }

    private static String findOrInstall(Path environment) throws IOException, InterruptedException {
        Path installed = environment.resolve("bin/weed");
        Path weed = Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> Path.of(folder, "weed"))
                .filter(Files::isExecutable)
                .findFirst()
                .orElse(installed);
        if (!Files.exists(weed)) {
            System.out.println("Installing SeaweedFS. That needs micromamba on the path; or put 'weed' there.");
            new ProcessBuilder(
                            "micromamba",
                            "create",
                            "-y",
                            "-q",
                            "-p",
                            environment.toString(),
                            "-c",
                            "conda-forge",
                            "seaweedfs=4.18")
                    .inheritIO()
                    .start()
                    .waitFor();
        }
        return weed.toString();
    }

    private static boolean isFree(int port) {
        try (var probe = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
            return probe.isBound();
        } catch (IOException taken) {
            return false;
        }
    }

    private static boolean listens(int port) {
        try (var probe = new Socket(InetAddress.getLoopbackAddress(), port)) {
            return probe.isConnected();
        } catch (IOException refused) {
            return false;
        }
    }
}
