package org.spile.ui.actions;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.spile.api.Names;
import org.spile.api.SpileException;
import org.spile.api.delta.Delta;
import org.spile.engine.journal.Request;
import org.spile.engine.run.Aim;
import org.spile.engine.run.Pointers;
import org.spile.engine.run.Run;
import org.spile.model.ExtractorDef;
import org.spile.model.VariantDef;
import org.spile.model.workspace.Key;
import org.spile.model.workspace.ObjectKind;
import org.spile.ui.core.Desk;
import org.spile.ui.core.Snapshot;
import org.spile.ui.core.Task;
import org.spile.ui.core.Ui;
import org.spile.ui.editor.Editors;
import org.spile.ui.widgets.Answers;
import org.spile.ui.widgets.FormDialog;
import org.spile.ui.widgets.FormField;
import org.spile.ui.widgets.Grid;
import org.spile.ui.widgets.GridColumn;

/** Shows where an extractor's variants stand, counts what is pending, and moves their pointers. */
final class DeltaTools {
    private static final String POINTER = "pointer";

    private final Key key;
    private List<Pointers.Standing> standings = List.of();
    private Optional<Grid<Pointers.Standing>> grid = Optional.empty();

    DeltaTools(Key key) {
        this.key = key;
    }

    static Optional<String> obstacle(Key key) {
        return Desk.snapshot()
                .find(key)
                .flatMap(Snapshot.Entry::definition)
                .filter(found -> ((ExtractorDef) found).getDelta().equals(Delta.FULL))
                .map(any -> "it loads in full");
    }

    void open() {
        if (Editors.save(key)) {
            Task.of("Read the pointers of " + key.name(), listing(false))
                    .onFailure(Checking.failureOf("Delta Tools", key))
                    .start(this::ask);
        }
    }

    private void ask(List<Pointers.Standing> first) {
        standings = first;
        var dialog = new FormDialog(
                        "Delta Tools: " + key.name(),
                        "Set and Reset apply to the selected variants, or to all. After Set, rows from that point on arrive again, and changes before it never do.",
                        "Close",
                        new Answers())
                .fields(given -> List.of(FormField.text(POINTER, "New pointer")
                        .captioned(() -> "A date, a time such as 2024-01-31T08:00:00, a number, or now")))
                .below(this::createGrid)
                .withoutCancel()
                .button(
                        "Count Pending",
                        given -> listing(true),
                        all -> show(
                                all,
                                Names.count(
                                                all.stream()
                                                        .mapToLong(each ->
                                                                each.pending().orElse(0))
                                                        .sum(),
                                                "row") + " pending."))
                .button(
                        "Set…",
                        given -> moving(
                                new Aim.SetPointer(given.text(POINTER).strip()),
                                "Move the pointer to " + given.text(POINTER) + "?",
                                "Set"),
                        all -> show(all, "The pointer is set."))
                .button(
                        "Reset…",
                        given -> moving(
                                new Aim.Reset(),
                                "The next run will load everything, and replace what was delivered.",
                                "Reset"),
                        all -> show(all, "The pointer is reset."));
        if (Desk.snapshot().all(ObjectKind.VARIANT).stream()
                .anyMatch(entry -> entry.key().extractor().equals(key)
                        && entry.definition()
                                .filter(found -> ((VariantDef) found).isGenerated())
                                .isPresent())) {
            dialog.button(
                    "Hand Over…",
                    given -> handingOver(),
                    all -> show(all, "The next run goes on from the set's pointers."));
        }
        dialog.ask(given -> {});
    }

    private void createGrid(Composite parent) {
        var table = new Grid<Pointers.Standing>(
                parent,
                SWT.BORDER | SWT.MULTI,
                List.of(
                        GridColumn.of("Variant", 12, Pointers.Standing::variant),
                        GridColumn.of("Pointer", 54, Pointers.Standing::describe)
                                .tip(Pointers.Standing::describe),
                        GridColumn.of("Request", 11, Pointers.Standing::request),
                        GridColumn.<Pointers.Standing>of(
                                        "Pending",
                                        12,
                                        each -> each.pending().isPresent()
                                                ? Names.count(each.pending().getAsLong(), "row")
                                                : "")
                                .rightAligned()));
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(Ui.width(table.control(), 100), 7 * table.control().getItemHeight())
                .applyTo(table.control());
        table.show(standings);
        grid = Optional.of(table);
    }

    private String show(List<Pointers.Standing> all, String outcome) {
        grid.ifPresent(table -> table.show(all));
        return outcome;
    }

    private Task.Work<List<Pointers.Standing>> listing(boolean counting) {
        return (monitor, cancellation) ->
                new Pointers(Desk.engine(), key.name(), monitor, cancellation).show(List.of(), counting);
    }

    private Task.Work<List<Pointers.Standing>> moving(Aim aim, String question, String verb) {
        if (aim.equals(new Aim.SetPointer(""))) {
            throw SpileException.usage("Type the new pointer first.");
        }
        List<String> variants = grid.stream()
                .flatMap(table -> table.selection().stream())
                .map(Pointers.Standing::variant)
                .toList();
        requireConsent(question, verb);
        return (monitor, cancellation) -> {
            for (Request request :
                    new Run(Desk.engine(), monitor, cancellation).run(Run.Order.of(key.name(), variants, aim))) {
                if (request.status() != Request.Status.DONE) {
                    throw SpileException.failed(request.variant() + ": " + request.message());
                }
            }
            return listing(false).run(monitor, cancellation);
        };
    }

    private Task.Work<List<Pointers.Standing>> handingOver() {
        requireConsent(
                "The generated variants are deleted, and one named " + Pointers.HEIR
                        + " goes on from them without a reload.",
                "Hand Over");
        return (monitor, cancellation) -> {
            new Pointers(Desk.engine(), key.name(), monitor, cancellation).handOver(Pointers.HEIR);
            return listing(false).run(monitor, cancellation);
        };
    }

    private void requireConsent(String question, String verb) {
        if (!Ui.confirmLoss(verb + " " + key.name(), question, verb)) {
            throw new CancellationException();
        }
    }
}
