import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hdfs.MiniDFSCluster;

/** A NameNode and a DataNode on loopback. Arguments: the data folder, and the file for the URLs once ready. */
public final class Server {
    private static final int RPC_PORT = 18020;
    private static final int HTTP_PORT = 19870;

    private Server() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Path data = Path.of(args[0]);
        var settings = new Configuration();
        settings.set("hadoop.tmp.dir", data.resolve("tmp").toString());
        settings.set("dfs.replication", "1");
        settings.set("dfs.namenode.safemode.extension", "0");
        MiniDFSCluster cluster = new MiniDFSCluster.Builder(settings, data.toFile())
                .format(!Files.exists(data.resolve("data")))
                .nameNodePort(ifFree(RPC_PORT))
                .nameNodeHttpPort(ifFree(HTTP_PORT))
                .numDataNodes(1)
                .build();
        cluster.waitActive();

        Path draft = Path.of(args[1] + ".tmp");
        int httpPort = cluster.getNameNode().getHttpAddress().getPort();
        Files.writeString(draft, "hdfs://127.0.0.1:" + cluster.getNameNodePort() + " webhdfs://127.0.0.1:" + httpPort);
        Files.move(draft, Path.of(args[1]), StandardCopyOption.ATOMIC_MOVE);
        Thread.currentThread().join();
    }

    /** Port 0 lets the system choose. */
    private static int ifFree(int port) {
        try (var probe = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
            return probe.getLocalPort();
        } catch (IOException taken) {
            return 0;
        }
    }
}
