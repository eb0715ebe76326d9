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

    /** Why an object cannot be made under this name, if it cannot. */
    public Optional<String> problemWithNew(Key key) {
        return Key.problemWith(key.kind() == ObjectKind.VARIANT ? key.simpleName() : key.name())
                .or(() -> workspace
                        .find(key.kind(), key.name())
                        .map(taken -> "There is already a" + (taken.kind() == ObjectKind.EXTRACTOR ? "n " : " ") + taken
                                + ". Choose another name."));
    }

    public void requireNew(Definition definition) {
        problemWithNew(Key.of(definition)).ifPresent(problem -> {
            throw SpileException.invalid(problem);
        });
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
        String table = extractor.getOwnTable() == null ? extractor.getTable() : "";
        List<Key> users = table.isEmpty() ? List.of() : new Usage(engine).dependants(new Key(ObjectKind.TABLE, table));
        users.stream()
                .filter(user -> !user.equals(Key.of(extractor)))
                .findFirst()
                .ifPresent(other -> {
                    throw SpileException.invalid("Table " + table + " is loaded by " + other
                            + ", and a table has one extractor. Give that one variants, or choose another table.");
                });
    }

    /** An extractor takes its variants with it. What was delivered stays in the target. */
    public void delete(Key key) {

        if (key.kind() == ObjectKind.EXTRACTOR) {
            workspace.variantKeys(key.name()).forEach(workspace::delete);
        }
        List<Engine> affected = workspace.isOverridden(key) ? List.of(engine) : new Environments(engine).engines();
        for (Engine each : affected) {
            each.workspace().delete(key);
            new Activations(each).forget(key);
        }
    }
}
