package org.spile.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Consumer;
import org.spile.api.Cancellation;
import org.spile.api.Options;
import org.spile.api.SpileException;
import org.spile.api.UserText;
import org.spile.api.delta.Delta;
import org.spile.api.delta.Installation;
import org.spile.api.delta.Setting;
import org.spile.api.source.SourceSession;
import org.spile.api.storage.StoredJson;
import org.spile.api.storage.Target;
import org.spile.engine.edit.DeltaChoice;
import org.spile.model.ExtractorDef;
import org.spile.model.workspace.Key;
import org.spile.model.workspace.ObjectKind;
import org.spile.model.workspace.Workspace;

/** Installs and removes what an extractor's delta needs in its source. */
public final class SourceChanges {
    /** What an activation installed, so that it is found again after the extractor has changed. */
    private record Installed(String source, String object, String delta, String location) {
        Installed inSource(String other) {
            return new Installed(other, object, delta, location);
        }
    }

    private static final String FOLDER = "installed";

    private final Engine engine;
    private final ExtractorDef extractor;
    private final Cancellation cancellation;

    public SourceChanges(Engine engine, ExtractorDef extractor, Cancellation cancellation) {
        this.engine = engine;
        this.extractor = extractor;
        this.cancellation = cancellation;
    }

    static boolean mayBeInstalled(Engine engine, Key key) {
        return Files.exists(file(engine, key.name()))
                || new Activations(engine).state(key) != Activations.State.INACTIVE
                        && Engine.attempt(() -> DeltaChoice.of(engine, engine.extractor(key.name())))
                                .filter(choice -> choice.has(Delta.Trait.CONSUMES))
                                .isPresent();
    }

    /** Triggers are still found, and so removed, after their extractor or its source has got another name. */
    public static void rename(Engine engine, Key old, Key next) {
        if (old.kind() == ObjectKind.EXTRACTOR) {
            recall(engine, old.name()).ifPresent(present -> remember(engine, next.name(), present));
        } else if (old.kind() == ObjectKind.SOURCE) {
            for (String extractor : engine.workspace().names(ObjectKind.EXTRACTOR)) {
                recall(engine, extractor)
                        .filter(present -> present.source().equalsIgnoreCase(old.name()))
                        .ifPresent(present -> remember(engine, extractor, present.inSource(next.name())));
            }
        }
    }

    static void forget(Engine engine, String extractor) {
        try {
            Files.deleteIfExists(file(engine, extractor));
        } catch (IOException e) {
            throw SpileException.failed(
                    "Cannot forget the triggers of " + extractor, e, "Check the folder's permissions.");
        }
    }

    /** The DDL that activating would run; empty for none. */
    public String script() {
        var script = new StringJoiner("\n\n");
        forEachChange(change -> script.add(change.script()));
        return script.toString();
    }

    /** The DDL that takes everything out again. */
    public String removalScript() {
        var script = new StringJoiner("\n\n");
        installed().or(this::wanted).ifPresent(present -> removal(present, change -> script.add(change.script())));
        return script.toString();
    }

    void apply(Consumer<String> showDdl) {
        forEachChange(change -> {
            Runnable apply = runnable(change, "");
            showDdl.accept(change.script());
            apply.run();
        });
        wanted().ifPresentOrElse(
                        now -> remember(engine, extractor.getName(), now), () -> forget(engine, extractor.getName()));
    }

    void uninstall() {
        installed()
                .or(this::wanted)
                .ifPresent(present ->
                        removal(present, change -> runnable(change, " --remove").run()));
    }

    private void forEachChange(Consumer<Installation> action) {
        Optional<Installed> wanted = wanted();
        installed()
                .filter(present -> !wanted.equals(Optional.of(present)))
                .ifPresent(present -> removal(present, action));
        DeltaChoice choice = DeltaChoice.of(engine, extractor);
        if (!choice.isFull()) {
            try (SourceSession source = engine.openSource(extractor.getSource(), cancellation)) {
                Setting setting = choice.setting(
                        engine,
                        extractor,
                        source.describe(extractor.getObject()),
                        wanted.map(Installed::location).orElse(""));
                offer(choice.type().installation(setting, source), extractor.getSource(), action);
            }
        }
    }

    private void removal(Installed present, Consumer<Installation> action) {
        try (SourceSession source = engine.openSource(present.source(), cancellation)) {
            var setting = new Setting(
                    source.describe(present.object()), List.of(), Options.NONE, List.of(), false, present.location());
            offer(
                    engine.registry().get(Delta.class, present.delta()).removal(setting, source),
                    present.source(),
                    action);
        }
    }

    private static void offer(Installation change, String source, Consumer<Installation> action) {
        if (!change.script().isEmpty()) {
            action.accept(new Installation("-- In source " + source + "\n" + change.script(), change.apply()));
        }
    }

    private Runnable runnable(Installation change, String option) {
        return change.apply()
                .orElseThrow(() -> SpileException.invalid("Spile does not change triggers in the kind of database that "
                        + extractor.getSource() + " is. Have its administrator run what 'spile delta ddl "
                        + extractor.getName() + option + "' prints, and then try again."));
    }

    private Optional<Installed> wanted() {
        DeltaChoice choice = DeltaChoice.of(engine, extractor);
        if (!choice.has(Delta.Trait.CONSUMES)) {
            return Optional.empty();
        }
        try (Target target = engine.openTarget(engine.tableOf(extractor), cancellation)) {
            return Optional.of(new Installed(
                    extractor.getSource(), extractor.getObject(), choice.type().id(), target.location()));
        }
    }

    /** Not of a source that has been deleted since. */
    private Optional<Installed> installed() {
        return recall(engine, extractor.getName())
                .filter(present ->
                        Engine.attempt(() -> engine.source(present.source())).isPresent());
    }

    private static Optional<Installed> recall(Engine engine, String extractor) {
        return Optional.of(file(engine, extractor))
                .filter(Files::exists)
                .map(found -> StoredJson.read(UserText.read(found), Installed.class, found.toString()));
    }

    private static void remember(Engine engine, String extractor, Installed installed) {
        engine.workspace().prepareLocal(FOLDER);
        Workspace.write(file(engine, extractor), StoredJson.write(installed).getBytes(UTF_8));
    }

    private static Path file(Engine engine, String extractor) {
        return engine.workspace().local(FOLDER).resolve(extractor);
    }
}
