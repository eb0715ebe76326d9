package org.spile.ui.widgets;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.spile.ui.core.Ui;

/** Shows a text that can be scrolled and copied, such as a log or DDL. */
@NonNullByDefault({})
public final class TextDialog extends MessageDialog {
    private final String text;

    private boolean wraps;

    private TextDialog(String title, String message, String text, String... buttons) {
        super(Ui.shell(), title, null, Ui.plain(message), NONE, 0, buttons);
        this.text = text;
    }

    public static void show(String title, String message, String text) {
        new TextDialog(title, message, text, IDialogConstants.CLOSE_LABEL).open();
    }

    /** For sentences. */
    public static void showWrapped(String title, String message, String text) {
        var dialog = new TextDialog(title, message, text, IDialogConstants.CLOSE_LABEL);
        dialog.wraps = true;
        dialog.open();
    }

    /** Gives the verb that was chosen. Enter chooses none. */
    public static Optional<String> choose(String title, String message, String text, List<String> verbs) {
        int chosen = new TextDialog(
                        title,
                        message,
                        text,
                        Stream.concat(Stream.of(IDialogConstants.CLOSE_LABEL), verbs.stream())
                                .toArray(String[]::new))
                .open();
        return chosen > 0 ? Optional.of(verbs.get(chosen - 1)) : Optional.empty();
    }

    public static boolean confirm(String title, String message, String text, String verb) {
        return new TextDialog(title, message, text, verb, IDialogConstants.CANCEL_LABEL).open() == 0;
    }

    @Override
    protected boolean isResizable() {
        return true;
    }

    @Override
    protected boolean customShouldTakeFocus() {
        return false;
    }

    @Override
    protected Control createCustomArea(Composite parent) {
        var view =
                new StyledText(parent, SWT.BORDER | SWT.READ_ONLY | (wraps ? SWT.WRAP : SWT.H_SCROLL) | SWT.V_SCROLL);
        view.setFont(wraps ? parent.getFont() : JFaceResources.getTextFont());
        view.setMargins(8, 6, 8, 6);
        view.setAlwaysShowScrollBars(false);
        view.setText(text);
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(
                        Ui.width(view, 96),
                        view.getLineHeight() * Math.min(22, view.getLineCount() + 2 + (wraps ? text.length() / 96 : 0)))
                .applyTo(view);
        return view;
    }
}
