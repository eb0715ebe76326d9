package org.spile.spark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** A line between the coordinator and Spark's driver. Whatever else the driver prints has no such start. */
record Wire(String verb, String job, List<byte[]> parts) {
    static final String RUN = "run";
    static final String CANCEL = "cancel";
    static final String ROWS = "rows";
    static final String DONE = "done";
    /** A task has failed for a reason that no other attempt would escape. */
    static final String REFUSED = "refused";

    static final String FAILED = "failed";

    private static final String START = "SPILE ";

    static String line(String verb, String job, List<byte[]> parts) {
        return START + verb + " " + job
                + parts.stream()
                        .map(part -> " " + Base64.getEncoder().encodeToString(part))
                        .collect(Collectors.joining());
    }

    static Optional<Wire> parse(String line) {
        List<String> words = List.of(line.split(" ", -1));
        return line.startsWith(START)
                ? Optional.of(new Wire(
                        words.get(1),
                        words.get(2),
                        words.stream().skip(3).map(Base64.getDecoder()::decode).toList()))
                : Optional.empty();
    }

    String text() {
        return new String(parts.get(0), UTF_8);
    }
}
