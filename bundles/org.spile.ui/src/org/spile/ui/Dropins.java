package org.spile.ui;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.FrameworkUtil;
import org.spile.api.SpileException;

/** Starts the bundles that users have added. Equinox forgets them at each start, so a changed or removed jar takes effect. */
public final class Dropins {
    private Dropins() {}

    /** Gives a message for each that could not start. */
    public static List<String> start(Path folder) {
        BundleContext context = FrameworkUtil.getBundle(Dropins.class).getBundleContext();
        List<String> failures = new ArrayList<>();
        Map<File, Bundle> installed = new TreeMap<>();
        BiConsumer<File, BundleException> note = (jar, failure) -> failures.add(
                "Cannot start " + jar + ": " + SpileException.explain(failure) + ". Mend its manifest, or remove it.");
        for (File jar : Objects.requireNonNullElse(
                folder.toFile().listFiles((any, name) -> String.valueOf(name).endsWith(".jar")), new File[0])) {
            try {
                installed.put(jar, context.installBundle("reference:file:" + jar.getAbsolutePath()));
            } catch (BundleException e) {
                note.accept(jar, e);
            }
        }
        // Only now, since one may need another.
        installed.forEach((jar, bundle) -> {
            try {
                bundle.start(Bundle.START_TRANSIENT);
            } catch (BundleException e) {
                note.accept(jar, e);
            }
        });
        return failures;
    }
}
