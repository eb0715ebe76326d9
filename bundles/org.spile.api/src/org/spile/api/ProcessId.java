package org.spile.api;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.time.Instant;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Identifies a process well enough to tell, on its own host, whether it is still there. */
public record ProcessId(String host, long pid, long startedAtSecond) {
    /** The system derives a start time from the clock, so it shifts when the clock is set. */
    private static final long CLOCK_SLACK_SECONDS = 60;

    private static final ProcessId CURRENT = new ProcessId(
            hostName(),
            ProcessHandle.current().pid(),
            startOf(ProcessHandle.current()).orElse(0L));

    public static ProcessId current() {
        return CURRENT;
    }

    /** The inverse of {@link #toString}; further parts after another "@" are ignored. */
    public static Optional<ProcessId> parse(String text) {
        Matcher parts = Pattern.compile("([^@]+)@(\\d{1,18})@(\\d{1,18})(@.*)?").matcher(text);
        return parts.matches()
                ? Optional.of(
                        new ProcessId(parts.group(1), Long.parseLong(parts.group(2)), Long.parseLong(parts.group(3))))
                : Optional.empty();
    }

    public static ProcessId of(ProcessHandle process) {
        return new ProcessId(CURRENT.host, process.pid(), startOf(process).orElse(0L));
    }

    public boolean isLocal() {
        return host.equals(CURRENT.host);
    }

    /** False for a process on another host: nobody here can know. */
    public boolean isKnownDead() {
        return isLocal()
                && ProcessHandle.of(pid)
                        .filter(process -> Math.abs(startOf(process).orElse(startedAtSecond) - startedAtSecond)
                                <= CLOCK_SLACK_SECONDS)
                        .isEmpty();
    }

    @Override
    public String toString() {
        return host + "@" + pid + "@" + startedAtSecond;
    }

    private static Optional<Long> startOf(ProcessHandle process) {
        return process.info().startInstant().map(Instant::getEpochSecond);
    }

    private static String hostName() {
        try {
            return InetAddress.getLocalHost().getHostName();
        } catch (UnknownHostException unresolved) {
            // Containers often cannot resolve their own name; the message begins with it.
            return String.valueOf(unresolved.getMessage()).split(":")[0];
        }
    }
}
