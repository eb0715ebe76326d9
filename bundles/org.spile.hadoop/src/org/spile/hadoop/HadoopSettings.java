package org.spile.hadoop;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.conf.Configuration;
import org.spile.api.Endpoint;
import org.spile.api.Secrets;
import org.spile.api.SpileException;

/** Spile's defaults, then the cluster's own files, then the storage's options. */
final class HadoopSettings {
    /** Hadoop's own defaults wait a quarter of an hour for a cluster that is not there. */
    private static final Map<String, String> DEFAULTS = Map.of(
            "ipc.client.connect.max.retries", "1",
            "ipc.client.connect.max.retries.on.timeouts", "0",
            "ipc.client.connect.timeout", "10000",
            "ipc.client.rpc-timeout.ms", "120000",
            "dfs.client.failover.max.attempts", "6",
            // Its shutdown hook would close the store under a run that is still cleaning up.
            "fs.automatic.close", "false");

    /** Parts wait in memory and not in temporary files. */
    private static final Map<String, String> S3_DEFAULTS = Map.of(
            "fs.s3a.fast.upload.buffer",
            "array",
            "fs.s3a.multipart.size",
            "16M",
            "fs.s3a.fast.upload.active.blocks",
            "2",
            "fs.s3a.attempts.maximum",
            "1",
            "fs.s3a.retry.limit",
            "2",
            "fs.s3a.connection.establish.timeout",
            "15s",
            "fs.s3a.input.stream.type",
            "classic",
            // Not every store can compare the tag of a file that came in parts, which a copy in parts would also do.
            "fs.s3a.change.detection.mode",
            "none",
            "fs.s3a.multipart.threshold",
            "4G",
            "fs.s3a.connection.request.timeout",
            "15m");

    private HadoopSettings() {}

    static Configuration of(Endpoint endpoint, Secrets secrets) {
        var settings = new Configuration();
        DEFAULTS.forEach(settings::set);
        S3_DEFAULTS.forEach(settings::set);
        // No provider is asked that the user has not named.
        settings.set(S3Options.PROVIDER, "");
        String named = endpoint.options().text(HadoopOptions.CONFIGURATION);
        if (!named.isEmpty()) {
            siteFiles(endpoint.resolve(named), endpoint)
                    .forEach(file -> read(file).forEach(entry -> settings.set(entry.getKey(), entry.getValue())));
        }
        if (S3Options.isS3(endpoint.url())) {
            S3Options.settings(endpoint, secrets).forEach((key, value) -> {
                // A bucket's own setting would win.
                settings.unset(key.replace(
                        "fs.s3a.",
                        "fs.s3a.bucket." + StringUtils.substringBetween(endpoint.url() + "/", "//", "/") + "."));
                settings.set(key, value);
            });
        }
        endpoint.options().values().forEach((key, value) -> {
            if (key.contains(".")) {
                settings.set(key, value);
            }
        });
        if (S3Options.isS3(endpoint.url())
                && settings.getTrimmed(S3Options.PROVIDER, "").isEmpty()) {
            throw SpileException.invalid("The settings of " + endpoint.label() + " name no " + S3Options.PROVIDER
                    + ". Set it, or choose other credentials.");
        }
        return settings;
    }

    private static Configuration read(Path file) {
        try {
            var site = new Configuration(false);
            site.addResource(file.toUri().toURL());
            site.size();
            return site;
        } catch (IOException | RuntimeException e) {
            throw SpileException.invalid(file + " is no Hadoop settings file: " + SpileException.explain(e)
                    + ". Fetch it from the cluster again.");
        }
    }

    private static List<Path> siteFiles(Path fileOrFolder, Endpoint endpoint) {
        String problem = "There is no *-site.xml in " + fileOrFolder + ". Correct the option hadoop-conf of "
                + endpoint.label() + ".";
        try (Stream<Path> files = Files.walk(fileOrFolder, 1, FileVisitOption.FOLLOW_LINKS)) {
            List<Path> found = files.filter(file -> Files.isRegularFile(file)
                            && (file.equals(fileOrFolder) || file.toString().endsWith("-site.xml")))
                    .sorted()
                    .toList();
            if (found.isEmpty()) {
                throw SpileException.invalid(problem);
            }
            return found;
        } catch (IOException e) {
            throw SpileException.invalid(problem);
        }
    }
}
