package org.spile.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.spile.api.Cancellation;
import org.spile.api.Names;
import org.spile.api.Registry;
import org.spile.api.Secrets;
import org.spile.api.SpileException;
import org.spile.api.data.Values;
import org.spile.engine.StartCache;
import picocli.CommandLine;

/** Runs one command. Every expected failure becomes one message and an exit code. */
public final class Main {
    private static final Duration CLEAN_UP_LIMIT = Duration.ofSeconds(30);

    private Main() {}

    public static void main(String[] args) {
        var cancellation = new Cancellation();
        var finished = new CompletableFuture<Integer>();
        // On Ctrl+C the JVM ends when its hooks do, so this one waits for the command to clean up.
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            if (!finished.isDone()) {
                cancellation.cancel();
                int interrupted = SpileException.Reason.CANCELLED.exitCode();
                Runtime.getRuntime()
                        .halt(finished.completeOnTimeout(interrupted, CLEAN_UP_LIMIT.toSeconds(), TimeUnit.SECONDS)
                                .join());
            }
        }));
        var terminal = new Terminal(writer(FileDescriptor.out), writer(FileDescriptor.err), Terminal.isInteractive());
        int exitCode = run(terminal, Registry.onClassPath(), Secrets.ofUser(), cancellation, args);
        finished.complete(exitCode);
        if (exitCode == 0 && (List.of(args).contains("run") || List.of(args).contains("demo"))) {
            StartCache.saveIfAsked();
        }
        System.exit(exitCode);
    }

    public static int run(
            Terminal terminal, Registry registry, Secrets secrets, Cancellation cancellation, String... args) {
        var spile = new Spile(terminal, registry, secrets, cancellation);
        try {
            return spile.commandLine(args)
                    .setOut(terminal.out())
                    .setErr(terminal.err())
                    .setExpandAtFiles(false)
                    .setCaseInsensitiveEnumValuesAllowed(true)
                    .setUsageHelpWidth(110)
                    .setUsageHelpLongOptionsMaxWidth(32)
                    .setParameterExceptionHandler(
                            (e, given) -> terminal.fail(usage(e), List.of(given).contains("--json")))
                    .setExecutionExceptionHandler(
                            (e, command, parsed) -> terminal.fail(cancellation.explain(e), spile.json))
                    .execute(args);
        } catch (Error e) {
            return terminal.fail(SpileException.of(e), spile.json);
        } finally {
            terminal.flush();
        }
    }

    private static SpileException usage(CommandLine.ParameterException mistake) {
        CommandLine.Model.CommandSpec command = mistake.getCommandLine().getCommandSpec();
        String message = mistake.getMessage();
        String suggestion = "";
        if (mistake instanceof CommandLine.UnmatchedArgumentException unmatched) {
            // Only the first word, and not its value: "--password=secret" must not be echoed.
            String word = unmatched.getUnmatched().get(0).split("=", 2)[0];
            boolean option = word.startsWith("-");
            message = (option
                            ? "Unknown option "
                            : command.subcommands().isEmpty() ? "Unexpected argument " : "Unknown command ")
                    + Values.quote(word);
            suggestion = Names.suggestion(
                    word,
                    option
                            ? command.optionsMap().keySet()
                            : command.subcommands().keySet());
        }
        return SpileException.usage(message + "." + suggestion + " See '" + command.qualifiedName() + " --help'.");
    }

    private static PrintWriter writer(FileDescriptor stream) {
        return new PrintWriter(new FileOutputStream(stream), false, UTF_8);
    }
}
