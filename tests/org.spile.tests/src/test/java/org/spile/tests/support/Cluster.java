package org.spile.tests.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The dev cluster, started as a user would start it. Files are read back over plain HTTP, not by Spile's client; of its bookkeeping, only what looks like data. */
public final class Cluster {
    private static final Map<String, List<String>> URLS = new HashMap<>();
    private static final HttpClient HTTP =
            HttpClient.newBuilder().followRedirects(HttpClient.Redirect.NORMAL).build();

    private Cluster() {}

    /** Skips the test unless the run asked for the cluster. */
    public static synchronized List<String> urls(String server) {
        assumeTrue(Boolean.getBoolean("spile.cluster"), "needs ./check --cluster");
        if (!URLS.containsKey(server)) {
            Project project = project();
            if (URLS.isEmpty()) {
                Runtime.getRuntime().addShutdownHook(new Thread(() -> project.ok("cluster stop")));
            }
            for (JsonElement status : project.json("cluster start " + server).getAsJsonArray()) {
                List<String> urls = status.getAsJsonObject().getAsJsonArray("urls").asList().stream()
                        .map(JsonElement::getAsString)
                        .toList();
                if (!urls.isEmpty()) {
                    URLS.put(status.getAsJsonObject().get("server").getAsString(), urls);
                }
            }
        }
        return URLS.get(server);
    }

    /** The workspace that got the cluster's storages. */
    public static Project project() {
        return new Project(Path.of(System.getProperty("spile.cluster.home"), "workspace"));
    }

    /** Copies a folder of HDFS to a new local one. */
    public static Path download(String folder, Path parent) {
        return download("hdfs", folder, parent);
    }

    public static Path download(String server, String folder, Path parent) {
        try {
            Path local = Files.createTempDirectory(parent, "hdfs");
            copy(server, folder, local);
            return local;
        } catch (Exception e) {
            throw new AssertionError(e);
        }
    }

    /** Where the KDC keeps its keytabs and settings. */
    public static Path realm() {
        urls("kerberos");
        return Path.of(System.getProperty("spile.cluster.home"), "kerberos", "data");
    }

    public static void addSecured(Project project, String name, String root, String user) {
        project.ok(
                "storage add " + name
                        + " --url hdfs://secure%s --set authentication=kerberos --set principal=%s@SPILE.TEST --set keytab=%s --set krb5-conf=%s --set hadoop-conf=%s",
                root,
                user,
                realm().resolve(user + ".keytab"),
                realm().resolve("krb5.conf"),
                realm().resolve("conf"));
    }

    /** Of a file or folder on the secured HDFS. */
    public static String owner(String path) {
        try {
            return JsonParser.parseString(
                            new String(get("kerberos", path, "GETFILESTATUS").body(), UTF_8))
                    .getAsJsonObject()
                    .getAsJsonObject("FileStatus")
                    .get("owner")
                    .getAsString();
        } catch (Exception e) {
            throw new AssertionError(e);
        }
    }

    /** As the storage OUT. */
    public static void addBucket(Project project, String root, String endpoint, String options) {
        project.ok(
                "storage add OUT --url s3a://dev%s --set endpoint=%s --user dev --password-file %s " + options,
                root,
                endpoint,
                Path.of(System.getProperty("spile.cluster.home"), "s3", "data", "secret-key"));
    }

    /** Through SeaweedFS's own file browser. */
    public static Path downloadBucket(String folder, Path parent) {
        try {
            Path local = Files.createTempDirectory(parent, "s3");
            copyFromBucket("/buckets/dev" + folder, local);
            return local;
        } catch (Exception e) {
            throw new AssertionError(e);
        }
    }

    private static void copyFromBucket(String folder, Path local) throws Exception {
        HttpResponse<byte[]> listing = get(urls("s3").get(1), folder + "/", "limit=10000", "application/json");
        JsonElement entries = listing.statusCode() == 404
                ? JsonNull.INSTANCE
                : JsonParser.parseString(new String(listing.body(), UTF_8))
                        .getAsJsonObject()
                        .get("Entries");
        for (JsonElement entry : entries.isJsonNull() ? new JsonArray() : entries.getAsJsonArray()) {
            String path = entry.getAsJsonObject().get("FullPath").getAsString();
            Path copy = local.resolve(path.substring(folder.length() + 1));
            // Go's mode has its top bit set for a folder.
            if (entry.getAsJsonObject().get("Mode").getAsLong() > Integer.MAX_VALUE) {
                copyFromBucket(path, Files.createDirectory(copy));
            } else if (!path.contains("/_spile/") || path.contains(".parquet") || path.contains(".csv")) {
                Files.write(copy, get(urls("s3").get(1), path, "", "*/*").body());
            }
        }
    }

    private static void copy(String server, String folder, Path local) throws Exception {
        HttpResponse<byte[]> listing = get(server, folder, "LISTSTATUS");
        if (listing.statusCode() == 404) {
            return;
        }
        JsonObject statuses = JsonParser.parseString(new String(listing.body(), UTF_8))
                .getAsJsonObject()
                .getAsJsonObject("FileStatuses");
        for (JsonElement entry : statuses.getAsJsonArray("FileStatus")) {
            String name = entry.getAsJsonObject().get("pathSuffix").getAsString();
            if (entry.getAsJsonObject().get("type").getAsString().equals("DIRECTORY")) {
                copy(server, folder + "/" + name, Files.createDirectory(local.resolve(name)));
            } else if (!folder.contains("/_spile") || name.contains(".parquet") || name.contains(".csv")) {
                Files.write(
                        local.resolve(name),
                        get(server, folder + "/" + name, "OPEN").body());
            }
        }
    }

    private static HttpResponse<byte[]> get(String server, String path, String operation) throws Exception {
        return get(
                urls(server).get(1),
                "/webhdfs/v1" + path,
                "op=" + operation + "&user.name=" + System.getProperty("user.name"),
                "*/*");
    }

    private static HttpResponse<byte[]> get(String server, String path, String query, String type) throws Exception {
        var uri = new URI("http", URI.create(server).getAuthority(), path.replace("%", "%25"), query, null);
        return HTTP.send(
                HttpRequest.newBuilder(URI.create(uri.toASCIIString().replace("%2525", "%25")))
                        .header("Accept", type)
                        .build(),
                HttpResponse.BodyHandlers.ofByteArray());
    }
}
