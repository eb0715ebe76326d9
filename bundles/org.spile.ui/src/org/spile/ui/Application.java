package org.spile.ui;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.runtime.Platform;
import org.eclipse.equinox.app.IApplication;
import org.eclipse.equinox.app.IApplicationContext;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.PlatformUI;
import org.osgi.framework.BundleContext;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.InvalidSyntaxException;
import org.spile.api.Registry;
import org.spile.api.Secrets;
import org.spile.api.SpileException;
import org.spile.api.UserFolders;
import org.spile.demo.DemoWorkspace;
import org.spile.engine.Engine;
import org.spile.engine.StartCache;
import org.spile.model.workspace.Workspace;
import org.spile.ui.core.Desk;

/** Opens the workbench on the workspace that is named, the current folder, or else the last one. At first that is the demo. */
@NonNullByDefault({})
public final class Application implements IApplication {
    private static final Path LAST_WORKSPACE = UserFolders.state().resolve("last-workspace");

    @Override
    public Object start(IApplicationContext context) {

        Display.setAppName("Spile");
        Display display = PlatformUI.createDisplay();
        try {
            Workspace workspace = chooseWorkspace();
            keepWindowStateIn(workspace);
            Dropins.start(Path.of(System.getProperty("spile.home", ""), "dropins"))
                    .forEach(failure -> MessageDialog.openWarning(null, "Spile", failure));
            try (Desk desk = Desk.open(
                    new Engine(workspace, registry(), Secrets.ofUser()).in(System.getProperty("spile.environment", "")),
                    display)) {
                if (Boolean.getBoolean("spile.trace")) {
                    Stalls.watch(display);
                }
                PlatformUI.createAndRunWorkbench(display, new Advisor());
            }
            StartCache.saveIfAsked();
            return EXIT_OK;
        } catch (SpileException e) {
            MessageDialog.openError(null, "Spile", e.getMessage());
            return e.reason().exitCode();
        } finally {
            display.dispose();
        }
    }

    @Override
    public void stop() {
        if (PlatformUI.isWorkbenchRunning()) {
            PlatformUI.getWorkbench().getDisplay().syncExec(PlatformUI.getWorkbench()::close);
        }
    }

    public static Registry registry() {
        return new Registry(Application::services);
    }

    private static Workspace chooseWorkspace() {
        String named = System.getProperty("spile.workspace", "");
        var here = new Workspace(Path.of(named));
        if (named.isEmpty() && !here.exists()) {
            return lastWorkspace().filter(Workspace::exists).orElse(new Workspace(DemoWorkspace.defaultFolder()));
        }
        Workspace.write(LAST_WORKSPACE, here.root().toString().getBytes(UTF_8));
        return here;
    }

    private static Optional<Workspace> lastWorkspace() {
        try {
            return Optional.of(new Workspace(Path.of(Files.readString(LAST_WORKSPACE))));
        } catch (IOException none) {
            return Optional.empty();
        }
    }

    @SuppressWarnings("deprecation") // Equinox wants the path unescaped, as only File.toURL gives it.
    private static void keepWindowStateIn(Workspace workspace) {
        try {
            if (!Platform.getInstanceLocation().isSet()) {
                Platform.getInstanceLocation()
                        .set(workspace.prepareLocal("workbench").toFile().toURL(), false);
            }
        } catch (IOException e) {
            throw SpileException.failed("Cannot open " + workspace.root(), e, "Check that the folder is writable.");
        }
    }

    /** SPI Fly publishes what bundles declare in META-INF/services. */
    private static Iterable<?> services(Class<?> kind) {
        BundleContext context = FrameworkUtil.getBundle(Application.class).getBundleContext();
        try {
            return context.getServiceReferences(kind, null).stream()
                    .map(context::getService)
                    .toList();
        } catch (InvalidSyntaxException e) {
            throw new IllegalStateException(e);
        }
    }
}
