package org.spile.engine;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.spile.api.Cancellation;
import org.spile.api.SpileException;
import org.spile.api.storage.Load;
import org.spile.api.storage.Receipt;
import org.spile.api.storage.Target;
import org.spile.engine.edit.Features;
import org.spile.engine.edit.Store;
import org.spile.engine.edit.Usage;
import org.spile.engine.edit.Variants;
import org.spile.engine.run.Receipts;
import org.spile.model.Definition;
import org.spile.model.ExtractorDef;
import org.spile.model.PackagedDef;
import org.spile.model.VariantDef;
import org.spile.model.workspace.Key;
import org.spile.model.workspace.ObjectKind;

/** Deletes objects from the workspace and, only if that is asked, their data from the storage. */
public final class Delete {
    /** What becomes of the triggers that an extractor has installed in its source. */
    public enum Triggers {
        /** They stop the deletion. */
        UNDECIDED,
        DROP,
        KEEP
    }

    private Delete() {}

    /**
     * Gives the objects that went.
     *
     * @param withDependants whether those that cannot do without them go too; otherwise they stop it
     */
    public static List<Key> delete(
            Engine engine,
            List<Key> keys,
            boolean withDependants,
            boolean withData,
            Triggers triggers,
            Cancellation cancellation) {
        if (onlyReverts(engine, keys)) {
            return revert(engine, keys);
        }
        var usage = new Usage(engine);
        // Those that use others come later in the order of kinds, and go first.
        List<Key> doomed = Stream.concat(
                        keys.stream(), withDependants ? dependants(engine, keys).stream() : Stream.empty())
                .sorted(Comparator.comparing(
                        Key::kind, Comparator.comparing(kind -> kind == ObjectKind.CUSTOMIZING ? 1 : -kind.ordinal())))
                .toList();
        for (Key key : keys) {
            List<Key> left = usage.dependants(key).stream()
                    .filter(user -> !doomed.contains(user))
                    .toList();
            if (!left.isEmpty()) {
                throw SpileException.invalid("Cannot delete " + key + ": it is used by "
                        + left.stream().map(Key::toString).collect(Collectors.joining(", "))
                        + ". Change those first, or delete them too with --dependants.");
            }
        }
        doomed.forEach(engine.workspace()::requireKnownFormat);
        List<Key> losingData = doomed.stream()
                .filter(key -> withData && (key.kind().isActivated() || key.kind() == ObjectKind.VARIANT))
                .toList();
        losingData.forEach(key -> requireKnownTarget(engine, key));
        requireNoTriggersElsewhere(engine, doomed, triggers);
        for (Key key : withTriggers(engine, doomed)) {
            if (triggers == Triggers.UNDECIDED) {
                throw SpileException.invalid(
                        "The " + key
                                + " has triggers in its source, whose log grows until they are removed. Give --drop-triggers, or --keep-triggers.");
            } else if (triggers == Triggers.DROP) {
                new SourceChanges(engine, engine.extractor(key.name()), cancellation).uninstall();
            }
        }
        for (Key key : doomed) {
            if (losingData.contains(key)) {
                deleteData(engine, engine.workspace().load(key), cancellation);
            }
            new Store(engine).delete(key);
        }
        return doomed;
    }

    /** The extractors among them that have been activated with triggers. */
    public static List<Key> withTriggers(Engine engine, List<Key> keys) {
        return keys.stream()
                .filter(key -> key.kind() == ObjectKind.EXTRACTOR && SourceChanges.mayBeInstalled(engine, key))
                .toList();
    }

    /** Those that would have to go too. */
    public static List<Key> dependants(Engine engine, List<Key> keys) {
        return onlyReverts(engine, keys)
                ? List.of()
                : keys.stream()
                        .flatMap(key -> new Usage(engine).allDependants(key).stream())
                        .distinct()
                        .filter(user -> !keys.contains(user))
                        .toList();
    }

    /** In an environment, a source or storage of the default is not deleted: it only loses its override. */
    public static boolean onlyReverts(Engine engine, List<Key> keys) {
        return keys.stream().anyMatch(new Environments(engine)::canOverride);
    }

    private static List<Key> revert(Engine engine, List<Key> keys) {
        for (Key key : keys) {
            if (!engine.workspace().isOverridden(key)) {
                throw SpileException.invalid("The " + key + " has no override in "
                        + engine.workspace().environment()
                        + " that could be deleted. Delete it in the default environment.");
            }
        }
        keys.forEach(new Store(engine)::delete);
        return keys;
    }

    private static void requireNoTriggersElsewhere(Engine engine, List<Key> doomed, Triggers triggers) {
        for (Engine other : new Environments(engine).engines()) {
            String name = new Environments(other).currentName();
            boolean elsewhere = !name.equals(new Environments(engine).currentName());
            if (triggers != Triggers.KEEP
                    && elsewhere
                    && !withTriggers(other, doomed).isEmpty()) {
                throw SpileException.invalid(
                        "The " + withTriggers(other, doomed).get(0) + " has triggers in the environment " + name
                                + ". Activate it there with another delta type first, or give --keep-triggers.");
            }
        }
    }

    /** Unless it is as it was activated, it may name a target that is another's, or miss its own. */
    private static void requireKnownTarget(Engine engine, Key key) {
        Key owner = key.kind() == ObjectKind.VARIANT ? key.extractor() : key;
        if (new Activations(engine).state(owner) != Activations.State.ACTIVE) {
            throw SpileException.invalid(
                    "The " + owner
                            + " is not active, so its data cannot be told from another's. Activate it first, or leave its data.");
        }
    }

    private static void deleteData(Engine engine, Definition definition, Cancellation cancellation) {
        PackagedDef owner = definition instanceof VariantDef variant
                ? engine.extractor(variant.getExtractor())
                : (PackagedDef) definition;
        try (Target target = engine.openTarget(engine.tableOf(owner), cancellation)) {
            if (definition == owner && Features.editableTable(owner).isPresent()) {
                target.drop();
                return;
            }
            try (Load load = target.lock()) {
                List<Receipt> receipts = definition instanceof VariantDef variant
                        ? new Receipts(load.receipts()).of(Variants.selection((ExtractorDef) owner, variant))
                        : load.receipts();
                load.remove(receipts.stream().map(Receipt::request).toList());
            }
        }
    }
}
