package org.spile.cli;

import java.util.ArrayList;
import java.util.List;
import org.spile.api.Cancellation;
import org.spile.api.SpileException;
import org.spile.model.workspace.Key;

/** The results of doing one thing to many objects, going on past those that fail. */
final class Outcomes {
    private final Terminal terminal;
    private final Cancellation cancellation;
    private final List<Object> json = new ArrayList<>();
    private final List<String> lines = new ArrayList<>();
    private int exitCode = Action.DONE;

    Outcomes(Terminal terminal, Cancellation cancellation) {
        this.terminal = terminal;
        this.cancellation = cancellation;
    }

    void attempt(Key key, Runnable work) {
        try {
            work.run();
        } catch (SpileException e) {
            cancellation.check();
            String message = String.valueOf(e.getMessage());
            terminal.error(message.contains(key.name()) ? message : key + ": " + message);
            json.add(Json.about(key, "error", message));
            exitCode = Math.max(exitCode, e.reason().exitCode());
        }
    }

    void add(Key key, String property, Object value, String line) {
        json.add(Json.about(key, property, value));
        lines.add(line);
    }

    List<Object> json() {
        return json;
    }

    String text() {
        return String.join(System.lineSeparator(), lines);
    }

    int exitCode() {
        return exitCode;
    }
}
