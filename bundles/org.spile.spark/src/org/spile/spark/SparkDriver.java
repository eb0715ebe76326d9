package org.spile.spark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaFutureAction;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.util.CollectionAccumulator;
import org.apache.spark.util.LongAccumulator;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** What spark-submit starts. It runs each job that the coordinator sends, and knows nothing of what is in the tasks. */
@NonNullByDefault({})
public final class SparkDriver {
    private static final long REPORT_MILLIS = 250;
    private static final int MOST_WAITS = 200;
    private static final String JAVA_OPTIONS = "spark.executor.defaultJavaOptions";
    /** As Spile's launcher has them. The second and third ask for the serial collector without ruling out another. */
    private static final String TUNING =
            "-XX:+IgnoreUnrecognizedVMOptions -XX:+NeverActAsServerClassMachine -XX:+TieredCompilation -XX:MaxNewSize=64m -XX:+UseTransparentHugePages"
                    + " -XX:InlineSmallCode=1000 -XX:LoopOptsCount=5 -XX:Tier4InvocationThreshold=30000 -XX:Tier4MinInvocationThreshold=100 -XX:Tier4CompileThreshold=600000 -XX:Tier4BackEdgeThreshold=1000000";

    private final JavaSparkContext spark;
    private final List<String> jars = new ArrayList<>();
    private final SparkProgress progress = new SparkProgress();
    private final Set<String> cancelled = ConcurrentHashMap.newKeySet();

    private final Duration patience;

    private SparkDriver(JavaSparkContext spark, Duration patience) {
        this.spark = spark;
        this.patience = patience;
    }

    /** Takes the folder of the jars to ship, and how long a job may wait while no task runs. */
    public static void main(String[] args) throws IOException {
        var settings = new SparkConf();
        // In front, so that the cluster's own options win.
        settings.set(JAVA_OPTIONS, TUNING + " " + settings.get(JAVA_OPTIONS, ""));
        try (var spark = new JavaSparkContext(settings);
                Stream<Path> files = Files.list(Path.of(args[0]))) {
            new SparkDriver(spark, Duration.parse(args[1])).serve(files.sorted().toList());
        }
        System.exit(0);
    }

    private void serve(List<Path> files) {
        for (Path file : files) {
            spark.addFile(file.toUri().toString());
            jars.add(file.getFileName().toString());
        }
        jars.removeIf(name -> name.startsWith("driver-"));
        spark.sc().addSparkListener(progress);
        new BufferedReader(new InputStreamReader(System.in, UTF_8))
                .lines()
                .flatMap(line -> Wire.parse(line).stream())
                .forEach(order -> {
                    if (order.verb().equals(Wire.RUN)) {
                        new Thread(() -> run(order.job(), order.parts())).start();
                    } else {
                        cancelled.add(order.job());
                    }
                });
        // An executor that is stopped first could not tell the database to end its query.
        spark.cancelAllJobs();
        for (int i = 0; i < MOST_WAITS && !progress.isIdle(); i++) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(REPORT_MILLIS / 5));
        }
    }

    private void run(String id, List<byte[]> tasks) {
        try {
            LongAccumulator rows = spark.sc().longAccumulator("rows read");
            CollectionAccumulator<String> refusals = spark.sc().collectionAccumulator();
            JavaFutureAction<List<byte[]>> job = spark.parallelize(tasks, tasks.size())
                    .map(new SparkTask(jars, rows, refusals))
                    .collectAsync();
            Instant submitted = Instant.now();
            while (!finishesSoon(job) && refusals.isZero() && !cancelled.contains(id)) {
                Instant longAgo = Instant.now().minus(patience);
                if (submitted.isBefore(longAgo) && progress.isIdleSince(longAgo)) {
                    job.cancel(true);
                    throw new TimeoutException("no worker has run a task for " + patience.toSeconds() + " seconds");
                }
                report(Wire.ROWS, id, String.valueOf(rows.value() + progress.underWay(rows.id())));
            }
            job.cancel(true);
            if (refusals.isZero()) {
                System.out.println(Wire.line(Wire.DONE, id, job.get()));
            } else {
                report(Wire.REFUSED, id, refusals.value().get(0));
            }
        } catch (ExecutionException | InterruptedException | TimeoutException | RuntimeException e) {
            Throwable cause = e;
            while (cause.getCause() != null) {
                cause = cause.getCause();
            }
            report(Wire.FAILED, id, String.valueOf(cause.getMessage()));
        }
    }

    private static boolean finishesSoon(Future<?> job) throws ExecutionException, InterruptedException {
        try {
            job.get(REPORT_MILLIS, TimeUnit.MILLISECONDS);
            return true;
        } catch (TimeoutException running) {
            return false;
        }
    }

    private static void report(String verb, String id, String text) {
        System.out.println(Wire.line(verb, id, List.of(text.getBytes(UTF_8))));
    }
}
