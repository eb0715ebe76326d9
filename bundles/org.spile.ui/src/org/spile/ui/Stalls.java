package org.spile.ui;

import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Display;
import org.spile.api.Cancellation;

/**
 * With {@code -Dspile.trace=true}, reports whatever holds the UI thread for a tenth of a second. It watches a timer, which gets
 * its turn as soon as a key or click would.
 */
final class Stalls {
    private static final long LIMIT_MILLIS = 100;
    private static final int BEAT_MILLIS = 5;

    private final Display display;
    private volatile long lastBeat = System.nanoTime();
    private volatile List<String> place = List.of();

    private Stalls(Display display) {
        this.display = display;
    }

    /** On the UI thread. */
    static void watch(Display display) {
        var stalls = new Stalls(display);
        Thread ui = display.getThread();
        stalls.beat();
        Cancellation.startDaemon("spile-stalls", () -> {
            while (!display.isDisposed()) {
                if (stalls.silentMillis() > LIMIT_MILLIS / 2) {
                    stalls.place = Stream.of(ui.getStackTrace())
                            .map(String::valueOf)
                            .filter(frame -> frame.startsWith("org.spile"))
                            .limit(3)
                            .toList();
                }
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(LIMIT_MILLIS / 4));
            }
        });
    }

    private void beat() {
        if (silentMillis() >= LIMIT_MILLIS) {
            System.err.println("The window was busy for " + silentMillis() + " ms, at " + place);
        }
        lastBeat = System.nanoTime();
        display.timerExec(BEAT_MILLIS, this::beat);
    }

    private long silentMillis() {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - lastBeat);
    }
}
