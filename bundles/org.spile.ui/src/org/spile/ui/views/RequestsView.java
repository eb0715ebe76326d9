package org.spile.ui.views;

import org.spile.ui.widgets.Placeholder;
import org.spile.ui.widgets.SpileView;

/** Every request, from the workbench or the command line, as it runs. */
public final class RequestsView extends SpileView<RequestsPane> {
    public static final String ID = "org.spile.ui.requests";

    @Override
    protected RequestsPane create(Placeholder placeholder) {
        return new RequestsPane(placeholder);
    }
}
