package org.spile.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.spile.api.Cancellation;
import org.spile.api.Registry;
import org.spile.api.Secrets;
import org.spile.engine.Engine;
import org.spile.model.workspace.Workspace;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The top command, and what all commands share. */
@Command(
        name = "spile",
        version = "Spile 0.1.0",
        description = "Copies SAP data into Hadoop, files and databases. Without a command, opens the workbench.",
        footerHeading = "%nExit codes:%n",
        footer = "  0 done, 1 a request failed, 2 usage, 3 invalid definition, 4 no connection, 130 interrupted")
final class Spile {
    private static final List<Class<?>> COMMANDS = List.of(
            DemoCommand.class,
            SourceCommand.class,
            StorageCommand.class,
            TableCommand.class,
            ExtractorCommand.class,
            VariantCommand.class,
            MeaningsCommand.class,
            CheckCommand.class,
            ActivateCommand.class,
            TestCommand.class,
            RunCommand.class,
            VerifyCommand.class,
            DeltaCommand.class,
            RequestsCommand.class,
            RequestCommands.Cancel.class,
            RequestCommands.Withdraw.class,
            BrowseCommand.class,
            CompactCommand.class,
            ListCommand.class,
            ShowCommand.class,
            SetCommand.class,
            ObjectCommands.Copy.class,
            ObjectCommands.Rename.class,
            ObjectCommands.WhereUsed.class,
            ObjectCommands.Remove.class,
            UnlockCommand.class,
            EnvironmentCommand.class,
            ClusterCommand.class,
            CompletionCommand.class);
    final Terminal terminal;
    final Cancellation cancellation;
    private final Registry registry;
    private final Secrets secrets;

    @Option(
            names = {"-w", "--workspace"},
            paramLabel = "DIR",
            scope = ScopeType.INHERIT,
            order = 100,
            description = "The workspace. Default: the current folder.")
    Optional<Path> workspace = Optional.empty();

    @Option(
            names = "--env",
            paramLabel = "NAME",
            scope = ScopeType.INHERIT,
            order = 100,
            description = "The environment, whose sources and storages override the default ones.")
    String environment = "";

    @Option(names = "--json", scope = ScopeType.INHERIT, order = 101, description = "Print the result as JSON.")
    boolean json;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            order = 102,
            description = "Show this help.")
    boolean help;

    @Option(names = "--version", versionHelp = true, description = "Show the version.")
    boolean version;

    Spile(Terminal terminal, Registry registry, Secrets secrets, Cancellation cancellation) {
        this.terminal = terminal;
        this.registry = registry;
        this.secrets = secrets;
        this.cancellation = cancellation;
    }

    /** With only the command that is named, if one is: studying all of them would take longer than most do. */
    CommandLine commandLine(String... args) {
        int first = IntStream.iterate(0, at -> at + 2)
                .filter(at -> at >= args.length || !args[at].matches("-w|--workspace|--env"))
                .findFirst()
                .orElseThrow();
        List<Class<?>> named = COMMANDS.stream()
                .filter(command -> args.length > first
                        && Objects.requireNonNull(command.getAnnotation(Command.class))
                                .name()
                                .equals(args[first]))
                .toList();
        var line = new CommandLine(this);
        (named.isEmpty() ? COMMANDS : named).forEach(line::addSubcommand);
        return line;
    }

    Engine engine(Path defaultFolder) {
        return new Engine(new Workspace(workspace.orElse(defaultFolder)), registry, secrets).in(environment);
    }
}
