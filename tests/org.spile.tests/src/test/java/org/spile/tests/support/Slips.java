package org.spile.tests.support;

import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;

/** Seeded damage to a file that a user writes. */
public final class Slips {
    private static final List<String> TYPED =
            List.of("", "\"", "\n", "\t", ";", ",", ".", "-", "(", "<", "&", "9999999999", "e", "ß");

    private Slips() {}

    /**
     * Whatever a slip or two make of the file, the command ends in a result or an expected message.
     *
     * @param command a {@code %s} in it takes the attempt's number
     */
    public static void areReadOrRefused(Project project, Path file, String command) throws IOException {
        var random = new Random(13);
        String whole = Files.readString(file);
        project.ok(command, 0);
        for (int attempt = 1; attempt <= 100; attempt++) {
            var damaged = new StringBuilder(whole);
            for (int count = random.nextInt(1, 3); count > 0; count--) {
                int at = random.nextInt(damaged.length());
                damaged.replace(at, at + random.nextInt(3), TYPED.get(random.nextInt(TYPED.size())));
            }
            Files.writeString(file, damaged);
            Project.Outcome outcome = project.run(command, attempt);
            assertFalse((outcome.out() + outcome.err()).contains("Unexpected "), () -> damaged + "\n" + outcome);
        }
    }
}
