package org.spile.ui;

import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Menu;
import org.spile.ui.core.Icons;

/** GTK does not indent a menu item that has no icon, so beside others it gets a blank one. */
final class MenuIcons {
    private MenuIcons() {}

    static void alignAll(Display display) {
        Listener aligner = event -> align((Menu) event.widget);
        // Added last, so that it hears of a menu after whoever fills it.
        display.addFilter(SWT.Show, event -> {
            if (event.widget instanceof Menu menu) {
                menu.removeListener(SWT.Show, aligner);
                menu.addListener(SWT.Show, aligner);
            }
        });
    }

    private static void align(Menu menu) {
        if (Stream.of(menu.getItems()).anyMatch(item -> item.getImage() != null)) {
            Stream.of(menu.getItems())
                    .filter(item -> item.getImage() == null)
                    .forEach(item -> item.setImage(Icons.image("blank")));
        }
    }
}
