package org.spile.hadoop;

import java.util.List;
import java.util.stream.Stream;
import org.spile.api.Context;
import org.spile.api.Endpoint;
import org.spile.api.Kerberos;
import org.spile.api.Option;
import org.spile.files.FileStore;
import org.spile.files.LocalStore;

/** The settings of a Hadoop storage. Using this class loads nothing of Hadoop's. */
public final class HadoopOptions {
    public static final Option CONFIGURATION = Option.path("hadoop-conf", "Cluster settings")
            .help("The folder with the cluster's core-site.xml and hdfs-site.xml, or one such file");

    /** How to reach and to log in to a cluster, apart from the user. */
    public static final List<Option> CLUSTER =
            Stream.concat(Stream.of(CONFIGURATION), Kerberos.OPTIONS.stream()).toList();

    public static final List<Option> ALL = Stream.concat(
                    Stream.of(Endpoint.USER.help("The name to act under on a cluster without Kerberos")),
                    CLUSTER.stream())
            .toList();

    private HadoopOptions() {}

    /** Local folders are not left to Hadoop, which would litter them with checksum files. */
    public static FileStore store(Endpoint endpoint, Context context) {
        return endpoint.isFolder() ? new LocalStore(endpoint.folder()) : HadoopStore.open(endpoint, context);
    }

    public static boolean isHadoop(String url) {
        return url.matches("(hdfs|s?webhdfs):.*");
    }
}
