package org.spile.cli;

import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import org.spile.api.Finding;
import org.spile.api.SpileException;
import org.spile.engine.Monitor;
import org.spile.engine.Trace;
import org.spile.engine.check.Findings;

/** Results go to standard output. Warnings, errors and, for a person watching, progress go to standard error. */
public final class Terminal implements Monitor {
    private static final long REDRAW_NANOS = 150_000_000;
    private static final String CLEAR_LINE = "\r\u001b[K";
    private static final int BAR_WIDTH = 16;

    private final PrintWriter out;
    private final PrintWriter err;
    private final boolean interactive;
    private String phase = "";
    private long rows;
    private long phaseBegan;
    private long drawn;

    public Terminal(PrintWriter out, PrintWriter err, boolean interactive) {
        this.out = out;
        this.err = err;
        this.interactive = interactive;
    }

    /** The launcher looks, because Java cannot ask about standard error. */
    static boolean isInteractive() {
        return Boolean.getBoolean("spile.terminal");
    }

    PrintWriter out() {
        return out;
    }

    PrintWriter err() {
        return err;
    }

    synchronized void result(String text) {
        draw("");
        if (!text.isEmpty()) {
            out.println(text);
        }
        out.flush();
    }

    int fail(SpileException failure, boolean json) {
        Trace.print(failure);
        error(String.valueOf(failure.getMessage()));
        if (json) {
            List<Finding> findings = failure instanceof Findings.Invalid invalid ? invalid.findings() : List.of();
            result(Json.of(Json.object(
                    "error",
                    String.valueOf(failure.getMessage()),
                    "exitCode",
                    failure.reason().exitCode(),
                    "findings",
                    findings)));
        }
        return failure.reason().exitCode();
    }

    synchronized void error(String message) {
        draw("");
        err.println("spile: " + message);
        err.flush();
    }

    @Override
    public void warn(String message) {
        error("warning: " + message);
    }

    @Override
    public synchronized void phase(String name) {
        phase = name;
        rows = 0;
        phaseBegan = System.nanoTime();
        draw(name + " ...");
    }

    /** The total is not known, so the bar shows that rows move and not how far they have come. */
    @Override
    public synchronized void rows(long more) {
        rows += more;
        long now = System.nanoTime();
        if (interactive && now - drawn > REDRAW_NANOS) {
            drawn = now;
            double seconds = (now - phaseBegan) / 1e9;
            int left = Math.abs((int) (now / REDRAW_NANOS % (2 * BAR_WIDTH)) - BAR_WIDTH);
            draw(String.format(
                    Locale.ROOT,
                    "%s [%s===%s] %,d rows, %,.0f/s, %.0f s",
                    phase,
                    " ".repeat(left),
                    " ".repeat(BAR_WIDTH - left),
                    rows,
                    rows / seconds,
                    seconds));
        }
    }

    synchronized void flush() {
        result("");
        err.flush();
    }

    private void draw(String line) {
        if (interactive) {
            err.print(CLEAR_LINE + line);
            err.flush();
        }
    }
}
