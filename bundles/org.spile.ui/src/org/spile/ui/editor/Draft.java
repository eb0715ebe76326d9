package org.spile.ui.editor;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.swt.widgets.Widget;
import org.spile.api.Finding;
import org.spile.engine.check.Check;
import org.spile.engine.edit.Features;
import org.spile.engine.edit.Store;
import org.spile.model.Definition;
import org.spile.model.workspace.Key;
import org.spile.model.workspace.Workspace;
import org.spile.ui.core.Desk;
import org.spile.ui.core.Task;
import org.spile.ui.widgets.FormModel;

/**
 * A definition that is being edited. Every edit makes a new copy, so undo is going back to an earlier one, and
 * background work can hold the current one without a lock.
 */
public final class Draft implements FormModel {
    private static final int MOST_UNDOS = 200;
    private static final Duration TYPING_BURST = Duration.ofSeconds(2);

    private final Key key;
    private final Deque<Definition> undone = new ArrayDeque<>();
    private final Deque<Definition> earlier = new ArrayDeque<>();
    private final List<Runnable> listeners = new ArrayList<>();
    private final List<Consumer<Definition>> editListeners = new ArrayList<>();
    private Optional<Definition> saved;
    private Definition current;
    private boolean dirty;
    private String typingIn = "";
    private Instant typedAt = Instant.EPOCH;

    /** @param saved empty for an object that has no file yet */
    Draft(Definition definition, Optional<Definition> saved) {
        this.saved = saved;
        key = Key.of(definition);
        current = definition;
        dirty = saved.isEmpty();
    }

    boolean isNew() {
        return saved.isEmpty();
    }

    public Key key() {
        return key;
    }

    /** Not to be changed. */
    public Definition current() {
        return current;
    }

    @Override
    public String get(String feature) {
        return new Features(Desk.engine(), current).get(feature);
    }

    /** Keystrokes that follow each other in one field are one step to undo. */
    @Override
    public void set(String feature, String value) {
        boolean goesOn = feature.equals(typingIn)
                && Instant.now().isBefore(typedAt.plus(TYPING_BURST))
                && !value.matches("true|false");
        if (change(copy -> new Features(Desk.engine(), copy).set(feature, value), goesOn)) {
            typingIn = feature;
            typedAt = Instant.now();
        }
    }

    /** One step to undo, however much it does. If it throws, nothing has changed. */
    public void edit(Consumer<Definition> change) {
        change(change, false);
    }

    /** Sets features in one step. */
    public void setAll(Map<String, String> features) {
        edit(copy -> features.forEach(new Features(Desk.engine(), copy)::set));
    }

    @Override
    public List<Finding> findings() {
        return Desk.findings(key);
    }

    public List<Finding> findings(String feature) {
        return findings().stream()
                .filter(finding -> finding.feature().equals(feature))
                .toList();
    }

    @Override
    public void follow(Widget owner, Runnable listener) {
        listeners.add(listener);
        owner.addDisposeListener(event -> listeners.remove(listener));
        listener.run();
    }

    /** Hears of the user's own edits, undo included, with the definition as it was before. */
    void onEdit(Consumer<Definition> listener) {
        editListeners.add(listener);
    }

    boolean isDirty() {
        return dirty;
    }

    boolean canUndo() {
        return !earlier.isEmpty();
    }

    boolean canRedo() {
        return !undone.isEmpty();
    }

    void undo() {
        undone.push(current);
        edited(earlier.pop());
    }

    void redo() {
        earlier.push(current);
        edited(undone.pop());
    }

    boolean isBasedOn(Definition onDisk) {
        return saved.filter(base -> onDisk == base || EcoreUtil.equals(onDisk, base))
                .isPresent();
    }

    void save() {
        new Store(Desk.engine()).save(current);
        saved = Optional.of(current);
        become(current);
    }

    /** Takes over what another program has written. */
    void reload(Definition onDisk) {
        saved = Optional.of(onDisk);
        earlier.clear();
        undone.clear();
        become(onDisk);
    }

    /** In the background; the result counts only if nothing was typed meanwhile. */
    void validate() {
        Definition checked = current;
        Task.of(
                        "Check " + key,
                        (monitor, cancellation) ->
                                new Check(Desk.engine()).offline(checked).all())
                .quiet()
                .start(findings -> {
                    if (checked == current && !listeners.isEmpty()) {
                        Desk.report(key, findings);
                    }
                });
    }

    void fire() {
        List.copyOf(listeners).forEach(Runnable::run);
    }

    private boolean change(Consumer<Definition> change, boolean sameStep) {
        Definition copy = Workspace.copy(current);
        change.accept(copy);
        if (EcoreUtil.equals(copy, current)) {
            return false;
        }
        if (!sameStep) {
            earlier.push(current);
        }
        if (earlier.size() > MOST_UNDOS) {
            earlier.removeLast();
        }
        undone.clear();
        edited(copy);
        return true;
    }

    private void edited(Definition next) {
        Definition before = current;
        become(next);
        editListeners.forEach(listener -> listener.accept(before));
    }

    private void become(Definition next) {
        boolean edited = next != current;
        current = next;
        dirty = !isBasedOn(current);
        typingIn = "";
        fire();
        if (edited) {
            validate();
        }
    }
}
