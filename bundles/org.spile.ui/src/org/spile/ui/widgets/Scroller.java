package org.spile.ui.widgets;

import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** A composite that scrolls up and down where there is too little room for it. */
public final class Scroller {
    private final ScrolledComposite frame;
    private final Composite content;

    public Scroller(Composite parent) {
        frame = new ScrolledComposite(parent, SWT.V_SCROLL);
        GridDataFactory.fillDefaults().grab(true, true).hint(100, 60).applyTo(frame);
        content = new Composite(frame, SWT.NONE);
        GridLayoutFactory.fillDefaults().applyTo(content);
        frame.setContent(content);
        frame.setExpandHorizontal(true);
        frame.setExpandVertical(true);
        frame.setShowFocusedControl(true);
        frame.addListener(SWT.Resize, event -> fit());
    }

    public Control control() {
        return frame;
    }

    public Composite content() {
        return content;
    }

    /** After the content has changed. */
    public void fit() {
        frame.setMinHeight(content.computeSize(frame.getClientArea().width, SWT.DEFAULT).y);
    }
}
