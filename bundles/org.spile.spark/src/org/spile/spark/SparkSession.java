package org.spile.spark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.LongConsumer;
import org.apache.commons.lang3.SerializationUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.spile.api.Cancellation;
import org.spile.api.Context;
import org.spile.api.SpileException;
import org.spile.api.delta.PortableGate;
import org.spile.api.source.Split;
import org.spile.runtime.Plan;
import org.spile.runtime.RemoteRunner;
import org.spile.runtime.Retry;

/** The coordinator's end of a Spark application: it starts {@link SparkDriver} by spark-submit, and talks to it through its pipes. */
final class SparkSession implements RemoteRunner.Session {
    private static final Duration STOP_LIMIT = Duration.ofSeconds(20);
    /** Spark would wait for ever for a cluster that has no room, or has lost its workers. */
    private static final Duration PATIENCE = Duration.ofMinutes(15);

    private record Job(CompletableFuture<List<byte[]>> results, LongConsumer progress) {}

    private final RemoteRunner.Launch launch;
    private final Shipment shipment;
    private final Process driver;
    private final PrintWriter orders;
    private final Map<String, Job> jobs = new ConcurrentHashMap<>();
    private final CompletableFuture<List<byte[]>> ended = new CompletableFuture<>();

    SparkSession(RemoteRunner.Launch launch, Plan plan, Context context) {
        this.launch = launch;
        shipment = new Shipment();
        try {
            shipment.pack(plan, context);
            Files.createDirectories(launch.log().getParent());
            driver = new ProcessBuilder(command(plan))
                    .redirectError(launch.log().toFile())
                    .start();
        } catch (IOException | RuntimeException e) {
            shipment.close();
            throw e instanceof SpileException known
                    ? known
                    : SpileException.failed("Cannot start Spark from " + launch.home(), e, "Check SPARK_HOME.");
        }
        orders = new PrintWriter(driver.getOutputStream(), true, UTF_8);
        Cancellation.startDaemon("spile-spark", this::listen);
    }

    void probe(Plan plan, Cancellation cancellation) {
        submit(List.of(shipment.task(plan, List.of(), PortableGate.OPEN)), PATIENCE, cancellation, rows -> {});
    }

    @Override
    public List<RemoteRunner.Outcome> run(
            Plan plan, List<Split> splits, PortableGate gate, Cancellation cancellation, LongConsumer progress) {
        List<Parcel> tasks = splits.stream()
                .map(split -> shipment.task(plan, List.of(split), gate))
                .toList();
        return submit(tasks, ChronoUnit.CENTURIES.getDuration(), cancellation, progress).stream()
                .map(result -> Parcel.read(result, RemoteRunner.Outcome.class))
                .toList();
    }

    /** The driver stops when its input ends, and so also when this process dies. */
    @Override
    public void close() {
        orders.close();
        driver.onExit()
                .completeOnTimeout(driver, STOP_LIMIT.toSeconds(), TimeUnit.SECONDS)
                .join()
                .destroyForcibly();
        shipment.close();
    }

    private List<byte[]> submit(List<Parcel> tasks, Duration limit, Cancellation cancellation, LongConsumer progress) {
        String id = UUID.randomUUID().toString();
        var job = new Job(new CompletableFuture<>(), progress);
        jobs.put(id, job);
        try {
            return cancellation.await(limit, () -> {
                orders.println(Wire.line(
                        Wire.RUN,
                        id,
                        tasks.stream().map(SerializationUtils::serialize).toList()));
                return job.results().applyToEither(ended, results -> results).get();
            });
        } catch (ExecutionException e) {
            SpileException known = ExceptionUtils.throwableOfType(e, SpileException.class);
            throw known != null
                    ? known
                    : SpileException.failed(
                            "Spark has started no task",
                            Objects.requireNonNull(e.getCause()),
                            "Check that the cluster has free cores and memory.");
        } finally {
            jobs.remove(id);
            if (!job.results().isDone()) {
                Cancellation.startDaemon("spile-cancel", () -> orders.println(Wire.line(Wire.CANCEL, id, List.of())));
            }
        }
    }

    private void listen() {
        try (BufferedReader reports = driver.inputReader(UTF_8)) {
            reports.lines().flatMap(line -> Wire.parse(line).stream()).forEach(this::receive);
        } catch (IOException | RuntimeException e) {
            ended.completeExceptionally(SpileException.of(e));
        }
        ended.completeExceptionally(SpileException.failed(
                "Spark's driver has ended. Check the master " + launch.master() + ", and see " + launch.log() + "."));
    }

    private void receive(Wire report) {
        Optional.ofNullable(jobs.get(report.job())).ifPresent(job -> {
            switch (report.verb()) {
                case Wire.ROWS -> job.progress().accept(Long.parseLong(report.text()));
                case Wire.DONE -> job.results().complete(report.parts());
                case Wire.REFUSED ->
                    job.results().completeExceptionally(SpileException.failed("On Spark: " + report.text()));
                default ->
                    job.results()
                            .completeExceptionally(SpileException.failed(
                                    "The Spark job failed", new Exception(report.text()), "See " + launch.log() + "."));
            }
        });
    }

    /** A task has one connection to the source, so the cores are its limit, also for speculative copies. */
    private List<String> command(Plan plan) {
        List<String> settings = new ArrayList<>(List.of(
                "spark.cores.max=" + launch.slots(),
                "spark.task.cpus=1",
                "spark.dynamicAllocation.enabled=false",
                "spark.task.maxFailures=" + Retry.ATTEMPTS,
                "spark.executor.heartbeatInterval=2s"));
        if (!launch.master().startsWith("spark:")) {
            settings.addAll(List.of("spark.executor.instances=" + launch.slots(), "spark.executor.cores=1"));
        }
        List<String> command = new ArrayList<>(List.of(
                launch.home()
                        .resolve("bin")
                        .resolve(File.separatorChar == '/' ? "spark-submit" : "spark-submit.cmd")
                        .toString(),
                "--master",
                launch.master().startsWith("local")
                        ? "local[" + launch.slots() + "," + Retry.ATTEMPTS + "]"
                        : launch.master(),
                "--deploy-mode",
                "client",
                "--name",
                "Spile " + plan.table().name(),
                "--class",
                Shipment.DRIVER));
        settings.forEach(setting -> command.addAll(List.of("--conf", setting)));
        command.addAll(List.of(
                shipment.jobJar().toString(),
                shipment.jars().toString(),
                Duration.ofSeconds(Long.getLong("spile.sparkWaitSeconds", PATIENCE.toSeconds()))
                        .toString()));
        return command;
    }
}
