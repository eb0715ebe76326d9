package org.spile.ui.widgets;

import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/** The search box above a tree or list. */
public final class Filters {
    private static final int TYPING_PAUSE_MILLIS = 120;

    private Filters() {}

    public static Text box(Composite parent, String hint, Runnable onChange) {
        var margin = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().margins(6, 6).applyTo(margin);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(margin);
        var box = new Text(margin, SWT.SEARCH | SWT.ICON_SEARCH | SWT.ICON_CANCEL);
        box.setMessage(hint);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(box);
        Runnable whileShown = () -> {
            if (!box.isDisposed()) {
                onChange.run();
            }
        };
        box.addListener(SWT.Modify, event -> box.getDisplay().timerExec(TYPING_PAUSE_MILLIS, whileShown));
        return box;
    }
}
