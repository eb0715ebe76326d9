package org.spile.engine;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.spile.api.SpileException;
import org.spile.model.workspace.Key;
import org.spile.model.workspace.ObjectKind;
import org.spile.model.workspace.Workspace;

/** Adds, lists and removes a workspace's environments. */
public final class Environments {
    /** @param overrides the sources and storages that it has its own version of */
    public record Summary(String name, List<Key> overrides) {}

    private final Engine engine;
    private final Workspace workspace;

    public Environments(Engine engine) {
        this.engine = engine;
        workspace = engine.workspace();
    }

    /** As users know it, also for the default one. */
    public String currentName() {
        return workspace.environment().isEmpty() ? Workspace.DEFAULT_ENVIRONMENT : workspace.environment();
    }

    /** Whether this is a source or storage of the default environment, seen from another. */
    public boolean canOverride(Key key) {
        return workspace.isOverridable(key.kind())
                && workspace.in("").keys(key.kind()).contains(key);
    }

    /** An engine for each, after one for the definitions as they are. */
    public List<Engine> engines() {
        return Stream.concat(Stream.of(""), workspace.environments().stream())
                .map(engine::in)
                .toList();
    }

    public List<Summary> list() {
        return engines().stream()
                .skip(1)
                .map(Engine::workspace)
                .map(each -> new Summary(
                        each.environment(),
                        each.allKeys().stream().filter(each::isOverridden).toList()))
                .toList();
    }

    public Optional<String> problemWithNew(String name) {
        return Key.problemWith(name)
                .or(() -> Stream.concat(Stream.of(Workspace.DEFAULT_ENVIRONMENT), workspace.environments().stream())
                        .filter(name::equalsIgnoreCase)
                        .findFirst()
                        .map(taken -> "There is already an environment " + taken + ". Choose another name."));
    }

    public void add(String name) {
        problemWithNew(name).ifPresent(problem -> {
            throw SpileException.invalid(problem);
        });
        workspace.addEnvironment(name);
    }

    /** With its overrides and its local state. What was delivered stays. */
    public void remove(String name) {
        Engine doomed = engine.in(name);
        if (doomed.workspace().environment().isEmpty()) {
            throw SpileException.usage("The default environment cannot be removed.");
        }
        for (Key key : Delete.withTriggers(doomed, workspace.keys(ObjectKind.EXTRACTOR))) {
            throw SpileException.invalid(
                    "The " + key + " has triggers in its source in " + name + ". Have them removed first: 'spile --env "
                            + name + " delta ddl " + key.name() + " --remove' prints the DDL. Then delete "
                            + doomed.workspace().local("") + ".");
        }
        doomed.workspace().removeEnvironment();
    }
}
