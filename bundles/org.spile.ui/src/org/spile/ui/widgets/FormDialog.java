package org.spile.ui.widgets;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.NonNull;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.spile.api.Cancellation;
import org.spile.api.Finding;
import org.spile.api.Options;
import org.spile.api.SpileException;
import org.spile.ui.core.Icons;
import org.spile.ui.core.Task;
import org.spile.ui.core.Ui;

/** Asks for some values. It stays open while its work runs in the background, so that a failure costs no typing. */
@NonNullByDefault({})
public final class FormDialog extends Dialog {
    private static final int WIDTH = 78;
    private static final int TWO_COLUMNS_WIDTH = 112;

    private final String title;
    private final String introduction;
    private final String verb;
    private final Answers answers;
    private final Map<String, Runnable> extraButtons = new LinkedHashMap<>();
    private Function<Answers, List<FormField>> fields = given -> List.of();
    private Consumer<Composite> below = parent -> {};
    private Runnable onOk = () -> {};
    private Cancellation running = new Cancellation();
    private Notice notice;
    private boolean cancellable = true;
    private int columns = 1;

    public FormDialog(String title, String introduction, String verb, Answers answers) {
        super(Ui.shell());
        this.title = title;
        this.introduction = introduction;
        this.verb = verb;
        this.answers = answers;
    }

    public FormDialog fields(Function<@NonNull Answers, @NonNull List<@NonNull FormField>> visible) {
        fields = visible;
        return this;
    }

    /** For more fields than a small screen has lines. */
    public FormDialog inTwoColumns() {
        columns = 2;
        return this;
    }

    /** More controls under the form. */
    public FormDialog below(Consumer<@NonNull Composite> builder) {
        below = builder;
        return this;
    }

    /** A button that does something with the answers and leaves the dialog open. Its work's result is shown as the outcome. */
    public <T> FormDialog button(
            String label,
            Function<@NonNull Options, Task.@NonNull Work<T>> work,
            Function<T, @NonNull String> outcome) {
        extraButtons.put(label, () -> runInBackground(work, result -> tell("done", outcome.apply(result))));
        return this;
    }

    /** For an outcome that is quick; it may throw to keep the dialog open. False if the user cancelled. */
    public boolean ask(Consumer<@NonNull Options> then) {
        onOk = () -> {
            then.accept(answers.options());
            super.okPressed();
        };
        return open() == OK;
    }

    public <T> void run(Function<@NonNull Options, Task.@NonNull Work<T>> work, Consumer<T> then) {
        onOk = () -> runInBackground(work, result -> {
            super.okPressed();
            then.accept(result);
        });
        open();
    }

    /** For a dialog whose own buttons do all the work. */
    public FormDialog withoutCancel() {
        cancellable = false;
        return this;
    }

    /** For when there is nothing left to cancel. */
    public void renameCancel(String label) {
        getButton(IDialogConstants.CANCEL_ID).setText(label);
    }

    @Override
    protected void configureShell(Shell shell) {
        super.configureShell(shell);
        shell.setText(title);
        shell.addDisposeListener(event -> running.cancel());
    }

    @Override
    protected boolean isResizable() {
        return true;
    }

    @Override
    protected Control createDialogArea(Composite parent) {
        var area = (Composite) super.createDialogArea(parent);
        ((GridLayout) area.getLayout()).verticalSpacing = 12;
        var heading = new Label(area, SWT.WRAP);
        heading.setText(Ui.plain(introduction));
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .hint(convertWidthInCharsToPixels(columns == 1 ? WIDTH : TWO_COLUMNS_WIDTH), SWT.DEFAULT)
                .applyTo(heading);
        var form = new Form(area, answers, columns, () -> {
            List<FormField> visible = fields.apply(answers);
            visible.forEach(field -> answers.offerDefault(field.option()));
            return visible;
        });
        Ui.whenOpen(area, () -> {
            if (form.focusFirst() && area.getDisplay().getFocusControl() instanceof Text text) {
                text.selectAll();
            }
        });
        below.accept(area);
        notice = new Notice(area);
        return area;
    }

    @Override
    protected void createButtonsForButtonBar(Composite bar) {
        extraButtons
                .keySet()
                .forEach(label -> createButton(
                        bar,
                        IDialogConstants.CLIENT_ID
                                + List.copyOf(extraButtons.keySet()).indexOf(label),
                        label,
                        false));
        createButton(bar, IDialogConstants.OK_ID, verb, true);
        if (cancellable) {
            createButton(bar, IDialogConstants.CANCEL_ID, IDialogConstants.CANCEL_LABEL, false);
        }
        answers.follow(bar, () -> {
            running.cancel();
            enableButtons(answers.isComplete());
            List<Finding> findings = answers.findings();
            tell(
                    Icons.of(findings),
                    findings.isEmpty() ? answers.nextStep() : findings.get(0).message());
        });
    }

    @Override
    protected void buttonPressed(int id) {
        try {
            if (id == IDialogConstants.CANCEL_ID) {
                cancelPressed();
            } else {
                (id == IDialogConstants.OK_ID
                                ? onOk
                                : List.copyOf(extraButtons.values()).get(id - IDialogConstants.CLIENT_ID))
                        .run();
            }
        } catch (CancellationException declined) {
            tell("", "");
        } catch (SpileException e) {
            tell("error", e.getMessage());
        }
    }

    private <T> void runInBackground(Function<@NonNull Options, Task.@NonNull Work<T>> work, Consumer<T> then) {
        Task<T> task = Task.of(title, work.apply(answers.options()));
        enableButtons(false);
        tell("progress", "Working…");
        running = task.onFailure(failure -> whileOpen(() -> tell("error", failure.getMessage())))
                .start(result -> whileOpen(() -> then.accept(result)));
    }

    private void whileOpen(Runnable work) {
        if (getShell() != null && !getShell().isDisposed()) {
            enableButtons(answers.isComplete());
            work.run();
        }
    }

    private void enableButtons(boolean enabled) {
        getButton(IDialogConstants.OK_ID).setEnabled(enabled);
        IntStream.range(0, extraButtons.size())
                .forEach(i -> getButton(IDialogConstants.CLIENT_ID + i).setEnabled(enabled));
    }

    private void tell(String icon, String message) {
        notice.show(icon, message);
        Ui.whenOpen(getShell(), this::grow);
    }

    /** For a long message or a new field. The dialog stays on the screen, and never shrinks under the user's hand. */
    private void grow() {
        Shell shell = getShell();
        Rectangle bounds = shell.getBounds();
        int needed = shell.computeSize(shell.getClientArea().width, SWT.DEFAULT, true).y;
        if (shell.isVisible() && needed > bounds.height) {
            bounds.height = needed;
            shell.setBounds(getConstrainedShellBounds(bounds));
        }
    }
}
