package org.spile.ui.actions;

import java.util.List;
import org.eclipse.jface.action.IAction;
import org.spile.engine.cluster.DevCluster;
import org.spile.ui.core.Desk;
import org.spile.ui.core.Task;
import org.spile.ui.core.Ui;

/** Starts and stops the dev cluster. */
public final class ClusterActions {
    private ClusterActions() {}

    public static List<IAction> all() {
        return List.of(
                Ui.action("Start &HDFS", "run", () -> start("hdfs")),
                Ui.action("Start HDFS and Hi&ve", "run", () -> start("hive")),
                Ui.action("Start HDFS and Spar&k", "run", () -> start("spark")),
                Ui.action("Start S&3", "run", () -> start("s3")),
                Ui.action(
                        "&Status",
                        "",
                        () -> Task.of("Ask the dev cluster", (monitor, cancellation) -> new DevCluster().status())
                                .start(ClusterActions::show)),
                Ui.action(
                        "S&top",
                        "stop",
                        () -> Task.of("Stop the dev cluster", (monitor, cancellation) -> new DevCluster().stop())
                                .start(ClusterActions::show)));
    }

    public static void start(String server) {
        Task.of(
                        "Start the dev cluster",
                        (monitor, cancellation) ->
                                new DevCluster().start(Desk.engine(), List.of(server), monitor, cancellation))
                .start(ClusterActions::show);
    }

    private static void show(List<DevCluster.Status> servers) {
        List<String> running = servers.stream()
                .filter(DevCluster.Status::running)
                .map(server -> server.server() + " at " + server.urls().get(0))
                .toList();
        Ui.status(
                "storage",
                running.isEmpty()
                        ? "The dev cluster is stopped."
                        : "The dev cluster runs " + String.join(", ", running) + ".");
    }
}
