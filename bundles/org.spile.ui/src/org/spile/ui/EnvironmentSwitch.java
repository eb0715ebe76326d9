package org.spile.ui;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.ContributionItem;
import org.eclipse.jface.action.StatusLineLayoutData;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.spile.model.workspace.Workspace;
import org.spile.ui.actions.Switching;
import org.spile.ui.core.Desk;
import org.spile.ui.core.Ui;

/** The status line's drop-down of environments. */
@NonNullByDefault({})
final class EnvironmentSwitch extends ContributionItem {
    private static final String NEW = "New…";

    EnvironmentSwitch() {
        super("org.spile.ui.environment");
    }

    @Override
    public void fill(Composite statusLine) {
        var box = new Composite(statusLine, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).margins(6, 2).applyTo(box);
        var label = new Label(box, SWT.NONE);
        label.setText("Environment");
        GridDataFactory.swtDefaults().applyTo(label);
        var choice = new Combo(box, SWT.READ_ONLY);
        choice.setData("feature", "environment");
        choice.setToolTipText("Decides which sources and storages are used, and what is active");
        GridDataFactory.swtDefaults().hint(Ui.width(box, 14), SWT.DEFAULT).applyTo(choice);
        var room = new StatusLineLayoutData();
        room.heightHint = box.computeSize(SWT.DEFAULT, SWT.DEFAULT).y;
        box.setLayoutData(room);
        Desk.follow(choice, () -> show(choice));
        choice.addListener(SWT.Selection, event -> {
            String chosen = choice.getText();
            show(choice);
            Ui.later(chosen.equals(NEW) ? Switching::askForNew : () -> Switching.switchTo(chosen));
        });
    }

    private static void show(Combo choice) {
        String[] names = Stream.of(
                        Stream.of(Workspace.DEFAULT_ENVIRONMENT),
                        Desk.snapshot().environments().stream(),
                        Stream.of(NEW))
                .flatMap(part -> part)
                .toArray(String[]::new);
        if (!Arrays.equals(names, choice.getItems())) {
            choice.setItems(names);
        }
        Workspace workspace = Desk.engine().workspace();
        int current = List.of(names)
                .indexOf(workspace.environment().isEmpty() ? Workspace.DEFAULT_ENVIRONMENT : workspace.environment());
        if (choice.getSelectionIndex() != current) {
            choice.select(current);
        }
        choice.getShell().setText(Ui.titled("Spile – " + workspace.root().getFileName()));
    }
}
