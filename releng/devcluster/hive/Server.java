import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hive.service.server.HiveServer2;

/**
 * HiveServer2 on loopback, with an embedded metastore and Tez. Arguments: the data folder, the file for the URL, HDFS's URL,
 * and for Kerberos the KDC's data folder.
 */
public final class Server {
    private static final int USUAL_PORT = 20000;
    private static final String PRINCIPAL = "hive/localhost@SPILE.TEST";

    /** {@code @data} and {@code @hdfs} stand for the arguments. */
    private static final String SETTINGS = """
            fs.defaultFS=@hdfs
            dfs.replication=1
            hadoop.tmp.dir=@data/tmp
            hive.server2.thrift.bind.host=127.0.0.1
            hive.server2.webui.port=0
            hive.server2.enable.doAs=false
            hive.server2.logging.operation.enabled=false
            hive.server2.tez.initialize.default.sessions=false
            hive.server2.materializedviews.registry.impl=DUMMY
            javax.jdo.option.ConnectionURL=jdbc:derby:@data/metastore;create=true
            datanucleus.schema.autoCreateAll=true
            hive.metastore.schema.verification=false
            hive.metastore.try.direct.sql=false
            hive.metastore.warehouse.dir=@hdfs/warehouse/managed
            hive.metastore.warehouse.external.dir=@hdfs/warehouse/external
            hive.exec.local.scratchdir=@data/scratch
            hive.downloaded.resources.dir=@data/resources
            hive.user.install.directory=/tmp/hive-install
            hive.notification.event.poll.interval=0
            hive.scheduled.queries.executor.enabled=false
            hive.materializedview.rewriting=false
            hive.query.results.cache.enabled=false
            hive.stats.autogather=false
            hive.stats.column.autogather=false
            hive.compute.query.using.stats=false
            hive.execution.engine=tez
            hive.tez.container.size=256
            tez.local.mode=true
            tez.local.mode.without.network=true
            tez.runtime.optimize.local.fetch=true
            tez.runtime.io.sort.mb=32
            tez.ignore.lib.uris=true
            tez.am.tez-ui.webservice.enable=false
            tez.staging-dir=@data/tez
            mapreduce.framework.name=local
            """;

    private Server() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Path data = Files.createDirectories(Path.of(args[0]));
        int port = freePort();
        Map<String, String> settings = new HashMap<>(Map.of("hive.server2.thrift.port", String.valueOf(port)));
        SETTINGS.lines()
                .map(line -> line.replace("@data", data.toString())
                        .replace("@hdfs", args[2])
                        .split("=", 2))
                .forEach(setting -> settings.put(setting[0], setting[1]));
        String login = args.length > 3 ? secure(Path.of(args[3]), data, settings) : "";
        configure(settings, data.resolve("hive-site.xml"));
        var server = new HiveServer2();
        server.init(new HiveConf());
        server.start();
        while (!listens(port)) {
            Thread.sleep(100);
        }

        Path draft =
                Files.writeString(Path.of(args[1] + ".tmp"), "jdbc:hive2://127.0.0.1:" + port + "/default" + login);
        Files.move(draft, Path.of(args[1]), StandardCopyOption.ATOMIC_MOVE);
        Thread.currentThread().join();
    }

    /** Gives what the URL needs. The folder "conf" is on the class path. */
    private static String secure(Path realm, Path data, Map<String, String> settings) throws IOException {
        System.setProperty("java.security.krb5.conf", realm.resolve("krb5.conf").toString());
        for (String site : List.of("core-site.xml", "hdfs-site.xml")) {
            Files.copy(
                    realm.resolve("conf").resolve(site),
                    data.resolve("conf").resolve(site),
                    StandardCopyOption.REPLACE_EXISTING);
        }
        // The secured HDFS starts empty, so the metastore does too.
        settings.putAll(Map.of(
                "javax.jdo.option.ConnectionURL",
                "jdbc:derby:memory:metastore;create=true",
                "hive.server2.authentication",
                "KERBEROS",
                "hive.server2.authentication.kerberos.principal",
                PRINCIPAL,
                "hive.server2.authentication.kerberos.keytab",
                realm.resolve("hive.keytab").toString(),
                "yarn.resourcemanager.principal",
                PRINCIPAL));
        return ";principal=" + PRINCIPAL;
    }

    /** In a file and as system properties, since the metastore and every session read their own. */
    private static void configure(Map<String, String> settings, Path file) throws IOException {
        var site = new Configuration(false);
        settings.forEach(site::set);
        try (OutputStream out = Files.newOutputStream(file)) {
            site.writeXml(out);
        }
        HiveConf.setHiveSiteLocation(file.toUri().toURL());
        settings.keySet().stream()
                .filter(key -> key.matches("(hive|javax|datanucleus).*"))
                .forEach(key -> System.setProperty(key, settings.get(key)));
    }

    private static int freePort() throws IOException {
        try (var probe = new ServerSocket(listens(USUAL_PORT) ? 0 : USUAL_PORT, 1, InetAddress.getLoopbackAddress())) {
            return probe.getLocalPort();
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
