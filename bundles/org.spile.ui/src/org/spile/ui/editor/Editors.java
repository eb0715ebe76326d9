package org.spile.ui.editor;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IEditorReference;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.spile.api.SpileException;
import org.spile.engine.edit.Meanings;
import org.spile.model.Definition;
import org.spile.model.workspace.Key;
import org.spile.model.workspace.ObjectKind;
import org.spile.ui.core.Desk;
import org.spile.ui.core.Ui;

/** Finds and opens the editors of objects. */
public final class Editors {
    private static final String ID = "org.spile.ui.editor";

    private static final Map<Key, Definition> UNSAVED = new HashMap<>();

    private Editors() {}

    /** Throws, with the reason, for a damaged file. */
    public static DefinitionEditor open(Key key) {
        if (!isOpen(key)) {
            Desk.engine().workspace().load(key);
        }
        return show(key);
    }

    public static void openCustomizing() {
        if (isOpen(Meanings.KEY)
                || !Desk.engine().workspace().stamp(Meanings.KEY).isEmpty()) {
            open(Meanings.KEY);
        } else {
            openNew(Meanings.load(Desk.engine().workspace()));
        }
    }

    /** For an object that gets its file when it is first saved. */
    public static void openNew(Definition definition) {
        UNSAVED.put(Key.of(definition), definition);
        show(Key.of(definition));
    }

    static Optional<Definition> takeUnsaved(Key key) {
        return Optional.ofNullable(UNSAVED.remove(key));
    }

    private static DefinitionEditor show(Key key) {
        try {
            String id = key.kind() == ObjectKind.EXTRACTOR
                    ? ID
                    : ID + "." + key.kind().noun();
            return (DefinitionEditor) Ui.page().openEditor(new KeyInput(key), id);
        } catch (PartInitException e) {
            throw SpileException.of(e);
        }
    }

    public static boolean isOpen(Key key) {
        return find(key).isPresent();
    }

    public static Optional<Key> active() {
        return Ui.hasPage() && Ui.page().getActiveEditor() instanceof DefinitionEditor editor
                ? Optional.of(((KeyInput) editor.getEditorInput()).key())
                : Optional.empty();
    }

    /** As the user sees it: from its editor, or else from its file. */
    public static Definition current(Key key) {
        return find(key)
                .flatMap(DefinitionEditor::finishedDraft)
                .map(Draft::current)
                .orElseGet(() -> Desk.engine().workspace().load(key));
    }

    /** False if an editor's changes could not be saved. */
    public static boolean save(Key key) {
        return find(key).map(DefinitionEditor::save).orElse(true);
    }

    /** Of these objects, and of the variants of those that are extractors. False if one could not be saved. */
    public static boolean saveAll(List<Key> keys) {
        Set<Key> wanted = Set.copyOf(keys);
        return Stream.of(Ui.page().getEditorReferences())
                .map(reference -> reference.getEditor(false))
                .filter(DefinitionEditor.class::isInstance)
                .map(editor -> ((KeyInput) editor.getEditorInput()).key())
                .filter(key ->
                        wanted.contains(key) || key.kind() == ObjectKind.VARIANT && wanted.contains(key.extractor()))
                .allMatch(Editors::save);
    }

    /** Those of sources and storages, asking about changes. False if the user cancelled. */
    public static boolean closeConnections() {
        return Ui.page()
                .closeEditors(
                        Stream.of(ObjectKind.SOURCE, ObjectKind.STORAGE)
                                .flatMap(kind -> Desk.snapshot().all(kind).stream())
                                .flatMap(entry -> Stream.of(Ui.page()
                                        .findEditors(new KeyInput(entry.key()), null, IWorkbenchPage.MATCH_INPUT)))
                                .toArray(IEditorReference[]::new),
                        true);
    }

    /** Discards its changes. */
    public static void close(Key key) {
        find(key).ifPresent(editor -> Ui.page().closeEditor(editor, false));
    }

    private static Optional<DefinitionEditor> find(Key key) {
        IEditorPart editor = Ui.hasPage() ? Ui.page().findEditor(new KeyInput(key)) : null;
        return editor instanceof DefinitionEditor found ? Optional.of(found) : Optional.empty();
    }
}
