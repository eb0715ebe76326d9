package org.spile.rules.routine;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.spile.api.Names;

/** Keeps bytecode in the workspace's local state, because starting the compiler takes longer than a small run. */
final class RoutineCache {
    /** Rises when the same source would give other bytecode. */
    private static final int EDITION = 1;

    private RoutineCache() {}

    static RoutineCompiler.Compiled compile(RoutineText text, Path workspace) {
        try (var jar = new ZipInputStream(Files.newInputStream(file(text, workspace)))) {
            Map<String, byte[]> classes = new HashMap<>();
            for (ZipEntry entry = jar.getNextEntry(); entry != null; entry = jar.getNextEntry()) {
                classes.put(entry.getName(), jar.readAllBytes());
            }
            return classes.containsKey(RoutineText.CLASS)
                    ? new RoutineCompiler.Compiled(classes, List.of())
                    : RoutineCompiler.compile(text);
        } catch (IOException absent) {
            return RoutineCompiler.compile(text);
        }
    }

    /** Only what is bound is kept, and not each state of a routine that is being typed. */
    static Map<String, byte[]> keep(RoutineText text, Path workspace) {
        Map<String, byte[]> classes = compile(text, workspace).classes();
        Path file = file(text, workspace);
        if (!Files.exists(file) && Files.isDirectory(workspace.resolve(".spile"))) {
            try {
                Path draft = Files.createTempFile(Files.createDirectories(file.getParent()), null, null);
                try (var jar = new ZipOutputStream(Files.newOutputStream(draft))) {
                    for (Map.Entry<String, byte[]> each : classes.entrySet()) {
                        jar.putNextEntry(new ZipEntry(each.getKey()));
                        jar.write(each.getValue());
                    }
                }
                Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            } catch (IOException readOnly) {
                // It is compiled again next time.
                return classes;
            }
        }
        return classes;
    }

    private static Path file(RoutineText text, Path workspace) {
        return workspace.resolve(".spile/routines").resolve(Names.digest(EDITION + text.source()));
    }
}
