package org.spile.ui.core;

import java.time.Duration;
import java.time.Instant;
import org.eclipse.core.runtime.IProgressMonitor;
import org.spile.api.Names;
import org.spile.engine.Amounts;
import org.spile.engine.Monitor;

/** Shows an operation's phase, rows, rate and time in the Progress view. */
final class JobMonitor implements Monitor {
    private final IProgressMonitor progress;
    private String phase = "";
    private Instant began = Instant.now();
    private long rows;

    JobMonitor(IProgressMonitor progress) {
        this.progress = progress;
        progress.beginTask("", IProgressMonitor.UNKNOWN);
    }

    @Override
    public synchronized void phase(String name) {
        phase = name;
        began = Instant.now();
        rows = 0;
        progress.subTask(name);
    }

    @Override
    public synchronized void rows(long more) {
        rows += more;
        Duration elapsed = Duration.between(began, Instant.now());
        progress.subTask(phase + ": " + Names.count(rows, "row") + ", " + Amounts.rate(rows, elapsed) + ", "
                + Amounts.duration(elapsed));
    }

    @Override
    public void warn(String message) {
        Ui.later(() -> Ui.status("warning", message));
    }
}
