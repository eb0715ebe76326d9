package org.spile.api;

import java.net.UnknownHostException;
import java.nio.file.FileSystemException;
import java.util.Locale;
import java.util.Objects;
import org.apache.commons.lang3.StringUtils;
import org.eclipse.jdt.annotation.Nullable;

/** An expected failure. Its message names the object and the next step, and is all that the user sees. */
public class SpileException extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final int LONGEST_CAUSE = 1000;

    /** What went wrong, with the command line's exit code for it. */
    public enum Reason {
        FAILED(1),
        USAGE(2),
        INVALID(3),
        NO_CONNECTION(4),
        CANCELLED(130);

        private final int exitCode;

        Reason(int exitCode) {
            this.exitCode = exitCode;
        }

        public int exitCode() {
            return exitCode;
        }
    }

    private final Reason reason;

    public SpileException(Reason reason, String message, @Nullable Throwable cause) {
        super(message, cause);
        this.reason = reason;
    }

    public Reason reason() {
        return reason;
    }

    public static SpileException failed(String message) {
        return new SpileException(Reason.FAILED, message, null);
    }

    /** Says "{@code what}: the cause's own words. {@code nextStep}". */
    public static SpileException failed(String what, Throwable cause, String nextStep) {
        return new SpileException(Reason.FAILED, what + ": " + explain(cause) + ". " + nextStep, cause);
    }

    public static SpileException usage(String message) {
        return new SpileException(Reason.USAGE, message, null);
    }

    public static SpileException invalid(String message) {
        return new SpileException(Reason.INVALID, message, null);
    }

    public static SpileException noConnection(String message) {
        return new SpileException(Reason.NO_CONNECTION, message, null);
    }

    public static SpileException noConnection(String what, Throwable cause, String nextStep) {
        return new SpileException(Reason.NO_CONNECTION, what + ": " + explain(cause) + ". " + nextStep, cause);
    }

    /** Any failure as one that can be shown. */
    public static SpileException of(Throwable failure) {
        if (failure instanceof SpileException expected) {
            return expected;
        }
        if (failure instanceof OutOfMemoryError) {
            return failed("Out of memory", failure, "Give Spile more, for example with SPILE_OPTS=-Xmx4g.");
        }
        return failed(
                "Unexpected " + failure.getClass().getSimpleName(),
                failure,
                "Please report it; SPILE_OPTS=-Dspile.trace=true shows where it happened.");
    }

    /** The first line of a library's message, without its full stop. */
    public static String explain(Throwable cause) {
        String line = Objects.toString(cause.getMessage(), "")
                .lines()
                .findFirst()
                .orElse("")
                .strip();
        if (cause instanceof FileSystemException file && file.getReason() == null
                || cause instanceof UnknownHostException) {
            // These name only the file or host; the class says what happened.
            String words =
                    cause.getClass().getSimpleName().replace("Exception", "").replaceAll("(?<=.)(?=[A-Z])", " ");
            return line + " (" + words.toLowerCase(Locale.ROOT) + ")";
        }
        // Some drivers quote the whole statement.
        return line.isEmpty()
                ? cause.getClass().getSimpleName()
                : StringUtils.abbreviate(line.replaceFirst("[.;:]+$", ""), LONGEST_CAUSE);
    }
}
