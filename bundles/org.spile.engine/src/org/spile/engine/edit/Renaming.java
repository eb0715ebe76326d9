package org.spile.engine.edit;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.spile.api.SpileException;
import org.spile.engine.Activations;
import org.spile.engine.Engine;
import org.spile.engine.Environments;
import org.spile.engine.SourceChanges;
import org.spile.engine.journal.Journal;
import org.spile.model.Definition;
import org.spile.model.ExtractorDef;
import org.spile.model.PackagedDef;
import org.spile.model.TableDef;
import org.spile.model.VariantDef;
import org.spile.model.workspace.Key;
import org.spile.model.workspace.ObjectKind;
import org.spile.model.workspace.Workspace;

/** Copies and renames objects. Nothing here reaches outside the workspace. */
public final class Renaming {
    private final Engine engine;
    private final Workspace workspace;
    private final Store store;

    public Renaming(Engine engine) {
        this.engine = engine;
        workspace = engine.workspace();
        store = new Store(engine);
    }

    /** An extractor's copy gets copies of its variants and of its table, and so a target of its own. */
    public Key copy(Key key, String name) {
        Definition copy = named(key, name);
        if (copy instanceof PackagedDef packaged) {
            Features.editableTable(packaged).ifPresent(table -> table.setTargetName(""));
        }
        if (copy instanceof ExtractorDef extractor && extractor.getOwnTable() == null) {
            extractor.setTable(copy(Key.of(engine.tableOf(extractor)), name).name());
        } else if (copy instanceof VariantDef variant) {
            variant.setGenerated(false);
        }
        List<Definition> variants = key.kind() == ObjectKind.EXTRACTOR ? redirected(key, name) : List.of();
        store.save(copy);
        variants.forEach(store::save);
        return Key.of(copy);
    }

    /** References follow, what was active stays so, and delivered data keeps its place. */
    public Key rename(Key key, String name) {
        var environments = new Environments(engine);
        if (environments.canOverride(key)) {
            throw SpileException.usage(
                    "The name of " + key + " is the same in all environments. Rename it in the default one.");
        }
        new Usage(engine).requireKnown(key);
        Definition renamed = named(key, name);
        Key next = Key.of(renamed);
        List<Engine> engines = environments.engines();
        engines.forEach(each -> new Store(each).requireUnused(next));
        List<Key> affected = Stream.concat(Stream.of(key), new Usage(engine).allDependants(key).stream())
                .filter(each -> each.kind().isActivated())
                .toList();
        Map<Engine, List<Key>> active = engines.stream()
                .collect(Collectors.toMap(
                        each -> each,
                        each -> affected.stream()
                                .filter(user -> new Activations(each).state(user) == Activations.State.ACTIVE)
                                .toList()));
        if (renamed instanceof PackagedDef packaged
                && engines.stream().anyMatch(each -> new Activations(each).state(key) != Activations.State.INACTIVE)) {
            Features.editableTable(packaged).ifPresent(table -> {
                String target = table.getTargetName().isEmpty() ? key.name() : table.getTargetName();
                table.setTargetName(target.equals(name) ? "" : target);
            });
        }
        List<Definition> users = redirected(key, name);
        // The new before the old goes, so that a crash in between loses nothing.
        workspace.save(renamed);
        engines.stream()
                .map(Engine::workspace)
                .filter(each -> each.isOverridden(key))
                .forEach(each -> {
                    Definition override = Workspace.copy(each.load(key));
                    override.setName(name);
                    each.save(override);
                });
        users.forEach(workspace::save);
        for (Engine each : engines) {
            SourceChanges.rename(each, key, next);
        }
        store.deleteEverywhere(key);
        active.forEach((each, keys) -> {
            keys.forEach(user -> new Activations(each).keepActive(user.equals(key) ? next : user));
            try (var journal = new Journal(each.workspace())) {
                journal.rename(key, next);
            }
        });
        return next;
    }

    /** What the user should know of a renamed object. */
    public String note(Key renamed) {
        return Optional.of(workspace.load(renamed))
                .filter(PackagedDef.class::isInstance)
                .flatMap(definition -> Features.editableTable((PackagedDef) definition))
                .map(TableDef::getTargetName)
                .filter(target -> !target.isEmpty())
                .map(target -> " In the storage it is still " + target + ".")
                .orElse("");
    }

    private Definition named(Key key, String name) {
        if (key.kind() == ObjectKind.CUSTOMIZING) {
            throw SpileException.usage("A workspace has one customizing, named " + key.name() + ". Edit that one.");
        }
        Definition definition = Workspace.copy(workspace.load(key));
        definition.setName(name);
        store.requireUnused(Key.of(definition));
        return definition;
    }

    private List<Definition> redirected(Key key, String name) {
        List<Definition> users = new Usage(engine)
                .users(key).stream().map(workspace::load).map(Workspace::copy).toList();
        users.forEach(user -> Usage.redirect(user, key.kind(), name));
        return users;
    }
}
