package org.spile.spark;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.input.ClassLoaderObjectInputStream;
import org.apache.commons.lang3.SerializationUtils;
import org.spile.api.Cancellation;
import org.spile.api.Context;
import org.spile.api.Endpoint;
import org.spile.api.Options;
import org.spile.api.Registry;
import org.spile.api.Secrets;
import org.spile.api.SpileException;
import org.spile.api.data.Fingerprints;
import org.spile.api.delta.PortableGate;
import org.spile.api.source.Source;
import org.spile.api.source.Split;
import org.spile.api.storage.Storage;
import org.spile.runtime.Plan;
import org.spile.runtime.RemoteRunner;
import org.spile.runtime.Retry;
import org.spile.runtime.SplitRunner;
import org.spile.runtime.Unfit;

/**
 * One split, with all that it needs. It runs in a class loader that has Spile's jars and none of Spark's.
 *
 * @param split none to only connect
 * @param smallFiles by their place below {@link #UNPACKED}
 * @param driverJars by their place, their names among Spark's files
 */
public record Parcel(
        Plan plan,
        List<Split> split,
        PortableGate gate,
        Map<String, String> secrets,
        Map<String, byte[]> smallFiles,
        Map<String, String> driverJars)
        implements Serializable {
    /** Stands for the executor's folder in an option. */
    static final String UNPACKED = "${unpacked}/";

    private static final long WATCH_MILLIS = 200;
    private static final Registry REGISTRY = Registry.onClassPath();
    private static Optional<Path> unpacked = Optional.empty();

    /**
     * Is called by {@link SparkTask}, with which it shares no class but the JDK's.
     *
     * @throws IllegalStateException if another attempt may succeed
     * @throws IllegalArgumentException if none can
     */
    public static byte[] run(
            byte[] serialized, Path sparkFiles, int attempt, LongConsumer rowsRead, BooleanSupplier killed) {
        var cancellation = new Cancellation();
        var finished = new CompletableFuture<Boolean>();
        Cancellation.startDaemon("spile-watch", () -> {
            while (!finished.isDone()) {
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(WATCH_MILLIS));
                if (killed.getAsBoolean()) {
                    cancellation.cancel();
                }
            }
        });
        Parcel task = read(serialized, Parcel.class);
        try {
            Retry.pauseBefore(attempt, cancellation);
            return task.run(
                    task.unpack(sparkFiles), new Context(REGISTRY, Secrets.of(task.secrets), cancellation), rowsRead);
        } catch (IOException | RuntimeException e) {
            SpileException failure = SpileException.of(e);
            boolean mayPass = killed.getAsBoolean() || Retry.mayPass(failure) && !task.split.isEmpty();
            throw mayPass
                    ? new IllegalStateException(failure.getMessage())
                    : new IllegalArgumentException(failure.getMessage());
        } finally {
            finished.complete(true);
        }
    }

    static <T> T read(byte[] serialized, Class<T> type) {
        try (var in =
                new ClassLoaderObjectInputStream(Parcel.class.getClassLoader(), new ByteArrayInputStream(serialized))) {
            return type.cast(in.readObject());
        } catch (IOException | ClassNotFoundException e) {
            throw SpileException.of(e);
        }
    }

    private byte[] run(Path folder, Context context, LongConsumer rowsRead) throws IOException {
        Plan here = plan.between(at(folder, plan.source()), at(folder, plan.storage()));
        if (split.isEmpty()) {
            REGISTRY.connector(Storage.class, here.storage())
                    .open(here.storage(), here.table(), context)
                    .close();
            REGISTRY.connector(Source.class, here.source())
                    .open(here.source(), context)
                    .close();
            return new byte[0];
        }
        List<Unfit> nulled = new ArrayList<>();
        try (var notes = new Fingerprints()) {
            SplitRunner.Result result =
                    SplitRunner.run(here, split.get(0), gate.open(notes), context, new SplitRunner.Listener() {
                        @Override
                        public void rows(long read, long written) {
                            rowsRead.accept(read);
                        }

                        @Override
                        public void nulled(Unfit unfit) {
                            nulled.add(unfit);
                        }
                    });
            var noted = new ByteArrayOutputStream();
            notes.writeTo(noted);
            return SerializationUtils.serialize(new RemoteRunner.Outcome(result, noted.toByteArray(), nulled));
        }
    }

    private static Endpoint at(Path folder, Endpoint endpoint) {
        Map<String, String> options = new HashMap<>(endpoint.options().values());
        options.replaceAll((key, value) -> value.replace(UNPACKED, folder + "/"));
        return endpoint.with(new Options(options));
    }

    /** Once for each executor, into a folder that only its user can read and that ends with it. */
    private Path unpack(Path sparkFiles) throws IOException {
        synchronized (Parcel.class) {
            if (unpacked.isEmpty()) {
                Path folder = Files.createTempDirectory("spile-task");
                Runtime.getRuntime().addShutdownHook(new Thread(() -> FileUtils.deleteQuietly(folder.toFile())));
                for (Map.Entry<String, byte[]> file : smallFiles.entrySet()) {
                    FileUtils.writeByteArrayToFile(folder.resolve(file.getKey()).toFile(), file.getValue());
                }
                for (Map.Entry<String, String> jar : driverJars.entrySet()) {
                    FileUtils.copyFile(
                            sparkFiles.resolve(jar.getValue()).toFile(),
                            folder.resolve(jar.getKey()).toFile());
                }
                unpacked = Optional.of(folder);
            }
            return unpacked.orElseThrow();
        }
    }
}
