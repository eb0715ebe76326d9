import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.hdfs.MiniDFSCluster;
import org.apache.hadoop.hdfs.MiniDFSNNTopology;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.kerby.kerberos.kerb.KrbException;
import org.apache.kerby.kerberos.kerb.server.SimpleKdcServer;

/**
 * A KDC, and a secured HDFS with two NameNodes, on loopback. Both start empty. Arguments: the data folder, which gets
 * keytabs and settings, and the file for the URLs.
 */
public final class Server {
    private static final String REALM = "SPILE.TEST";
    private static final String SERVICE = "localhost";

    private Server() {}

    public static void main(String[] args) throws IOException, InterruptedException, KrbException {
        Path data = Path.of(args[0]);
        Map<String, String> security = new HashMap<>(Map.of(
                "hadoop.security.authentication", "kerberos",
                "dfs.namenode.kerberos.principal", "hdfs/localhost@" + REALM,
                "dfs.data.transfer.protection", "authentication",
                "dfs.replication", "1"));
        Files.deleteIfExists(data.resolve("conf/core-site.xml"));
        Files.deleteIfExists(data.resolve("conf/hdfs-site.xml"));
        startKdc(data);
        MiniDFSCluster cluster = startHdfs(data, security);
        write(data.resolve("conf/core-site.xml"), security);
        write(
                data.resolve("conf/hdfs-site.xml"),
                Map.of(
                        "dfs.nameservices", "secure",
                        "dfs.ha.namenodes.secure", "standby,active",
                        "dfs.namenode.rpc-address.secure.standby", SERVICE + ":" + cluster.getNameNodePort(0),
                        "dfs.namenode.rpc-address.secure.active", SERVICE + ":" + cluster.getNameNodePort(1),
                        "dfs.client.failover.proxy.provider.secure",
                                "org.apache.hadoop.hdfs.server.namenode.ha.ConfiguredFailoverProxyProvider"));

        Path draft = Files.writeString(
                Path.of(args[1] + ".tmp"),
                "hdfs://secure webhdfs://127.0.0.1:"
                        + cluster.getNameNode(1).getHttpAddress().getPort());
        Files.move(draft, Path.of(args[1]), StandardCopyOption.ATOMIC_MOVE);
        Thread.currentThread().join();
    }

    /** Over TCP only: Kerberos's UDP clients bind to every interface. */
    private static void startKdc(Path data) throws IOException, KrbException {
        var kdc = new SimpleKdcServer();
        kdc.setWorkDir(data.toFile());
        kdc.setKdcRealm(REALM);
        kdc.setKdcHost("127.0.0.1");
        kdc.setAllowUdp(false);
        try (var probe = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            kdc.setKdcTcpPort(probe.getLocalPort());
        }
        kdc.getKdcConfig().setLong("minimum_ticket_lifetime", 1L);
        kdc.init();
        kdc.start();
        for (String principal : List.of("hdfs/localhost", "hive/localhost", "alice", "bob")) {
            File keytab = data.resolve(principal.split("/")[0] + ".keytab").toFile();
            Files.deleteIfExists(keytab.toPath());
            kdc.createPrincipal(principal + "@" + REALM);
            kdc.exportPrincipal(principal + "@" + REALM, keytab);
        }
        Files.deleteIfExists(data.resolve("bob.tickets"));
        kdc.getKrbClient()
                .storeTicket(
                        kdc.getKrbClient()
                                .requestTgt(
                                        "bob@" + REALM,
                                        data.resolve("bob.keytab").toFile()),
                        data.resolve("bob.tickets").toFile());
    }

    private static MiniDFSCluster startHdfs(Path data, Map<String, String> security) throws IOException {
        var settings = new Configuration();
        security.forEach(settings::set);
        Map.of(
                        "hadoop.tmp.dir",
                        data.resolve("tmp").toString(),
                        "dfs.namenode.keytab.file",
                        data.resolve("hdfs.keytab").toString(),
                        "dfs.datanode.keytab.file",
                        data.resolve("hdfs.keytab").toString(),
                        "dfs.datanode.kerberos.principal",
                        "hdfs/localhost@" + REALM,
                        "dfs.block.access.token.enable",
                        "true",
                        "ignore.secure.ports.for.testing",
                        "true",
                        "dfs.namenode.safemode.extension",
                        "0")
                .forEach(settings::set);
        UserGroupInformation.setConfiguration(settings);
        MiniDFSCluster cluster = new MiniDFSCluster.Builder(
                        settings, data.resolve("hdfs").toFile())
                .nnTopology(MiniDFSNNTopology.simpleHATopology())
                .build();
        cluster.transitionToActive(1);
        for (String shared : List.of("/", "/spile", "/tests")) {
            var folder = new org.apache.hadoop.fs.Path(shared);
            cluster.getFileSystem(1).mkdirs(folder);
            cluster.getFileSystem(1).setPermission(folder, new FsPermission("1777"));
        }
        return cluster;
    }

    private static void write(Path file, Map<String, String> settings) throws IOException {
        var site = new Configuration(false);
        settings.forEach(site::set);
        try (OutputStream out = Files.newOutputStream(file)) {
            site.writeXml(out);
        }
    }
}
