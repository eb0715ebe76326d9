package org.spile.ui.tree;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.dialogs.DialogSettings;
import org.eclipse.jface.dialogs.IDialogSettings;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IViewSite;
import org.eclipse.ui.PlatformUI;
import org.osgi.framework.FrameworkUtil;
import org.spile.api.Names;
import org.spile.model.workspace.Key;
import org.spile.ui.actions.Verb;
import org.spile.ui.core.Desk;
import org.spile.ui.core.KeySelection;
import org.spile.ui.core.Ui;
import org.spile.ui.editor.Editors;
import org.spile.ui.widgets.Filters;
import org.spile.ui.widgets.Placeholder;

/** A filtered tree of workspace objects that keeps itself current, redrawing only what has changed. */
final class ObjectTree {
    private static final String ROOT = "root";
    private static final String EXPANDED = "expanded";

    /** Each line costs the toolkit a third of a millisecond. A last one offers the next so many. */
    private static final int CHILDREN_AT_ONCE = 150;

    private final Text filter;
    private final TreeViewer viewer;
    private final NodeProvider provider = new NodeProvider();
    private final Supplier<List<Node>> folders;
    private final IDialogSettings settings;
    private final Set<String> seenFolders = new HashSet<>();
    /** What was expanded last time, and has not been read yet. */
    private final Set<String> toExpand = new HashSet<>();

    /** @param folderMenu adds to the context menu what can be created in the selected node, or anywhere if there is none */
    ObjectTree(
            Placeholder placeholder,
            IViewSite site,
            Supplier<List<Node>> folders,
            BiConsumer<IMenuManager, Optional<Node>> folderMenu) {
        this.folders = folders;
        Composite parent = placeholder.content();
        settings = DialogSettings.getOrCreateSection(
                PlatformUI.getDialogSettingsProvider(FrameworkUtil.getBundle(ObjectTree.class))
                        .getDialogSettings(),
                site.getId());
        Optional.ofNullable(settings.getArray(EXPANDED)).map(List::of).ifPresent(toExpand::addAll);
        filter = Filters.box(parent, "Filter by name or description", this::filter);
        viewer = new TreeViewer(parent, SWT.MULTI);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(viewer.getTree());
        placeholder.focusOn(viewer.getTree());
        viewer.setUseHashlookup(true);
        viewer.setDisplayIncrementally(CHILDREN_AT_ONCE);
        viewer.setContentProvider(provider);
        viewer.setLabelProvider(provider);
        viewer.setInput(ROOT);

        var selection = new KeySelection();
        site.setSelectionProvider(selection);
        viewer.addSelectionChangedListener(event -> selection.set(selectedKeys()));
        viewer.addDoubleClickListener(event -> selected()
                .ifPresent(node -> node.key()
                        .filter(Verb.OPEN::appliesTo)
                        .ifPresentOrElse(
                                Editors::open,
                                () -> viewer.setExpandedState(node.id(), !viewer.getExpandedState(node.id())))));
        viewer.getTree()
                .addListener(
                        SWT.KeyDown,
                        event -> Verb.forTreeKey(event.keyCode).ifPresent(verb -> verb.runIfApplies(selectedKeys())));
        viewer.getTree().addListener(SWT.Expand, event -> Ui.later(this::rememberExpansion));
        viewer.getTree().addListener(SWT.Collapse, event -> Ui.later(this::rememberExpansion));
        Ui.contextMenu(viewer.getTree(), menu -> {
            folderMenu.accept(menu, selected());
            Verb.fill(menu, selectedKeys());
            menu.add(new Separator());
            menu.add(Ui.action("Refresh", "refresh", Desk::refresh));
        });
        Desk.follow(viewer.getTree(), this::update);
    }

    private Optional<Node> selected() {
        return Optional.ofNullable(viewer.getStructuredSelection().getFirstElement())
                .flatMap(provider::find);
    }

    private List<Key> selectedKeys() {
        return Stream.of(viewer.getStructuredSelection().toArray())
                .flatMap(id -> provider.find(id).flatMap(Node::key).stream())
                .toList();
    }

    private void filter() {
        update();
        if (!filter.getText().isBlank()) {
            viewer.expandToLevel(2);
        }
    }

    private void update() {
        Node all = Node.folder(ROOT, "", "", folders.get());
        Node root = filter.getText().isBlank()
                ? all
                : all.filtered(Names.search(filter.getText())).orElse(Node.folder(ROOT, "", "", List.of()));
        Map<String, Node> before = provider.replace(root);
        List<Node> newcomers = new ArrayList<>();
        List<Node> revealed = new ArrayList<>();
        for (Node node : provider.nodes()) {
            Optional<Node> old = Optional.ofNullable(before.get(node.id()));
            if (old.map(known -> !known.childIds().equals(node.childIds())).orElse(node == root)) {
                viewer.refresh(node.id(), false);
            }
            node.key().filter(Desk::isToBeRevealed).ifPresent(key -> revealed.add(node));
            if (old.isEmpty()) {
                newcomers.add(node);
            } else if (!old.get().looksLike(node)) {
                viewer.update(node.id(), null);
            }
        }
        restoreExpansion(root);
        // What has just been made is shown.
        if (Desk.snapshot().loaded() && filter.getText().isBlank()) {
            Optional<Key> edited = Editors.active();
            Stream.concat(
                            newcomers.stream()
                                    .filter(node ->
                                            edited.isPresent() && node.key().equals(edited)),
                            revealed.stream())
                    .forEach(node -> viewer.setSelection(new StructuredSelection(node.id()), true));
        }
    }

    /** A folder opens when it first has content, unless the user closed it last time. */
    private void restoreExpansion(Node root) {
        for (Node folder : root.children()) {
            if (!folder.children().isEmpty() && seenFolders.add(folder.id())) {
                viewer.setExpandedState(folder.id(), !settings.getBoolean(folder.id() + " closed"));
            }
            for (Node child : folder.children()) {
                if (!child.children().isEmpty() && toExpand.remove(child.id())) {
                    viewer.setExpandedState(child.id(), true);
                }
            }
        }
    }

    private void rememberExpansion() {
        if (!viewer.getTree().isDisposed() && filter.getText().isBlank()) {
            settings.put(
                    EXPANDED,
                    Stream.of(viewer.getExpandedElements()).map(String::valueOf).toArray(String[]::new));
            seenFolders.forEach(id -> settings.put(id + " closed", !viewer.getExpandedState(id)));
        }
    }
}
