package org.spile.cli;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.spile.api.SpileException;
import org.spile.api.storage.Activation;
import org.spile.engine.Activate;
import org.spile.engine.Activations;
import org.spile.engine.Engine;
import org.spile.model.workspace.Key;
import org.spile.model.workspace.Workspace;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "activate",
        description = "Validate tables and extractors, and create or alter what they need in the storage.")
final class ActivateCommand extends Action {
    @Parameters(paramLabel = "NAME")
    private List<String> names = new ArrayList<>();

    @Option(names = "--all", description = "Every table and extractor.")
    private boolean all;

    @Option(names = "--package", paramLabel = "PACKAGE", description = "The tables and extractors of this package.")
    private List<String> packages = new ArrayList<>();

    @Option(names = "--recreate", description = "Delete the delivered data if the change needs that.")
    private boolean recreate;

    @Option(names = "--dry-run", description = "Show what would be done, and do nothing.")
    private boolean dryRun;

    @Override
    public Integer call() {
        if (all != (names.isEmpty() && packages.isEmpty())) {
            throw SpileException.usage("Name what to activate, or give --package or --all.");
        }
        Engine engine = engine();
        Workspace workspace = engine.workspace();
        Stream<Key> keys = all
                ? ObjectNames.ACTIVATED.stream().flatMap(kind -> workspace.keys(kind).stream())
                : Stream.concat(
                        names.stream()
                                .flatMap(name -> ObjectNames.all(workspace, name, ObjectNames.ACTIVATED).stream()),
                        packages.stream().flatMap(name -> ObjectNames.inPackage(engine, name).stream()));
        var outcomes = new Outcomes(terminal(), cancellation());
        var activate = new Activate(engine, cancellation());
        for (Key key : keys.distinct().sorted(Comparator.comparing(Key::kind)).toList()) {
            terminal().phase("Activating " + key);
            outcomes.attempt(key, () -> {
                if (dryRun) {
                    addForecast(key, activate.plan(key), new Activations(engine).state(key), outcomes);
                } else {
                    Activate.Result result = activate.activate(key, recreate, this::announce);
                    result.warnings().forEach(warning -> terminal().warn(warning.message()));
                    outcomes.add(key, "location", result.location(), "Activated " + key + " in " + result.location());
                }
            });
        }
        show(outcomes.json(), outcomes.text());
        return outcomes.exitCode();
    }

    private static void addForecast(Key key, Activate.Forecast forecast, Activations.State state, Outcomes outcomes) {
        Activation plan = forecast.storage();
        List<String> lines = new ArrayList<>(List.of(key + " is " + state.label() + ":"));
        lines.addAll(plan.steps());
        forecast.sourceDdl().lines().forEach(lines::add);
        plan.losses().forEach(loss -> lines.add("Needs --recreate: " + loss));
        outcomes.add(
                key,
                "plan",
                Json.object(
                        "state",
                        state.label(),
                        "steps",
                        plan.steps(),
                        "losses",
                        plan.losses(),
                        "rows",
                        plan.rows(),
                        "sourceDdl",
                        forecast.sourceDdl()),
                String.join(System.lineSeparator(), lines));
    }

    private void announce(String ddl) {
        if (spile().json) {
            terminal().error(ddl);
        } else {
            terminal().result(ddl);
        }
    }
}
