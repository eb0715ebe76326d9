package org.spile.ui.editor;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IActionBars;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.actions.ActionFactory;
import org.eclipse.ui.part.EditorPart;
import org.spile.api.Finding;
import org.spile.api.SpileException;
import org.spile.model.Definition;
import org.spile.model.workspace.Key;
import org.spile.model.workspace.Workspace;
import org.spile.ui.core.Desk;
import org.spile.ui.core.Icons;
import org.spile.ui.core.KeySelection;
import org.spile.ui.core.Snapshot;
import org.spile.ui.core.Ui;
import org.spile.ui.widgets.Placeholder;

/** Edits any definition: saves it, undoes, and follows its file. A {@link Page} supplies the controls. */
public final class DefinitionEditor extends EditorPart {
    /** What is left of making the controls. Each step has a turn of its own, so that the window answers in between. */
    private final Queue<Runnable> steps = new ArrayDeque<>();

    private Optional<Composite> area = Optional.empty();
    private Optional<Draft> draft = Optional.empty();
    private Optional<Page> page = Optional.empty();
    private Optional<Snapshot.Entry> seen = Optional.empty();
    private List<Finding> shownFindings = List.of();

    @Override
    public void init(@Nullable IEditorSite site, @Nullable IEditorInput input) {
        setSite(site);
        setInput(input);
        setPartName(key().name());
        setTitleImage(Icons.image(key().kind().noun()));
        var selection = new KeySelection();
        selection.set(List.of(key()));
        getSite().setSelectionProvider(selection);
    }

    @Override
    public void createPartControl(@Nullable Composite parent) {
        var frame = new Placeholder(Objects.requireNonNull(parent));
        area = Optional.of(frame.content().getParent());
        Desk.follow(frame.content(), () -> {
            if (draft.isEmpty()) {
                load(frame);
            } else {
                followFile(draft.get());
            }
        });
    }

    public Draft draft() {
        return finishedDraft().orElseThrow();
    }

    public void reveal(String feature) {
        while (!steps.isEmpty()) {
            steps.remove().run();
        }
        page.ifPresent(shown -> shown.reveal(feature));
    }

    /** With what is being typed into a grid taken over; empty while the file is damaged. */
    Optional<Draft> finishedDraft() {
        page.ifPresent(Page::finishTyping);
        return draft;
    }

    boolean save() {
        Optional<Draft> changed = finishedDraft().filter(Draft::isDirty);
        if (changed.isEmpty()) {
            return true;
        }
        Workspace workspace = Desk.engine().workspace();
        boolean untouched = workspace.stamp(key()).isEmpty()
                || workspace.tryLoad(key()).filter(changed.get()::isBasedOn).isPresent();
        if (!untouched
                        && !Ui.confirmLoss(
                                "Save " + key().name(),
                                "Another program has changed " + key() + " since you began to edit it.",
                                "Overwrite")
                || !page.orElseThrow().prepareSave()) {
            return false;
        }
        try {
            changed.get().save();
            Desk.refresh();
            return true;
        } catch (SpileException e) {
            Ui.showError("Save " + key().name(), String.valueOf(e.getMessage()));
            return false;
        }
    }

    @Override
    public void doSave(@Nullable IProgressMonitor progress) {
        if (!save() && progress != null) {
            progress.setCanceled(true);
        }
    }

    @Override
    public void doSaveAs() {
        throw new UnsupportedOperationException();
    }

    @Override
    public boolean isSaveAsAllowed() {
        return false;
    }

    @Override
    public boolean isDirty() {
        return draft.filter(Draft::isDirty).isPresent();
    }

    @Override
    public void setFocus() {
        // All editors share one set of action bars.
        draft.ifPresent(this::offerUndo);
        if (steps.isEmpty()) {
            reveal("");
        } else {
            area.ifPresent(Composite::forceFocus);
        }
    }

    @Override
    public void dispose() {
        Desk.forgetReport(key());
        super.dispose();
    }

    private Key key() {
        return ((KeyInput) getEditorInput()).key();
    }

    private void load(Placeholder frame) {
        Draft loaded;
        try {
            Optional<Definition> unsaved = Editors.takeUnsaved(key());
            Definition definition =
                    unsaved.orElseGet(() -> Desk.engine().workspace().load(key()));
            loaded = new Draft(definition, unsaved.isPresent() ? Optional.empty() : Optional.of(definition));
        } catch (SpileException damaged) {
            frame.show(Ui.plain(String.valueOf(damaged.getMessage())));
            return;
        }
        draft = Optional.of(loaded);
        Composite body = frame.content();
        GridLayoutFactory.fillDefaults().margins(12, 8).spacing(0, 8).applyTo(body);

        loaded.follow(body, () -> {
            firePropertyChange(PROP_DIRTY);
            if (getSite().getPage().getActiveEditor() == this) {
                offerUndo(loaded);
            }
        });
        body.setVisible(false);
        steps.add(() -> new Heading(body, loaded));
        steps.add(() -> page = Optional.of(Page.create(body, loaded)));
        steps.add(() -> {
            frame.show("");
            body.layout();
        });
        steps.add(() -> {
            if (getSite().getPage().getActivePart() == this && Ui.shell() == body.getShell()) {
                reveal("");
            }
        });
        takeStepsLater(body);
        if (loaded.isNew()) {
            loaded.validate();
        }
    }

    private void takeStepsLater(Composite body) {
        Ui.whenOpen(body, () -> {
            if (!steps.isEmpty()) {
                steps.remove().run();
                takeStepsLater(body);
            }
        });
    }

    private void followFile(Draft open) {
        Optional<Snapshot.Entry> entry = Desk.snapshot().find(key());
        if (!entry.equals(seen)) {
            boolean findingsChanged = !entry.map(Snapshot.Entry::findings).equals(seen.map(Snapshot.Entry::findings));
            seen = entry;
            Workspace workspace = Desk.engine().workspace();
            if (!open.isDirty() && workspace.stamp(key()).isEmpty()) {
                Ui.later(() -> Editors.close(key()));
            } else if (!open.isDirty()) {
                workspace
                        .tryLoad(key())
                        .filter(onDisk -> !open.isBasedOn(onDisk))
                        .ifPresent(open::reload);
            }
            if (findingsChanged) {
                open.validate();
            }
        } else if (shownFindings.equals(open.findings())) {
            return;
        }
        shownFindings = open.findings();
        open.fire();
    }

    private void offerUndo(Draft open) {
        IActionBars bars = getEditorSite().getActionBars();
        bars.setGlobalActionHandler(
                ActionFactory.UNDO.getId(), Ui.action("&Undo", "", open.canUndo(), () -> draft().undo()));
        bars.setGlobalActionHandler(
                ActionFactory.REDO.getId(), Ui.action("&Redo", "", open.canRedo(), () -> draft().redo()));
        bars.updateActionBars();
    }
}
