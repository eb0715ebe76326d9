package org.spile.ui.views;

import org.eclipse.ui.IWorkbenchPage;
import org.spile.model.workspace.Key;
import org.spile.ui.core.Ui;
import org.spile.ui.widgets.Placeholder;
import org.spile.ui.widgets.SpileView;

/** The Data Browser: what a table holds. */
public final class BrowserView extends SpileView<BrowserPane> {
    public static final String ID = "org.spile.ui.browser";

    public static void browse(Key key) {
        ((BrowserView) Ui.showView(ID, IWorkbenchPage.VIEW_VISIBLE)).content().load(key, 0);
    }

    @Override
    protected BrowserPane create(Placeholder placeholder) {
        return new BrowserPane(placeholder);
    }
}
