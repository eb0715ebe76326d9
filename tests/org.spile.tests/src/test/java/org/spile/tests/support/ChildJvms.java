package org.spile.tests.support;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.spile.api.Names;

/** Lets the many processes that a test kills share their classes, which takes a third off each start. */
final class ChildJvms {
    /** By then, a test's process gets far enough to load most of what the later ones need. */
    private static final int SAVING_START = 4;

    private static final Map<Path, Integer> STARTS = new HashMap<>();
    private static Path folder;
    private static String classPath;

    private ChildJvms() {}

    /** @param test a folder that tells one test from another */
    static synchronized List<String> options(Path test) throws IOException {
        if (classPath == null) {
            folder = Files.createTempDirectory("spile-classes");
            Runtime.getRuntime().addShutdownHook(new Thread(() -> FileUtils.deleteQuietly(folder.toFile())));
            classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                    .map(ChildJvms::asJar)
                    .collect(Collectors.joining(File.pathSeparator));
        }
        String option = STARTS.merge(test, 1, Integer::sum) == SAVING_START
                ? "-XX:ArchiveClassesAtExit="
                : "-XX:SharedArchiveFile=";
        return List.of(
                option + folder.resolve(Names.digest(test.toString()) + ".jsa"), "-Xlog:disable", "-cp", classPath);
    }

    /** Java shares only what comes from jars. */
    private static String asJar(String entry) {
        if (!new File(entry).isDirectory()) {
            return entry;
        }
        String jar = folder.resolve(Names.digest(entry) + ".jar").toString();
        assertEquals(
                0,
                java.util.spi.ToolProvider.findFirst("jar")
                        .orElseThrow()
                        .run(System.out, System.err, "-c0Mf", jar, "-C", entry, "."));
        return jar;
    }
}
