package org.spile.ui.views;

import org.eclipse.ui.IWorkbenchPage;
import org.spile.api.SpileException;
import org.spile.engine.Preview;
import org.spile.model.workspace.Key;
import org.spile.ui.core.Ui;
import org.spile.ui.widgets.Placeholder;
import org.spile.ui.widgets.SpileView;

/** The result of the last test extraction. */
public final class PreviewView extends SpileView<PreviewPane> {
    public static final String ID = "org.spile.ui.preview";

    /** @param field the target field to scroll to, or empty */
    public static void show(Key key, Preview preview, String field) {
        pane().show(key, preview, field);
    }

    public static void showFailure(Key key, SpileException failure) {
        pane().showFailure(key, failure);
    }

    private static PreviewPane pane() {
        return ((PreviewView) Ui.showView(ID, IWorkbenchPage.VIEW_VISIBLE)).content();
    }

    @Override
    protected PreviewPane create(Placeholder placeholder) {
        return new PreviewPane(placeholder);
    }
}
