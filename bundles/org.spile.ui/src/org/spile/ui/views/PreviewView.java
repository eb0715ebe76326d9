package org.spile.ui.views;

import org.eclipse.ui.IWorkbenchPage;
import org.spile.engine.Preview;
import org.spile.model.workspace.Key;
import org.spile.ui.core.Ui;
import org.spile.ui.widgets.Placeholder;
import org.spile.ui.widgets.SpileView;

/** The result of the last test extraction. */
public final class PreviewView extends SpileView<PreviewPane> {
    public static final String ID = "org.spile.ui.preview";

    public static void show(Key key, Preview preview) {
        ((PreviewView) Ui.showView(ID, IWorkbenchPage.VIEW_VISIBLE)).content().show(key, preview);
    }

    @Override
    protected PreviewPane create(Placeholder placeholder) {
        return new PreviewPane(placeholder);
    }
}
