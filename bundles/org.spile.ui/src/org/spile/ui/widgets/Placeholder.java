package org.spile.ui.widgets;

import java.util.function.Consumer;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Link;

/** Shows a view's content, or while it has none, what to do next. */
public final class Placeholder {
    private final Composite stack;
    private final StackLayout layout = new StackLayout();
    private final Composite content;
    private final Composite hint;
    private final Link text;
    private Control preferred;

    public Placeholder(Composite parent) {
        stack = new Composite(parent, SWT.NONE);
        stack.setLayout(layout);
        content = new Composite(stack, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(content);
        preferred = content;
        hint = new Composite(stack, SWT.NONE);
        GridLayoutFactory.fillDefaults().margins(16, 16).applyTo(hint);
        text = new Link(hint, SWT.WRAP);
        GridDataFactory.fillDefaults().grab(true, false).hint(100, SWT.DEFAULT).applyTo(text);
    }

    public Composite content() {
        return content;
    }

    /** Gets the text of the link that was clicked. */
    public void onLink(Consumer<String> listener) {
        text.addListener(SWT.Selection, event -> listener.accept(event.text));
    }

    /** @param message may hold links in {@code <a>}; empty shows the content */
    public void show(String message) {
        text.setText(message);
        layout.topControl = message.isEmpty() ? content : hint;
        stack.layout();
        hint.layout();
    }

    /** Instead of the content's first control. */
    public void focusOn(Control control) {
        preferred = control;
    }

    public void setFocus() {
        if (!preferred.setFocus() && !hint.setFocus()) {
            stack.forceFocus();
        }
    }
}
