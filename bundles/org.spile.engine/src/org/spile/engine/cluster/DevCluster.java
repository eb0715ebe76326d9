package org.spile.engine.cluster;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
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

    private enum Server {
        HDFS,
        HIVE,
        SPARK,
        S3,
        KERBEROS,
        KERBEROS_HIVE;

        static Server named(String name) {
            return Stream.of(values())
                    .filter(server -> server.id().equals(name))
                    .findFirst()
                    .orElseThrow(
                            () -> SpileException.usage("The dev cluster has no server '" + name + "'. Choose from: "
                                    + Stream.of(values()).map(Server::id).collect(Collectors.joining(", ")) + "."));
        }

        String id() {
            return Names.lower(name()).replace('_', '-');
        }
    }

    private static final Map<String, String> UNREPLICATED = Map.of("dfs.replication", "1");

    /** The launcher says where the recipes are. */
    private final Path recipes =
            Path.of(System.getProperty("spile.devcluster", "devcluster")).toAbsolutePath();

    private final Path home = Path.of(System.getProperty(
                    "spile.cluster.home", UserFolders.state().resolve("cluster").toString()))
            .toAbsolutePath();

    /** Starts the servers that are named and those that they need, and adds their storages to the workspace. */
    public List<Status> start(Engine engine, List<String> named, Monitor monitor, Cancellation cancellation) {
        List<Server> wanted = named.isEmpty()
                ? List.of(Server.HDFS)
                : named.stream().map(Server::named).toList();
        wanted.forEach(new Startup(engine, monitor, cancellation)::start);
        return status();
    }

    public List<Status> status() {
        return Stream.of(Server.values())
                .map(this::process)
                .map(server -> new Status(server.name(), !server.urls().isEmpty(), server.urls()))
                .toList();
    }

    public List<Status> stop() {
        Stream.of(Server.values())
                .map(server -> CompletableFuture.runAsync(
                        process(server)::stop, work -> Cancellation.startDaemon("spile-stop", work)))
                .toList()
                .forEach(CompletableFuture::join);
        return status();
    }

    /** Empty unless it is running. */
    public Optional<String> sparkMaster() {
        return process(Server.SPARK).urls().stream().findFirst();
    }

    public Optional<Path> sparkHome() {
        return Optional.of(process(Server.SPARK).data()).filter(folder -> Files.isDirectory(folder.resolve("bin")));
    }

    private DevServer process(Server server) {
        Server recipe = server == Server.KERBEROS_HIVE ? Server.HIVE : server;
        return new DevServer(server.id(), recipes.resolve(recipe.id()), home);
    }

    /** How each server is started, and which storage it brings. Starting one that runs does no harm. */
    private final class Startup {
        private final Engine engine;
        private final Monitor monitor;
        private final Cancellation cancellation;

        Startup(Engine engine, Monitor monitor, Cancellation cancellation) {
            this.engine = engine;
            this.monitor = monitor;
            this.cancellation = cancellation;
        }

        /** Gives its URL. */
        String start(Server server) {
            return switch (server) {
                case HDFS -> startFiles(server, UNREPLICATED);
                case KERBEROS -> startFiles(server, kerberosLogin());
                case HIVE -> startHive(server, UNREPLICATED, start(Server.HDFS));
                case KERBEROS_HIVE -> startHive(server, kerberosLogin(), start(Server.KERBEROS), realm().toString());
                case S3 -> startBucket();
                case SPARK -> {
                    start(Server.HDFS);
                    yield launch(server);
                }
            };
        }

        private String startFiles(Server server, Map<String, String> options) {
            String url = launch(server);
            addStorage(engine, server, url + "/spile", options);
            return url;
        }

        /** @param arguments the URL of the HDFS for its files comes first */
        private String startHive(Server server, Map<String, String> fileOptions, String... arguments) {
            String url = launch(server, arguments);
            Map<String, String> options = new HashMap<>(fileOptions);
            options.put("files", arguments[0] + "/spile/hive");
            options.put(
                    "driver",
                    new DevServer("hive-driver", recipes.resolve("hive-driver"), home)
                            .jars(monitor, cancellation)
                            .toString());
            addStorage(engine, server, url, options);
            return url;
        }

        private String startBucket() {
            String url = launch(Server.S3);
            String secretKey = process(Server.S3).data().resolve("secret-key").toString();
            addStorage(
                    engine,
                    Server.S3,
                    "s3a://dev/spile",
                    Map.of("endpoint", url, "user", "dev", "password-file", secretKey));
            return url;
        }

        private String launch(Server server, String... arguments) {
            return process(server)
                    .start(List.of(arguments), monitor, cancellation)
                    .get(0);
        }

        private Path realm() {
            return process(Server.KERBEROS).data();
        }

        private Map<String, String> kerberosLogin() {
            return Map.of(
                    "authentication", "kerberos",
                    "principal", "alice@SPILE.TEST",
                    "keytab", realm().resolve("alice.keytab").toString(),
                    "krb5-conf", realm().resolve("krb5.conf").toString(),
                    "hadoop-conf", realm().resolve("conf").toString());
        }
    }

    /** One of that name that the user has pointed elsewhere stays theirs. */
    private static void addStorage(Engine engine, Server server, String url, Map<String, String> options) {
        String name = STORAGE_PREFIX + server.name();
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
