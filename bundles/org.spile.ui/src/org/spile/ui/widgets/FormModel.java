package org.spile.ui.widgets;

import java.util.List;
import org.eclipse.swt.widgets.Widget;
import org.spile.api.Finding;

/** What a form edits: features as text, and the findings about them. */
public interface FormModel {
    String get(String feature);

    /** May throw for a value that cannot be held. */
    void set(String feature, String value);

    List<Finding> findings();

    /** Calls the listener now, and after every change until the widget is disposed. */
    void follow(Widget owner, Runnable listener);
}
