package org.spile.tests.cli;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The arrows between the bundles, as their manifests have them. The build lets no class use what its manifest lacks. */
class ArchitectureTest {
    private static final Path BUNDLES =
            Path.of(System.getProperty("spile.devcluster")).resolve("../../bundles");
    private static final String LIBRARIES = "api|jdbc|files|hadoop|sap";
    private static final String CORE = "api|model|runtime|engine";

    /** For each kind of bundle, those of Spile's that it may require. */
    private static final Map<String, String> ALLOWED = Map.of(
            "api", "",
            "model|runtime|jdbc|files", "api",
            "hadoop", "api|files",
            "sap", "api|jdbc",
            "(source|storage|format)\\..*|rules.*|deltas", LIBRARIES,
            "spark", "api|runtime",
            "engine", CORE + "|jdbc|sap",
            "demo", CORE + "|jdbc|sap",
            "cli|ui", CORE + "|demo");

    @Test
    void everyBundleRequiresOnlyWhatLiesBelowIt() throws IOException {
        List<String> names = Stream.of(BUNDLES.toFile().list())
                .filter(name -> name.startsWith("org.spile."))
                .map(name -> name.substring("org.spile.".length()))
                .toList();
        assertTrue(names.size() > 20);
        for (String name : names) {
            String allowed = ALLOWED.get(
                    ALLOWED.keySet().stream().filter(name::matches).findFirst().orElseThrow());
            for (String required : required(name)) {
                boolean sound = required.startsWith("org.spile.")
                        ? required.substring("org.spile.".length()).matches(allowed)
                        : required.startsWith("org.eclipse.emf.")
                                ? name.matches("model|engine|demo|cli|ui")
                                : !required.startsWith("org.eclipse.")
                                        || required.contains("compiler")
                                        || name.equals("ui");
                assertTrue(sound, name + " requires " + required);
            }
        }
    }

    private static List<String> required(String bundle) throws IOException {
        try (InputStream in = Files.newInputStream(BUNDLES.resolve("org.spile." + bundle + "/META-INF/MANIFEST.MF"))) {
            return Stream.ofNullable(
                            new java.util.jar.Manifest(in).getMainAttributes().getValue("Require-Bundle"))
                    .flatMap(list -> Stream.of(list.split(",")))
                    .map(entry -> entry.split(";")[0].strip())
                    .toList();
        }
    }
}
