package org.spile.engine;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.spile.api.Cancellation;
import org.spile.api.Finding;
import org.spile.api.Secrets;
import org.spile.api.SpileException;
import org.spile.api.source.SourceSession;
import org.spile.api.storage.Activation;
import org.spile.api.storage.Target;
import org.spile.engine.check.Check;
import org.spile.engine.check.Findings;
import org.spile.engine.check.PartitionCheck;
import org.spile.engine.edit.Store;
import org.spile.engine.plan.Planner;
import org.spile.model.ExtractorDef;
import org.spile.model.PackagedDef;
import org.spile.model.TableDef;
import org.spile.model.workspace.Key;

/** Validates a saved table or extractor, and creates or alters what it needs in the storage. */
public final class Activate {
    /** @param warnings findings that did not stop it */
    public record Result(String location, List<Finding> warnings) {}

    private final Engine engine;
    private final Activations activations;
    private final Cancellation cancellation;
    /** In a dry run, a table that would have been activated by now counts as active. */
    private final Set<Key> planned = new HashSet<>();

    public Activate(Engine engine, Cancellation cancellation) {
        this.engine = engine;
        this.cancellation = cancellation;
        activations = new Activations(engine);
    }

    /** @param sourceDdl what would be done in an extractor's source; empty for nothing */
    public record Forecast(Activation storage, String sourceDdl) {}

    /** Changes nothing. */
    public Forecast plan(Key key) {
        var definition = (PackagedDef) engine.workspace().load(key);
        validate(definition);
        planned.add(key);
        try (Target target = engine.openTarget(engine.tableOf(definition), cancellation)) {
            return new Forecast(
                    target.plan(),
                    definition instanceof ExtractorDef extractor
                            ? new SourceChanges(engine, extractor, cancellation).script()
                            : "");
        }
    }

    /** For an object that needs nothing in its source. */
    public Result activate(Key key, boolean recreate) {
        return activate(key, recreate, ddl -> {
            throw SpileException.invalid(
                    "It changes triggers in its source. Activate it by itself, to see their DDL first.");
        });
    }

    /**
     * @param recreate whether delivered data may be deleted if the change needs it
     * @param showDdl is given the DDL for the source before that is run
     */
    public Result activate(Key key, boolean recreate, Consumer<String> showDdl) {
        var definition = (PackagedDef) engine.workspace().load(key);
        planned.clear();
        List<Finding> warnings = validate(definition);
        String hash = activations.hash(definition);
        TableDef table = engine.tableOf(definition);
        try (Target target = engine.openTarget(table, cancellation)) {
            if (recreate && !target.plan().losses().isEmpty()) {
                target.drop();
            }
            target.activate();
            if (definition instanceof ExtractorDef extractor) {
                new SourceChanges(engine, extractor, cancellation).apply(showDdl);
            }
            activations.record(key, hash);
            if (definition instanceof ExtractorDef extractor && extractor.getOwnTable() == null) {
                activations.record(Key.of(table), activations.hash(table));
            }
            return new Result(target.location(), warnings);
        }
    }

    /** Tables first. Goes on past failures, and gives their messages. */
    public List<String> activateAll(List<Key> keys, Monitor monitor) {
        List<String> failures = new ArrayList<>();
        for (Key key : keys.stream().sorted(Comparator.comparing(Key::kind)).toList()) {
            monitor.phase("Activating " + key);
            try {
                activate(key, false);
            } catch (Secrets.Missing e) {
                throw e;
            } catch (SpileException e) {
                cancellation.check();
                failures.add(key.name() + ": " + e.getMessage());
            }
        }
        return failures;
    }

    private List<Finding> validate(PackagedDef definition) {
        Findings findings = new Check(engine).offline(definition);
        findings.requireNoErrors();
        activations.claimTarget(definition);
        if (definition instanceof ExtractorDef extractor) {
            if (extractor.getOwnTable() == null) {
                new Store(engine).requireOnlyExtractor(extractor);
                if (!activations.lacksOnlyUpdate(engine.tableOf(extractor))
                        && !planned.contains(Key.of(engine.tableOf(extractor)))) {
                    activations.requireActive(Key.of(engine.tableOf(extractor)));
                }
            }
            try (SourceSession source = engine.openSource(extractor.getSource(), cancellation)) {
                new Planner(engine, extractor, source).plan(findings);
                PartitionCheck.count(engine, extractor, source, findings);
            }
        }
        return findings.all();
    }
}
