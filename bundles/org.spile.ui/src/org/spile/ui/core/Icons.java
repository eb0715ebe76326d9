package org.spile.ui.core;

import java.util.List;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.ImageRegistry;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.graphics.Image;
import org.osgi.framework.FrameworkUtil;
import org.spile.api.Finding;
import org.spile.engine.journal.Request;

/** The SVG icons in the bundle's icons folder, by name. */
public final class Icons {
    private Icons() {}

    public static ImageDescriptor descriptor(String name) {
        return ImageDescriptor.createFromURL(
                FrameworkUtil.getBundle(Icons.class).getEntry("icons/" + name + ".svg"));
    }

    /** Null for no name. The registry owns the image. */
    public static @Nullable Image image(String name) {
        if (name.isEmpty()) {
            return null;
        }
        ImageRegistry registry = JFaceResources.getImageRegistry();
        String key = "org.spile.ui." + name;
        if (registry.getDescriptor(key) == null) {
            registry.put(key, descriptor(name));
        }
        return registry.get(key);
    }

    public static String of(Request.Status status) {
        return switch (status) {
            case RUNNING, WAITING, DONE, CANCELLED -> status.label();
            case TAKEN_BACK -> "undo";
            case FAILED -> "error";
            case INTERRUPTED -> "warning";
        };
    }

    /** Of the worst finding; empty if there is none. */
    public static String of(List<Finding> findings) {
        return findings.stream().anyMatch(Finding::isError) ? "error" : findings.isEmpty() ? "" : "warning";
    }
}
