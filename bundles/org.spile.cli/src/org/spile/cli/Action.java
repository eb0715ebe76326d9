package org.spile.cli;

import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.eclipse.jdt.annotation.Nullable;
import org.spile.api.Cancellation;
import org.spile.api.SpileException;
import org.spile.engine.Engine;
import org.spile.model.Definition;
import org.spile.model.workspace.Key;
import picocli.CommandLine;
import picocli.CommandLine.Spec;

/** A command that does something. */
abstract class Action implements Callable<Integer> {
    static final int DONE = 0;

    @Spec
    private CommandLine.Model.@Nullable CommandSpec spec;

    final Spile spile() {
        return (Spile) Objects.requireNonNull(spec).root().userObject();
    }

    final Terminal terminal() {
        return spile().terminal;
    }

    final Cancellation cancellation() {
        return spile().cancellation;
    }

    /** For commands that may be the first in a folder. */
    final Engine anyEngine() {
        return spile().engine(Path.of(""));
    }

    final Engine engine() {
        Engine engine = anyEngine();
        if (!engine.workspace().exists()) {
            throw SpileException.usage(engine.workspace().root()
                    + " is not a workspace. Name one with -w, start one with 'spile source add', or try 'spile demo'.");
        }
        return engine;
    }

    /** Prints one of the two forms of a result. */
    final int show(Object asJson, String asText) {
        terminal().result(spile().json ? Json.of(asJson) : asText);
        return DONE;
    }

    final int showSaved(Engine engine, Definition definition, String verb, String nextStep) {
        Key key = Key.of(definition);
        return show(
                Json.about(key, "file", engine.workspace().file(key).toString()),
                verb + " " + key
                        + (engine.workspace().isOverridden(key)
                                ? " for " + engine.workspace().environment()
                                : "") + "." + nextStep);
    }
}
