package org.spile.ui.tree;

import java.util.List;
import org.eclipse.jface.action.Action;
import org.spile.model.workspace.ObjectKind;
import org.spile.ui.actions.NewConnection;
import org.spile.ui.core.Desk;
import org.spile.ui.core.Ui;
import org.spile.ui.widgets.Placeholder;
import org.spile.ui.widgets.SpileView;

/** Where data comes from, and where it goes. */
public final class StoragesView extends SpileView<ObjectTree> {
    public static final String ID = "org.spile.ui.storages";

    @Override
    protected ObjectTree create(Placeholder placeholder) {
        List<Action> creators = List.of(
                Ui.action("Add Source…", "source", () -> NewConnection.ask(ObjectKind.SOURCE)),
                Ui.action("Add Storage…", "storage", () -> NewConnection.ask(ObjectKind.STORAGE)));
        var tree = new ObjectTree(
                placeholder,
                getViewSite(),
                () -> List.of(folder(ObjectKind.SOURCE, "Sources"), folder(ObjectKind.STORAGE, "Storages")),
                (menu, node) -> creators.stream()
                        .filter(creator -> node.flatMap(Node::key).isEmpty())
                        .forEach(menu::add));
        Ui.toolBar(placeholder.content(), creators);
        return tree;
    }

    private static Node folder(ObjectKind kind, String name) {
        return Node.folder(
                kind.name(),
                name,
                "folder",
                Desk.snapshot().all(kind).stream()
                        .map(entry -> Node.of(
                                entry,
                                entry.overridden()
                                        ? "for " + Desk.engine().workspace().environment()
                                        : "",
                                List.of()))
                        .toList());
    }
}
