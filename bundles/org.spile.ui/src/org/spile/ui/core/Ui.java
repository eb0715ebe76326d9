package org.spile.ui.core;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.IStatusLineManager;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.action.ToolBarManager;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.forms.FormColors;
import org.spile.api.SpileException;

/** Small things that every part needs of the window. */
public final class Ui {
    private static Optional<IStatusLineManager> statusLine = Optional.empty();

    private Ui() {}

    /** From any thread. */
    public static void later(Runnable work) {
        Display display = Desk.display();
        if (!display.isDisposed()) {
            display.asyncExec(work);
        }
    }

    /** For setting the focus, which GTK gives to the default button while a dialog opens. */
    public static void whenOpen(Control control, Runnable work) {
        later(() -> {
            if (!control.isDisposed()) {
                work.run();
            }
        });
    }

    /** For what needs the control's real size. */
    public static void whenPainted(Control control, Runnable work) {
        control.addListener(SWT.Paint, new Listener() {
            @Override
            public void handleEvent(@Nullable Event event) {
                control.removeListener(SWT.Paint, this);
                whenOpen(control, work);
            }
        });
    }

    public static IWorkbenchPage page() {
        return PlatformUI.getWorkbench().getWorkbenchWindows()[0].getActivePage();
    }

    public static boolean hasPage() {
        IWorkbenchWindow[] windows = PlatformUI.isWorkbenchRunning()
                ? PlatformUI.getWorkbench().getWorkbenchWindows()
                : new IWorkbenchWindow[0];
        return windows.length > 0 && windows[0].getActivePage() != null;
    }

    /** The one that a new dialog belongs on. */
    public static Shell shell() {
        return PlatformUI.getWorkbench().getModalDialogShellProvider().getShell();
    }

    /** @param mode one of the page's VIEW constants */
    public static IViewPart showView(String id, int mode) {
        try {
            return page().showView(id, null, mode);
        } catch (PartInitException e) {
            throw SpileException.of(e);
        }
    }

    public static void showError(String title, String message) {
        MessageDialog.openError(shell(), title, plain(message));
    }

    public static void showWarnings(String title, List<String> warnings) {
        if (!warnings.isEmpty()) {
            MessageDialog.openWarning(
                    shell(),
                    title,
                    plain(String.join("\n", warnings.stream().limit(15).toList())));
        }
    }

    public static boolean confirm(String title, String question, String verb) {
        return MessageDialog.open(
                        MessageDialog.QUESTION,
                        shell(),
                        title,
                        plain(question),
                        SWT.NONE,
                        verb,
                        IDialogConstants.CANCEL_LABEL)
                == 0;
    }

    /** Cancel is the default button. */
    public static boolean confirmLoss(String title, String question, String verb) {
        return new MessageDialog(
                                shell(),
                                titled(title),
                                null,
                                plain(question),
                                MessageDialog.WARNING,
                                1,
                                verb,
                                IDialogConstants.CANCEL_LABEL)
                        .open()
                == 0;
    }

    /** With the environment, unless that is the default. */
    public static String titled(String title) {
        String environment = Desk.engine().workspace().environment();
        return environment.isEmpty() ? title : title + " [" + environment + "]";
    }

    /** In the status line. */
    public static void status(String icon, String message) {
        statusLine.ifPresent(line -> line.setMessage(Icons.image(icon), plain(message)));
    }

    /** The window's own, so that a message outlasts a change of the active part. */
    public static void useStatusLine(IStatusLineManager line) {
        statusLine = Optional.of(line);
    }

    /** Labels take an ampersand for a mnemonic. */
    public static String plain(String text) {
        return text.replace("&", "&&");
    }

    public static Action action(String label, String icon, Runnable work) {
        return new Action(label, icon.isEmpty() ? null : Icons.descriptor(icon)) {
            @Override
            public void run() {
                work.run();
            }
        };
    }

    public static Action action(String label, String icon, boolean enabled, Runnable work) {
        Action action = action(label, icon, work);
        action.setEnabled(enabled);
        return action;
    }

    /** A tool bar whose buttons show their labels. */
    public static ToolBar toolBar(Composite parent, List<? extends IAction> actions) {
        var manager = new ToolBarManager(SWT.FLAT | SWT.RIGHT);
        for (IAction action : actions) {
            // A button's icon stands as far from its own label as from the one before.
            manager.add(new Separator());
            var item = new ActionContributionItem(action);
            item.setMode(ActionContributionItem.MODE_FORCE_TEXT);
            manager.add(item);
        }
        return manager.createControl(parent);
    }

    /** Filled anew each time that it opens. */
    public static void contextMenu(Control control, Consumer<IMenuManager> filler) {
        var manager = new MenuManager();
        manager.setRemoveAllWhenShown(true);
        manager.addMenuListener(filler::accept);
        control.setMenu(manager.createContextMenu(control));
    }

    public static String clipboardText() {
        var clipboard = new Clipboard(Desk.display());
        try {
            return Objects.toString(clipboard.getContents(TextTransfer.getInstance()), "");
        } finally {
            clipboard.dispose();
        }
    }

    /** In pixels: so many average characters of the control's font. */
    public static int width(Control control, int characters) {
        return width(control, control.getFont(), "0") * characters;
    }

    public static int width(Control control, Font font, String text) {
        var graphics = new GC(control);
        try {
            graphics.setFont(font);
            return graphics.textExtent(text).x;
        } finally {
            graphics.dispose();
        }
    }

    /** A colour of the theme, so much of the way to another. */
    public static Color blend(Color from, Color to, double share) {
        return new Color(FormColors.blend(to.getRGB(), from.getRGB(), (int) (100 * share)));
    }

    public static void setShown(Control control, boolean shown) {
        control.setVisible(shown);
        ((GridData) control.getLayoutData()).exclude = !shown;
    }
}
