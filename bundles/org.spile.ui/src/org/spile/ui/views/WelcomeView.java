package org.spile.ui.views;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Link;
import org.eclipse.ui.IWorkbenchPage;
import org.spile.engine.edit.ExtractorType;
import org.spile.model.workspace.ObjectKind;
import org.spile.ui.actions.ClusterActions;
import org.spile.ui.actions.NewConnection;
import org.spile.ui.actions.NewExtractor;
import org.spile.ui.actions.NewTable;
import org.spile.ui.core.Icons;
import org.spile.ui.core.Ui;
import org.spile.ui.widgets.Placeholder;
import org.spile.ui.widgets.Scroller;
import org.spile.ui.widgets.SpileView;

/** The way from a source to a verified delta, with a link for each step. */
public final class WelcomeView extends SpileView<Composite> {
    public static final String ID = "org.spile.ui.welcome";

    /** @param text each link in it is a key of {@link #LINKS} */
    private record Step(String icon, String title, String text) {}

    private static final List<Step> STEPS = List.of(
            new Step(
                    "source",
                    "Connect",
                    "<a>Add a source</a>. With a client it is an SAP system. The demo has one, ERP."),
            new Step(
                    "storage",
                    "Say where data goes",
                    "<a>Add a storage</a>, or <a>start HDFS and Hive</a> on this computer to try things out."),
            new Step(
                    "table",
                    "Define a table",
                    "<a>Create a table</a>, import its fields, and activate it. For plain files, skip this."),
            new Step(
                    "extractor",
                    "Create an extractor",
                    "<a>Create an extractor</a>. Choose a delta type such as Trigger, and give fields rules or routines."),
            new Step(
                    "test",
                    "Test it",
                    "Test (F7) shows rows before and after the rules. Test on Storage also writes them."),
            new Step(
                    "chart",
                    "Divide a large table",
                    "Right-click the extractor and choose Generate Variants. Each variant is a request of its own."),
            new Step(
                    "run",
                    "Run and watch",
                    "Run (F8), and watch the <a>Request Monitor</a>. With a delta, the next run copies only changes."),
            new Step(
                    "check",
                    "Verify",
                    "Right-click the extractor and choose Verify, which compares every row with the source."));

    private static final Map<String, Runnable> LINKS = Map.of(
            "Add a source", () -> NewConnection.ask(ObjectKind.SOURCE),
            "Add a storage", () -> NewConnection.ask(ObjectKind.STORAGE),
            "start HDFS and Hive", () -> ClusterActions.start("hive"),
            "Create a table", () -> NewTable.ask(""),
            "Create an extractor", () -> NewExtractor.ask(ExtractorType.BINARY),
            "Request Monitor", () -> Ui.showView(RequestsView.ID, IWorkbenchPage.VIEW_ACTIVATE));

    @Override
    protected Composite create(Placeholder placeholder) {
        Composite page = new Scroller(placeholder.content()).content();
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .equalWidth(true)
                .margins(14, 10)
                .spacing(20, 8)
                .applyTo(page);
        STEPS.forEach(step -> add(page, step));
        return page;
    }

    private static void add(Composite page, Step step) {
        var cell = new Composite(page, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(8, 1).applyTo(cell);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(cell);
        var icon = new Label(cell, SWT.NONE);
        icon.setImage(Icons.image(step.icon()));
        GridDataFactory.swtDefaults()
                .align(SWT.BEGINNING, SWT.BEGINNING)
                .span(1, 2)
                .indent(0, 1)
                .applyTo(icon);
        var title = new Label(cell, SWT.NONE);
        title.setText(STEPS.indexOf(step) + 1 + ". " + step.title());
        title.setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DEFAULT_FONT));
        var text = new Link(cell, SWT.WRAP);
        text.setText(step.text());
        text.addListener(
                SWT.Selection,
                event -> Objects.requireNonNull(LINKS.get(event.text)).run());
        GridDataFactory.fillDefaults().grab(true, false).hint(100, SWT.DEFAULT).applyTo(text);
    }
}
