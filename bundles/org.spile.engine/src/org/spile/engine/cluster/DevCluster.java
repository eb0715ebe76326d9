package org.spile.engine.cluster;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.spile.api.Cancellation;
import org.spile.api.SpileException;
import org.spile.api.UserFolders;
import org.spile.engine.Engine;
import org.spile.engine.Monitor;
import org.spile.engine.edit.Features;
import org.spile.engine.edit.Store;
import org.spile.model.Definition;
import org.spile.model.ModelFactory;
import org.spile.model.StorageDef;
import org.spile.model.workspace.ObjectKind;
import org.spile.model.workspace.Workspace;

/** Starts and stops the dev cluster, which all of a user's workspaces share. */
public final class DevCluster {
    public static final String STORAGE_PREFIX = "DEV_";
    public static final String HDFS_STORAGE = STORAGE_PREFIX + "HDFS";

    public record Status(String server, boolean running, List<String> urls) {}

    private final DevServer hdfs;
    private final DevServer hive;
    private final DevServer hiveDriver;

    /** The launcher says where the recipes are; {@code spile.cluster.home} may move the data. */
    public DevCluster() {
        Path recipes =
                Path.of(System.getProperty("spile.devcluster", "devcluster")).toAbsolutePath();
        Path home = Path.of(System.getProperty(
                        "spile.cluster.home",
                        UserFolders.state().resolve("cluster").toString()))
                .toAbsolutePath();
        hdfs = new DevServer("hdfs", recipes, home);
        hive = new DevServer("hive", recipes, home);
        hiveDriver = new DevServer("hive-driver", recipes, home);
    }

    /** Starts HDFS and the other servers that are named, and adds their storages to the workspace. */
    public List<Status> start(Engine engine, List<String> servers, Monitor monitor, Cancellation cancellation) {
        for (String server : servers) {
            if (!server.equals(hdfs.name()) && !server.equals(hive.name())) {
                throw SpileException.usage("The dev cluster has no server '" + server + "'. Choose from: hdfs, hive.");
            }
        }
        String url = hdfs.start(List.of(), monitor, cancellation).get(0);
        addStorage(
                engine, HDFS_STORAGE, "HDFS of the local dev cluster", url + "/spile", Map.of("dfs.replication", "1"));
        if (servers.contains(hive.name())) {
            Map<String, String> options = Map.of(
                    "files",
                    url + "/spile/hive",
                    "driver",
                    hiveDriver.jars(monitor, cancellation),
                    "dfs.replication",
                    "1");
            addStorage(
                    engine,
                    STORAGE_PREFIX + "HIVE",
                    "Hive of the local dev cluster",
                    hive.start(List.of(url), monitor, cancellation).get(0),
                    options);
        }
        return status();
    }

    public List<Status> status() {
        return Stream.of(hdfs, hive)
                .map(server -> new Status(server.name(), !server.urls().isEmpty(), server.urls()))
                .toList();
    }

    public List<Status> stop() {
        hive.stop();
        hdfs.stop();
        return status();
    }

    /** One of that name that the user has pointed elsewhere stays theirs. */
    private static void addStorage(
            Engine engine, String name, String description, String url, Map<String, String> options) {
        Optional<StorageDef> existing =
                engine.workspace().find(ObjectKind.STORAGE, name).map(key -> Workspace.copy(engine.storage(name)));
        if (existing.isEmpty() || existing.get().getUrl().contains("//127.0.0.1:")) {
            StorageDef storage = existing.orElseGet(ModelFactory.eINSTANCE::createStorageDef);
            storage.setName(existing.map(Definition::getName).orElse(name));
            storage.setDescription(description);
            storage.setUrl(url);
            options.forEach(new Features(engine, storage)::set);
            new Store(engine).save(storage);
        }
    }
}
