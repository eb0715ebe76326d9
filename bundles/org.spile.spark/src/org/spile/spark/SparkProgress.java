package org.spile.spark;

import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.spark.scheduler.AccumulableInfo;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerExecutorMetricsUpdate;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import org.apache.spark.scheduler.SparkListenerTaskStart;
import org.eclipse.jdt.annotation.NonNullByDefault;
import scala.jdk.javaapi.CollectionConverters;

/** Spark adds a task's counts up only when it has succeeded. Until then they are in the executors' heartbeats. */
@NonNullByDefault({})
final class SparkProgress extends SparkListener {
    /** By task, and then by counter. */
    private final Map<Object, Map<Long, Long>> running = new ConcurrentHashMap<>();

    private volatile Instant lastEnd = Instant.MAX;

    boolean isIdle() {
        return running.isEmpty();
    }

    /** Never before the first task has ended: an application's start has a limit of its own. */
    boolean isIdleSince(Instant time) {
        return isIdle() && lastEnd.isBefore(time);
    }

    long underWay(long counter) {
        return running.values().stream()
                .mapToLong(counts -> counts.getOrDefault(counter, 0L))
                .sum();
    }

    @Override
    public void onTaskStart(SparkListenerTaskStart start) {
        running.put(start.taskInfo().taskId(), new ConcurrentHashMap<>());
    }

    @Override
    public void onExecutorMetricsUpdate(SparkListenerExecutorMetricsUpdate heartbeat) {
        for (var task : CollectionConverters.asJava(heartbeat.accumUpdates())) {
            Map<Long, Long> counts = running.getOrDefault(task._1(), new HashMap<>());
            for (AccumulableInfo counter : CollectionConverters.asJava(task._4())) {
                if (counter.update().isDefined() && counter.update().get() instanceof Long count) {
                    counts.put(counter.id(), count);
                }
            }
        }
    }

    @Override
    public void onTaskEnd(SparkListenerTaskEnd end) {
        lastEnd = Instant.now();
        running.remove(end.taskInfo().taskId());
    }
}
