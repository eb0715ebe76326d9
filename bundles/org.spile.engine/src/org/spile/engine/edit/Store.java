package org.spile.engine.edit;

import java.util.List;
import java.util.Optional;
import org.spile.api.SpileException;
import org.spile.engine.Activations;
import org.spile.engine.Engine;
import org.spile.engine.Environments;
import org.spile.engine.check.ConnectionCheck;
import org.spile.model.ConnectionDef;
import org.spile.model.Definition;
import org.spile.model.ExtractorDef;
import org.spile.model.ModelFactory;
import org.spile.model.PackageDef;
import org.spile.model.PackagedDef;
import org.spile.model.workspace.Key;
import org.spile.model.workspace.ObjectKind;
import org.spile.model.workspace.Workspace;

/** Adds, saves and deletes definitions. None of it reaches outside the workspace. */
public final class Store {
    private final Engine engine;
    private final Workspace workspace;

    public Store(Engine engine) {
        this.engine = engine;
        workspace = engine.workspace();
    }

    /** Why an object cannot be added under this name, if it cannot. In an environment, it may override the default's. */
    public Optional<String> problemWithNew(Key key) {
        return inherits(key) ? Optional.empty() : problemWithUnused(key);
    }

    public void requireNew(Definition definition) {
        refuse(problemWithNew(Key.of(definition)));
    }

    /** Unlike a new object, a copy or a renamed one must not come to override another. */
    void requireUnused(Key key) {
        refuse(problemWithUnused(key));
    }

    public void add(Definition definition) {
        requireNew(definition);
        save(definition);
    }

    /** Takes drafts too, and makes the package that the definition names. */
    public void save(Definition definition) {
        if (definition instanceof ConnectionDef connection) {
            ConnectionCheck.requireNoSecret(connection);
        }
        if (definition instanceof PackagedDef packaged
                && !packaged.getPackageName().isEmpty()
                && problemWithNew(new Key(ObjectKind.PACKAGE, packaged.getPackageName()))
                        .isEmpty()) {
            PackageDef folder = ModelFactory.eINSTANCE.createPackageDef();
            folder.setName(packaged.getPackageName());
            workspace.save(folder);
        }
        workspace.save(definition);
    }

    /** Two extractors would replace each other's rows. */
    public void requireOnlyExtractor(ExtractorDef extractor) {
        String table = Tables.dictionaryTableOf(extractor);
        List<Key> users = table.isEmpty() ? List.of() : new Usage(engine).dependants(new Key(ObjectKind.TABLE, table));
        users.stream()
                .filter(user -> !user.equals(Key.of(extractor)))
                .findFirst()
                .ifPresent(other -> {
                    throw SpileException.invalid("Table " + table + " is loaded by " + other
                            + ", and a table has one extractor. Give that one variants, or choose another table.");
                });
    }

    /** What was delivered stays in the target. Of an override, only this environment's goes. */
    public void delete(Key key) {
        if (workspace.isOverridden(key)) {
            workspace.delete(key);
        } else {
            deleteEverywhere(key);
        }
    }

    /** An extractor takes its variants with it. */
    void deleteEverywhere(Key key) {
        if (key.kind() == ObjectKind.EXTRACTOR) {
            workspace.variantKeys(key.name()).forEach(workspace::delete);
        }
        for (Engine each : new Environments(engine).engines()) {
            each.workspace().delete(key);
            new Activations(each).forget(key);
        }
    }

    private boolean inherits(Key key) {
        return new Environments(engine).canOverride(key) && !workspace.isOverridden(key);
    }

    public Optional<String> problemWithUnused(Key key) {
        return Key.problemWith(key.kind() == ObjectKind.VARIANT ? key.simpleName() : key.name())
                .or(() -> workspace
                        .find(key.kind(), key.name())
                        .map(taken -> "There is already a" + (taken.kind() == ObjectKind.EXTRACTOR ? "n " : " ") + taken
                                + (workspace.isOverridden(taken) ? " in " + workspace.environment() : "")
                                + ". Choose another name."));
    }

    private static void refuse(Optional<String> problem) {
        if (problem.isPresent()) {
            throw SpileException.invalid(problem.get());
        }
    }
}
