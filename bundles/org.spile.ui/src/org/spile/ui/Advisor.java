package org.spile.ui;

import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.application.ActionBarAdvisor;
import org.eclipse.ui.application.IActionBarConfigurer;
import org.eclipse.ui.application.IWorkbenchConfigurer;
import org.eclipse.ui.application.IWorkbenchWindowConfigurer;
import org.eclipse.ui.application.WorkbenchAdvisor;
import org.eclipse.ui.application.WorkbenchWindowAdvisor;
import org.eclipse.ui.statushandlers.AbstractStatusHandler;
import org.eclipse.ui.statushandlers.StatusAdapter;
import org.eclipse.ui.statushandlers.StatusManager;
import org.spile.api.SpileException;
import org.spile.api.UserFolders;
import org.spile.demo.DemoWorkspace;
import org.spile.model.workspace.ObjectKind;
import org.spile.model.workspace.Workspace;
import org.spile.ui.code.CodeEditor;
import org.spile.ui.core.Desk;
import org.spile.ui.core.Task;
import org.spile.ui.core.Ui;
import org.spile.ui.editor.Editors;
import org.spile.ui.views.WelcomeView;

/** The window's set-up, start and end. */
@NonNullByDefault({})
final class Advisor extends WorkbenchAdvisor {
    /** By then the window is drawn, and the rest of a large workspace may be read. */
    private static final int PAINTED_MILLIS = 400;

    /** By then the start has stopped needing the cores. */
    private static final int SETTLED_MILLIS = 2000;

    @Override
    public String getInitialWindowPerspectiveId() {
        return "org.spile.ui.perspective";
    }

    @Override
    public void initialize(IWorkbenchConfigurer configurer) {
        configurer.setSaveAndRestore(true);
        MenuIcons.alignAll(Display.getCurrent());
    }

    @Override
    public WorkbenchWindowAdvisor createWorkbenchWindowAdvisor(IWorkbenchWindowConfigurer window) {
        return new WorkbenchWindowAdvisor(window) {
            @Override
            public void preWindowOpen() {
                Rectangle screen = Display.getCurrent().getPrimaryMonitor().getClientArea();
                window.setInitialSize(new Point(Math.min(1440, screen.width), Math.min(900, screen.height)));
                window.setShowCoolBar(false);
                window.setShowProgressIndicator(true);
                window.setTitle(windowTitle());
            }

            @Override
            public ActionBarAdvisor createActionBarAdvisor(IActionBarConfigurer bars) {
                return new MenuBar(bars);
            }
        };
    }

    @Override
    public void postStartup() {
        Display.getCurrent().timerExec(PAINTED_MILLIS, Desk::refresh);
        Display.getCurrent().timerExec(SETTLED_MILLIS, CodeEditor::preload);
        Workspace workspace = Desk.engine().workspace();
        Path welcomed = UserFolders.state().resolve("welcomed");
        if (!Files.exists(welcomed)) {
            Workspace.write(welcomed, new byte[0]);
            Ui.showView(WelcomeView.ID, IWorkbenchPage.VIEW_VISIBLE);
        }
        if (workspace.root().equals(DemoWorkspace.defaultFolder()) && !workspace.exists()) {
            Task.of(
                            "Set up the demo",
                            (monitor, cancellation) -> new DemoWorkspace(Desk.engine()).create(monitor, cancellation))
                    .start(extractors -> openFirstExtractor());
        } else if (Ui.page().getEditorReferences().length == 0) {
            openFirstExtractor();
        }
    }

    @Override
    public boolean preShutdown() {
        return Task.cancelAllForExit();
    }

    @Override
    public synchronized AbstractStatusHandler getWorkbenchErrorHandler() {
        return new AbstractStatusHandler() {
            @Override
            public void handle(StatusAdapter problem, int style) {
                IStatus status = problem.getStatus();
                if ((style & StatusManager.LOG) != 0) {
                    StatusManager.getManager().addLoggedStatus(status);
                    ILog.of(Advisor.class).log(status);
                }
                if ((style & (StatusManager.SHOW | StatusManager.BLOCK)) != 0) {
                    Ui.later(() -> Ui.showError("Spile", status.getMessage()));
                }
            }
        };
    }

    @Override
    public void eventLoopException(Throwable failure) {
        if (!(failure instanceof SpileException)) {
            ILog.of(Advisor.class).error("Unexpected failure", failure);
        }
        Ui.showError("Spile", SpileException.of(failure).getMessage());
    }

    static String windowTitle() {
        return Ui.titled("Spile – " + Desk.engine().workspace().root().getFileName());
    }

    private static void openFirstExtractor() {
        Workspace workspace = Desk.engine().workspace();
        workspace
                .find(ObjectKind.EXTRACTOR, DemoWorkspace.FIRST_EXTRACTOR)
                .or(() -> workspace.keys(ObjectKind.EXTRACTOR).stream().findFirst())
                .filter(key -> workspace.tryLoad(key).isPresent())
                .ifPresent(Editors::open);
    }
}
