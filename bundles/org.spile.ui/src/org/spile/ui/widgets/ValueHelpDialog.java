package org.spile.ui.widgets;

import java.util.List;
import java.util.Optional;
import org.eclipse.jdt.annotation.NonNull;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;
import org.spile.api.Cancellation;
import org.spile.api.source.Catalog;
import org.spile.ui.core.Task;
import org.spile.ui.core.Ui;

/** The list behind F4. It searches as the user types. */
@NonNullByDefault({})
final class ValueHelpDialog extends Dialog {
    private static final int TYPING_PAUSE_MILLIS = 200;

    private final String title;
    private final ValueHelp.Search search;
    private final String initial;
    private final Runnable find = this::find;
    private Cancellation running = new Cancellation();
    private Optional<String> chosen = Optional.empty();
    private Text pattern;
    private Grid<Catalog.@NonNull Entry> results;
    private Notice notice;

    ValueHelpDialog(String title, ValueHelp.Search search, String initial) {
        super(Ui.shell());
        this.title = title;
        this.search = search;
        this.initial = initial;
    }

    Optional<String> choose() {
        open();
        running.cancel();
        return chosen;
    }

    @Override
    protected boolean isResizable() {
        return true;
    }

    @Override
    protected Control createDialogArea(Composite parent) {
        getShell().setText("Choose " + title);
        var area = (Composite) super.createDialogArea(parent);
        pattern = new Text(area, SWT.SEARCH | SWT.ICON_SEARCH | SWT.ICON_CANCEL);
        pattern.setMessage("Name or description; * stands for any text");
        pattern.setText(initial);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(pattern);
        results = new Grid<>(
                area,
                SWT.SINGLE | SWT.BORDER,
                List.of(
                        GridColumn.<Catalog.@NonNull Entry>of("Name", 24, Catalog.Entry::name)
                                .fitted(),
                        GridColumn.<Catalog.@NonNull Entry>of("Description", 44, Catalog.Entry::description)));
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(SWT.DEFAULT, convertHeightInCharsToPixels(18))
                .applyTo(results.control());
        results.onOpen(entry -> okPressed());
        notice = new Notice(area);
        pattern.addListener(SWT.Modify, event -> pattern.getDisplay().timerExec(TYPING_PAUSE_MILLIS, find));
        pattern.addListener(SWT.KeyDown, event -> {
            if (event.keyCode == SWT.ARROW_DOWN) {
                results.control().setFocus();
            }
        });
        Ui.whenOpen(area, pattern::setFocus);
        find();
        return area;
    }

    @Override
    protected void okPressed() {
        chosen = results.selection().stream().findFirst().map(Catalog.Entry::name);
        if (chosen.isPresent()) {
            super.okPressed();
        }
    }

    private void find() {
        if (pattern.isDisposed()) {
            return;
        }
        String wanted = pattern.getText();
        notice.show("progress", "Searching…");
        running.cancel();
        running = Task.<@NonNull List<Catalog.@NonNull Entry>>of(
                        title, (monitor, cancellation) -> search.find(wanted, cancellation))
                .quiet()
                .onFailure(failure -> show(wanted, List.of(), "error", failure.getMessage()))
                .start(found -> show(
                        wanted,
                        found,
                        "",
                        found.isEmpty()
                                ? "Nothing matches."
                                : found.size() >= ValueHelp.MOST_RESULTS
                                        ? "The first " + found.size() + ". Type more to narrow them down."
                                        : found.size() + " found"));
    }

    private void show(String wanted, List<Catalog.@NonNull Entry> found, String icon, String message) {
        if (!pattern.isDisposed() && pattern.getText().equals(wanted)) {
            results.show(found);
            results.select(0);
            notice.show(icon, message);
        }
    }
}
