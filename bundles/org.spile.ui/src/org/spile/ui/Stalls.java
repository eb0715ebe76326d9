package org.spile.ui;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Display;
import org.spile.api.Cancellation;
import org.spile.ui.core.Ui;

/** With {@code -Dspile.trace=true}, reports whatever keeps the window from answering for a tenth of a second. */
final class Stalls {
    private static final long LIMIT_MILLIS = 100;
    private static final long PAUSE_MILLIS = 20;

    private Stalls() {}

    static void watch(Display display) {
        Thread ui = display.getThread();
        Cancellation.startDaemon("spile-stalls", () -> {
            while (!display.isDisposed()) {
                var answered = new CompletableFuture<Boolean>();
                long asked = System.nanoTime();
                Ui.later(() -> answered.complete(true));
                if (!answered.copy()
                        .completeOnTimeout(false, LIMIT_MILLIS, TimeUnit.MILLISECONDS)
                        .join()) {
                    List<String> place = Stream.of(ui.getStackTrace())
                            .map(String::valueOf)
                            .filter(frame -> frame.startsWith("org.spile"))
                            .limit(3)
                            .toList();
                    answered.join();
                    System.err.println("The window was busy for "
                            + TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - asked) + " ms, at " + place);
                }
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(PAUSE_MILLIS));
            }
        });
    }
}
