package org.spile.hadoop;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.spile.api.Endpoint;
import org.spile.api.Option;
import org.spile.api.Options;
import org.spile.api.Secrets;
import org.spile.api.SpileException;

/** The settings of a bucket. Using this class loads nothing of Hadoop's. */
public final class S3Options {
    private static final String KEYS = "keys";
    private static final String SDK = "software.amazon.awssdk.auth.credentials.";
    /** With "settings", the cluster's files or the storage's own fs.s3a options name the provider. */
    private static final Map<String, String> PROVIDERS = Map.of(
            KEYS,
            "org.apache.hadoop.fs.s3a.SimpleAWSCredentialsProvider",
            "environment",
            SDK + "EnvironmentVariableCredentialsProvider",
            "profile",
            SDK + "ProfileCredentialsProvider",
            "instance",
            "org.apache.hadoop.fs.s3a.auth.IAMInstanceCredentialsProvider");

    static final String PROVIDER = "fs.s3a.aws.credentials.provider";
    private static final Option CREDENTIALS = Option.choice(
                    "credentials", "Credentials", List.of(KEYS, "environment", "profile", "instance", "settings"))
            .help(
                    "The only place that is asked: the keys below, AWS_* variables, ~/.aws, the machine's role, or the provider in the cluster's settings");
    private static final Option ENDPOINT = Option.text("endpoint", "Endpoint")
            .matching("https?://[^\\s@]+")
            .help("Such as https://s3.example.com. Empty for AWS");
    private static final Option REGION = Option.text("region", "Region")
            .byDefault("us-east-1")
            .matching("[\\w-]+")
            .help("Such as eu-central-1");

    public static final List<Option> ALL = List.of(
            ENDPOINT,
            REGION,
            CREDENTIALS,
            Option.text(Endpoint.USER.key(), "Access key").onlyWith(CREDENTIALS.key(), KEYS),
            Option.text(Endpoint.PASSWORD_ENV.key(), "Secret key variable")
                    .onlyWith(CREDENTIALS.key(), KEYS)
                    .help("Name of the environment variable that holds the secret key"),
            Option.path(Endpoint.PASSWORD_FILE.key(), "Secret key file")
                    .onlyWith(CREDENTIALS.key(), KEYS)
                    .help("File whose first line is the secret key"),
            HadoopOptions.CONFIGURATION);

    private S3Options() {}

    public static boolean isS3(String url) {
        return url.startsWith("s3a:");
    }

    /** Without a region and a provider, the SDK would search for them, and end at the metadata service. */
    static Map<String, String> settings(Endpoint endpoint, Secrets secrets) {
        Options options = endpoint.options();
        Map<String, String> settings = new HashMap<>(Map.of("fs.s3a.endpoint.region", options.text(REGION)));
        if (!options.text(ENDPOINT).isEmpty()) {
            settings.putAll(Map.of("fs.s3a.endpoint", options.text(ENDPOINT), "fs.s3a.path.style.access", "true"));
        }
        Optional.ofNullable(PROVIDERS.get(options.text(CREDENTIALS)))
                .ifPresent(provider -> settings.put(PROVIDER, provider));
        if (options.text(CREDENTIALS).equals(KEYS)) {
            if (options.text(Endpoint.USER).isEmpty()) {
                throw SpileException.invalid("The " + endpoint.label()
                        + " has no access key. Give it as the user, or choose other credentials.");
            }
            settings.put("fs.s3a.access.key", options.text(Endpoint.USER));
            settings.put(
                    "fs.s3a.secret.key",
                    secrets.password(endpoint)
                            .orElseThrow(() -> new Secrets.Missing(
                                    endpoint,
                                    "The secret key of " + endpoint.label()
                                            + " is missing: name it with --password-env or --password-file.")));
        }
        return settings;
    }
}
