package org.spile.ui;

import java.util.stream.Stream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.ContributionItem;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.action.StatusLineLayoutData;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Link;
import org.spile.engine.Environments;
import org.spile.model.workspace.Workspace;
import org.spile.ui.actions.Switching;
import org.spile.ui.core.Desk;
import org.spile.ui.core.Ui;
import org.spile.ui.widgets.Form;

/** The status line's link that names the environment, and drops down the others. A combo box is too tall for that line. */
@NonNullByDefault({})
final class EnvironmentSwitch extends ContributionItem {
    private static final int WIDTH = 30;

    EnvironmentSwitch() {
        super("org.spile.ui.environment");
    }

    @Override
    public void fill(Composite statusLine) {
        var box = new Composite(statusLine, SWT.NONE);
        GridLayoutFactory.fillDefaults().margins(8, 0).applyTo(box);
        var room = new StatusLineLayoutData();
        room.widthHint = Ui.width(box, WIDTH);
        box.setLayoutData(room);
        var link = new Link(box, SWT.NONE);
        GridDataFactory.swtDefaults()
                .align(SWT.END, SWT.CENTER)
                .grab(true, true)
                .applyTo(link);
        link.setData(Form.FEATURE, "environment");

        Ui.contextMenu(link, EnvironmentSwitch::offer);
        link.addListener(SWT.Selection, event -> {
            link.getMenu().setLocation(link.toDisplay(0, 0));
            link.getMenu().setVisible(true);
        });
        Desk.follow(link, () -> {
            String text = "Environment: <a>" + current() + " ▾</a>";
            if (!link.getText().equals(text)) {
                link.setText(text);
                box.layout();
                link.getShell().setText(Advisor.windowTitle());
            }
        });
    }

    private static void offer(IMenuManager menu) {
        Stream.concat(Stream.of(Workspace.DEFAULT_ENVIRONMENT), Desk.snapshot().environments().stream())
                .forEach(name -> menu.add(
                        Ui.action(name, name.equals(current()) ? "check" : "", () -> Switching.switchTo(name))));
        menu.add(new Separator());
        menu.add(Ui.action("New Environment…", "add", Switching::askForNew));
    }

    private static String current() {
        return new Environments(Desk.engine()).currentName();
    }
}
