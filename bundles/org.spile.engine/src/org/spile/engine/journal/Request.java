package org.spile.engine.journal;

import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import org.spile.api.Names;
import org.spile.api.storage.TableSpec;

/**
 * One run of one variant.
 *
 * @param id names it in the journal, and its log file
 * @param number its GLREQUEST; 0 if it failed before it got one
 * @param message why it failed, or what is worth knowing about its success
 */
public record Request(
        String id,
        String extractor,
        String variant,
        long number,
        Status status,
        Instant started,
        Duration duration,
        Counts counts,
        String location,
        String message) {
    public enum Status {
        RUNNING,
        /** For its turn in a run. */
        WAITING,
        DONE,
        FAILED,
        CANCELLED,
        /** Its process died. */
        INTERRUPTED,
        TAKEN_BACK;

        public String label() {
            return Names.lower(name()).replace('_', ' ');
        }

        public boolean isLive() {
            return this == RUNNING || this == WAITING;
        }

        /** What "run failed again" picks up. */
        public boolean isUnfinished() {
            return this == FAILED || this == CANCELLED || this == INTERRUPTED;
        }
    }

    public record Counts(long read, long written, long bytes, int files) {
        public static final Counts NONE = new Counts(0, 0, 0, 0);
    }

    public static Request begin(String extractor, String variant) {
        return new Request(
                UUID.randomUUID().toString(),
                extractor,
                variant,
                0,
                Status.RUNNING,
                Instant.now(),
                Duration.ZERO,
                Counts.NONE,
                "",
                "");
    }

    public Request waiting() {
        return new Request(
                id, extractor, variant, number, Status.WAITING, started, duration, counts, location, message);
    }

    /** Its clock starts now, not while it waited. */
    public Request restarted() {
        return new Request(
                id, extractor, variant, number, Status.RUNNING, Instant.now(), duration, counts, location, message);
    }

    public Request numbered(long reserved, String target) {
        return new Request(id, extractor, variant, reserved, status, started, duration, counts, target, message);
    }

    /** As it stands now. */
    public Request with(Status now, Counts sofar, String text) {
        return new Request(
                id,
                extractor,
                variant,
                number,
                now,
                started,
                Duration.between(started, Instant.now()),
                sofar,
                location,
                text);
    }

    /** What a request that failed had read was not skipped but discarded. */
    public long skipped() {
        return status == Status.RUNNING || status == Status.DONE ? counts.read() - counts.written() : 0;
    }

    public String numberText() {
        return number == 0 ? "" : TableSpec.requestId(number);
    }
}
