package org.spile.spark;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;
import org.apache.spark.SparkFiles;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.function.Function;
import org.apache.spark.util.CollectionAccumulator;
import org.apache.spark.util.LongAccumulator;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Calls {@link Parcel} in a class loader of its own, so that Spile's libraries and Spark's never meet. */
@NonNullByDefault({})
final class SparkTask implements Function<byte[], byte[]> {
    private static final long serialVersionUID = 1L;
    private static ClassLoader spile;

    private final String[] jars;
    private final LongAccumulator rows;
    private final CollectionAccumulator<String> refusals;

    SparkTask(List<String> jars, LongAccumulator rows, CollectionAccumulator<String> refusals) {
        this.jars = jars.toArray(String[]::new);
        this.rows = rows;
        this.refusals = refusals;
    }

    @Override
    public byte[] call(byte[] task) throws Exception {
        TaskContext context = TaskContext.get();
        Thread thread = Thread.currentThread();
        ClassLoader sparks = thread.getContextClassLoader();
        try {
            thread.setContextClassLoader(loader(jars));
            LongConsumer progress = rows::add;
            BooleanSupplier killed = context::isInterrupted;
            return (byte[]) loader(jars)
                    .loadClass("org.spile.spark.Parcel")
                    .getMethod("run", byte[].class, Path.class, int.class, LongConsumer.class, BooleanSupplier.class)
                    .invoke(
                            null,
                            task,
                            Path.of(SparkFiles.get(jars[0])).getParent(),
                            context.attemptNumber(),
                            progress,
                            killed);
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof IllegalArgumentException refusal) {
                // Spark would try an exception again.
                refusals.add(refusal.getMessage());
                return new byte[0];
            }
            throw e;
        } finally {
            thread.setContextClassLoader(sparks);
        }
    }

    private static synchronized ClassLoader loader(String[] jars) throws IOException {
        if (spile == null) {
            var urls = new URL[jars.length];
            for (int i = 0; i < jars.length; i++) {
                urls[i] = Path.of(SparkFiles.get(jars[i])).toUri().toURL();
            }
            spile = new URLClassLoader(urls, ClassLoader.getPlatformClassLoader());
        }
        return spile;
    }
}
