package org.spile.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.spile.api.Names;
import org.spile.api.SpileException;
import org.spile.api.storage.TableSpec;
import org.spile.engine.edit.Features;
import org.spile.engine.edit.Meanings;
import org.spile.model.Definition;
import org.spile.model.ExtractorDef;
import org.spile.model.PackagedDef;
import org.spile.model.TableDef;
import org.spile.model.workspace.Key;
import org.spile.model.workspace.ObjectKind;
import org.spile.model.workspace.Workspace;

/** Knows which objects are active, by the hash that each had when it was last activated in this copy of the workspace. */
public final class Activations {
    public enum State {
        INACTIVE,
        ACTIVE,
        REVISED;

        public String label() {
            return Names.lower(name());
        }
    }

    private static final String FOLDER = "active";

    private static final Set<String> IRRELEVANT =
            Set.of("description", "packageName", "dictionary", "origin", "meaningful", "parallel");

    /** For the shared definitions of a workspace, which never change. */
    private static final Map<Definition, String> HASHES = Collections.synchronizedMap(new WeakHashMap<>());

    private final Engine engine;
    private final Workspace workspace;

    public Activations(Engine engine) {
        this.engine = engine;
        workspace = engine.workspace();
    }

    /** Of the object as it is saved. */
    public State state(Key key) {
        return read(file(key))
                .map(activated -> Engine.attempt(() -> hash((PackagedDef) workspace.load(key)))
                                .filter(activated::equals)
                                .isPresent()
                        ? State.ACTIVE
                        : State.REVISED)
                .orElse(State.INACTIVE);
    }

    /** Changes whenever an object is activated. */
    public String stamp() {
        return Workspace.stamp(workspace.local(FOLDER));
    }

    public void requireActive(Key key) {
        State state = state(key);
        if (state != State.ACTIVE) {
            throw SpileException.invalid("Cannot use " + key + ": it "
                    + (state == State.INACTIVE
                            ? "has not been activated"
                            : "or something that it uses has changed since its activation")
                    + ". Run 'spile activate " + key.name()
                    + (workspace.environment().isEmpty() ? "" : " --env " + workspace.environment()) + "'.");
        }
    }

    /** Whether it was active until a delta extractor gave it Enable update. */
    boolean lacksOnlyUpdate(TableDef table) {
        TableDef before = Workspace.copy(table);
        before.getOptions().removeKey(TableSpec.ENABLE_UPDATE.key());
        return read(file(Key.of(table))).equals(Optional.of(hash(before)));
    }

    /** @param definition as the workspace handed it out */
    String hash(PackagedDef definition) {
        List<Definition> parts = new ArrayList<>(List.of(definition));
        if (definition instanceof ExtractorDef extractor) {
            parts.add(engine.source(extractor.getSource()));
            parts.add(engine.tableOf(extractor));
        }
        parts.add(engine.storage(engine.tableOf(definition).getStorage()));
        Stream<String> meanings = definition instanceof ExtractorDef extractor
                ? Meanings.usedBy(extractor).stream()
                        .map(code -> Meanings.optionsFor(workspace, code.dataElement())
                                .values()
                                .toString())
                : Stream.empty();
        return Names.digest(Stream.concat(
                        parts.stream().map(part -> HASHES.computeIfAbsent(part, Activations::contentHash)), meanings)
                .collect(Collectors.joining()));
    }

    void record(Key key, String hash) {
        workspace.prepareLocal(FOLDER);
        Workspace.write(file(key), hash.getBytes(UTF_8));
    }

    /** For an object that was active until only names changed. */
    public void keepActive(Key key) {
        var definition = (PackagedDef) workspace.load(key);
        record(key, hash(definition));
        claimTarget(definition);
    }

    /** Two tables in one place would replace each other's rows. */
    void claimTarget(PackagedDef definition) {
        Features.editableTable(definition).ifPresent(table -> {
            Path claim = workspace.local("targets").resolve(Names.digest(placeOf(table)));
            Optional<Key> rival = read(claim)
                    .map(text -> new Key(ObjectKind.valueOf(text.split(" ")[0]), text.split(" ")[1]))
                    .filter(other -> !other.equals(Key.of(definition)))
                    .filter(other -> workspace
                            .tryLoad(other)
                            .flatMap(found -> Features.editableTable((PackagedDef) found))
                            .map(Activations::placeOf)
                            .equals(Optional.of(placeOf(table))));
            if (rival.isPresent()) {
                throw SpileException.invalid(
                        "The target " + Definitions.nameOf(table) + " in " + table.getStorage() + " belongs to "
                                + rival.get() + ". Give " + Key.of(definition) + " another name or container.");
            }
            Workspace.write(claim, (Key.of(definition).kind().name() + " " + definition.getName()).getBytes(UTF_8));
        });
    }

    private static String placeOf(TableDef table) {
        return Names.upper(table.getStorage() + " "
                + Definitions.options(table.getOptions()).text("container") + " " + Definitions.nameOf(table));
    }

    private static Optional<String> read(Path file) {
        try {
            return Optional.of(Files.readString(file));
        } catch (IOException never) {
            return Optional.empty();
        }
    }

    public void forget(Key key) {
        if (key.kind() == ObjectKind.EXTRACTOR) {
            SourceChanges.forget(engine, key.name());
        }
        try {
            Files.deleteIfExists(file(key));
        } catch (IOException e) {
            throw SpileException.failed("Cannot forget the activation of " + key, e, "Check the folder's permissions.");
        }
    }

    private Path file(Key key) {
        return workspace
                .local(FOLDER)
                .resolve(key.kind().noun() + "-" + key.name().replace('/', '-'));
    }

    /** Of what is set and matters to a run: not descriptions, and not features that a later model adds. */
    private static String contentHash(EObject object) {
        var content = new StringBuilder();
        for (EStructuralFeature feature : object.eClass().getEAllStructuralFeatures()) {
            if (object.eIsSet(feature) && !IRRELEVANT.contains(feature.getName())) {
                Object value = object.eGet(feature);
                content.append(feature.getName());
                for (Object each : value instanceof List<?> list ? list : List.of(value)) {
                    content.append('\0')
                            .append(each instanceof EObject child ? contentHash(child) : each)
                            .append('\0');
                }
            }
        }
        return object instanceof Definition ? Names.digest(content.toString()) : content.toString();
    }
}
