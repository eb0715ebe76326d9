package org.spile.cli;

import java.util.ArrayList;
import java.util.List;
import org.spile.demo.DemoWorkspace;
import org.spile.engine.Engine;
import org.spile.engine.cluster.DevCluster;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "cluster",
        description = "The local dev cluster, on loopback.",
        subcommands = {ClusterCommand.Start.class, ClusterCommand.Status.class, ClusterCommand.Stop.class})
final class ClusterCommand {
    private static int report(Action command, List<DevCluster.Status> servers, String more) {
        var table = new TextTable("SERVER", "STATUS", "URL");
        servers.forEach(server ->
                table.add(server.server(), server.running() ? "running" : "stopped", String.join(" ", server.urls())));
        return command.show(servers, table + more);
    }

    @Command(
            name = "start",
            description = "Start it, and add its storages to the workspace. The first start fetches it with Maven.")
    static final class Start extends Action {
        @Parameters(
                paramLabel = "SERVER",
                description =
                        "hdfs, hive, spark, s3, kerberos or kerberos-hive. Each starts what it needs. Default: hdfs.")
        private List<String> servers = new ArrayList<>();

        @Override
        public Integer call() {
            // Outside any workspace, the demo's is the one that a new user has.
            Engine here = anyEngine();
            Engine engine = here.workspace().exists() ? here : spile().engine(DemoWorkspace.defaultFolder());
            List<DevCluster.Status> started = new DevCluster().start(engine, servers, terminal(), cancellation());
            return report(
                    this,
                    started,
                    System.lineSeparator() + "Its storages, named DEV_*, are in the workspace "
                            + engine.workspace().root() + ".");
        }
    }

    @Command(name = "status", description = "Show which servers are running.")
    static final class Status extends Action {
        @Override
        public Integer call() {
            return report(this, new DevCluster().status(), "");
        }
    }

    @Command(name = "stop", description = "Stop it. Its data stays for the next start.")
    static final class Stop extends Action {
        @Override
        public Integer call() {
            return report(this, new DevCluster().stop(), "");
        }
    }
}
