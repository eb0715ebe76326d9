package org.spile.engine.cluster;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.spile.api.Cancellation;
import org.spile.api.Names;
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

    private static final String HDFS = "hdfs";
    private static final String HIVE = "hive";
    private static final String SPARK = "spark";
    private static final String S3 = "s3";
    private static final String KERBEROS = "kerberos";
    private static final String KERBEROS_HIVE = "kerberos-hive";
    private static final List<String> SERVERS = List.of(HDFS, HIVE, SPARK, S3, KERBEROS, KERBEROS_HIVE);
    private static final Map<String, String> NEEDS = Map.of(HIVE, HDFS, SPARK, HDFS, KERBEROS_HIVE, KERBEROS);

    /** The launcher says where the recipes are. */
    private final Path recipes =
            Path.of(System.getProperty("spile.devcluster", "devcluster")).toAbsolutePath();

    private final Path home = Path.of(System.getProperty(
                    "spile.cluster.home", UserFolders.state().resolve("cluster").toString()))
            .toAbsolutePath();

    /** Starts the servers that are named and those that they need, and adds their storages to the workspace. */
    public List<Status> start(Engine engine, List<String> named, Monitor monitor, Cancellation cancellation) {
        for (String name : named) {
            if (!SERVERS.contains(name)) {
                throw SpileException.usage("The dev cluster has no server '" + name + "'. Choose from: "
                        + String.join(", ", SERVERS) + ".");
            }
        }
        List<String> wanted = named.isEmpty()
                ? List.of(HDFS)
                : named.stream()
                        .flatMap(name -> Stream.of(NEEDS.getOrDefault(name, name), name))
                        .distinct()
                        .toList();
        for (String name : wanted) {
            String needed = name.endsWith(HIVE)
                    ? server(Objects.requireNonNull(NEEDS.get(name))).urls().get(0)
                    : "";
            List<String> urls = server(name)
                    .start(
                            name.equals(KERBEROS_HIVE)
                                    ? List.of(needed, server(KERBEROS).data().toString())
                                    : List.of(needed),
                            monitor,
                            cancellation);
            Map<String, String> options = new HashMap<>(login(name, urls));
            if (name.endsWith(HIVE)) {
                options.putAll(Map.of(
                        "files",
                        needed + "/spile/hive",
                        "driver",
                        server("hive-driver").jars(monitor, cancellation)));
            }
            if (!name.equals(SPARK)) {
                String url = name.equals(S3) ? "s3a://dev/spile" : urls.get(0) + (name.endsWith(HIVE) ? "" : "/spile");
                addStorage(engine, STORAGE_PREFIX + Names.upper(name).replace('-', '_'), url, options);
            }
        }
        return status();
    }

    public List<Status> status() {
        return SERVERS.stream()
                .map(this::server)
                .map(server -> new Status(server.name(), !server.urls().isEmpty(), server.urls()))
                .toList();
    }

    public List<Status> stop() {
        SERVERS.stream()
                .map(name -> CompletableFuture.runAsync(
                        server(name)::stop, work -> Cancellation.startDaemon("spile-stop", work)))
                .toList()
                .forEach(CompletableFuture::join);
        return status();
    }

    /** Empty unless it is running. */
    public Optional<String> sparkMaster() {
        return server(SPARK).urls().stream().findFirst();
    }

    public Optional<Path> sparkHome() {
        return Optional.of(server(SPARK).data()).filter(folder -> Files.isDirectory(folder.resolve("bin")));
    }

    private DevServer server(String name) {
        return new DevServer(name, recipes.resolve(name.equals(KERBEROS_HIVE) ? HIVE : name), home);
    }

    private Map<String, String> login(String name, List<String> urls) {
        Path realm = server(KERBEROS).data();
        return switch (name) {
            case S3 ->
                Map.of(
                        "endpoint",
                        urls.get(0),
                        "user",
                        "dev",
                        "password-file",
                        server(S3).data().resolve("secret-key").toString());
            case KERBEROS, KERBEROS_HIVE ->
                Map.of(
                        "authentication",
                        KERBEROS,
                        "principal",
                        "alice@SPILE.TEST",
                        "keytab",
                        realm.resolve("alice.keytab").toString(),
                        "krb5-conf",
                        realm.resolve("krb5.conf").toString(),
                        "hadoop-conf",
                        realm.resolve("conf").toString());
            default -> Map.of("dfs.replication", "1");
        };
    }

    /** One of that name that the user has pointed elsewhere stays theirs. */
    private static void addStorage(Engine engine, String name, String url, Map<String, String> options) {
        Optional<StorageDef> existing =
                engine.workspace().find(ObjectKind.STORAGE, name).map(key -> Workspace.copy(engine.storage(name)));
        if (existing.isEmpty()
                || existing.get().getUrl().matches("(?s).*//(127\\.0\\.0\\.1:|secure/spile$|dev/spile$).*")) {
            StorageDef storage = existing.orElseGet(ModelFactory.eINSTANCE::createStorageDef);
            storage.setName(existing.map(Definition::getName).orElse(name));
            storage.setDescription("On the local dev cluster");
            storage.setUrl(url);
            options.forEach(new Features(engine, storage)::set);
            new Store(engine).save(storage);
        }
    }
}
