package org.spile.ui.widgets;

import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.spile.ui.core.Icons;
import org.spile.ui.core.Ui;

/** A message with an icon, which wraps. */
public final class Notice {
    private final Composite body;
    private final Label icon;
    private final Label text;

    public Notice(Composite parent) {
        body = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).applyTo(body);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(body);
        icon = new Label(body, SWT.NONE);
        GridDataFactory.fillDefaults()
                .align(SWT.BEGINNING, SWT.BEGINNING)
                .hint(16, SWT.DEFAULT)
                .applyTo(icon);
        text = new Label(body, SWT.WRAP);
        GridDataFactory.fillDefaults().grab(true, false).hint(200, SWT.DEFAULT).applyTo(text);
    }

    public Composite control() {
        return body;
    }

    /** So that a longer message does not move what is around it. */
    public void reserveLines(int lines) {
        ((GridData) text.getLayoutData()).heightHint = lines * text.computeSize(SWT.DEFAULT, SWT.DEFAULT).y;
    }

    /** Beside controls that are taller than a line. */
    public void centre() {
        ((GridData) icon.getLayoutData()).verticalAlignment = SWT.CENTER;
        ((GridData) text.getLayoutData()).verticalAlignment = SWT.CENTER;
    }

    public void show(String iconName, String message) {
        icon.setImage(Icons.image(iconName));
        if (!text.getText().equals(Ui.plain(message))) {
            text.setText(Ui.plain(message));
            text.requestLayout();
        }
    }
}
