package org.spile.tests.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonElement;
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

/** The dev cluster, started as a user would start it. Files are read back over plain HTTP, not by Spile's client. */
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
        try {
            Path local = Files.createTempDirectory(parent, "hdfs");
            copy(folder, local);
            return local;
        } catch (Exception e) {
            throw new AssertionError(e);
        }
    }

    private static void copy(String folder, Path local) throws Exception {
        HttpResponse<byte[]> listing = get(folder, "LISTSTATUS");
        if (listing.statusCode() == 404) {
            return;
        }
        JsonObject statuses = JsonParser.parseString(new String(listing.body(), UTF_8))
                .getAsJsonObject()
                .getAsJsonObject("FileStatuses");
        for (JsonElement entry : statuses.getAsJsonArray("FileStatus")) {
            String name = entry.getAsJsonObject().get("pathSuffix").getAsString();
            if (entry.getAsJsonObject().get("type").getAsString().equals("DIRECTORY")) {
                copy(folder + "/" + name, Files.createDirectory(local.resolve(name)));
            } else {
                Files.write(
                        local.resolve(name), get(folder + "/" + name, "OPEN").body());
            }
        }
    }

    private static HttpResponse<byte[]> get(String path, String operation) throws Exception {
        String authority = URI.create(urls("hdfs").get(1)).getAuthority();
        var uri = new URI(
                "http",
                authority,
                "/webhdfs/v1" + path.replace("%", "%25"),
                "op=" + operation + "&user.name=" + System.getProperty("user.name"),
                null);
        return HTTP.send(
                HttpRequest.newBuilder(URI.create(uri.toASCIIString().replace("%2525", "%25")))
                        .build(),
                HttpResponse.BodyHandlers.ofByteArray());
    }
}
