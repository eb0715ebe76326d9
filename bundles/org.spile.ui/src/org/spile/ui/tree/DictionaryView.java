package org.spile.ui.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.spile.api.Names;
import org.spile.model.workspace.Key;
import org.spile.model.workspace.ObjectKind;
import org.spile.ui.actions.NewTable;
import org.spile.ui.core.Desk;
import org.spile.ui.core.Snapshot;
import org.spile.ui.core.Ui;
import org.spile.ui.editor.Editors;
import org.spile.ui.widgets.Placeholder;
import org.spile.ui.widgets.SpileView;

/** Tables, by package. */
public final class DictionaryView extends SpileView<ObjectTree> {
    public static final String ID = "org.spile.ui.dictionary";

    @Override
    protected ObjectTree create(Placeholder placeholder) {
        var tree = new ObjectTree(placeholder, getViewSite(), DictionaryView::packages, (menu, node) -> {
            Optional<Key> key = node.flatMap(Node::key);
            if (key.filter(found -> found.kind() == ObjectKind.TABLE).isEmpty()) {
                menu.add(Ui.action(
                        "Create Table…",
                        "add",
                        () -> NewTable.ask(key.map(Key::name).orElse(""))));
            }
        });
        Ui.toolBar(
                placeholder.content(),
                List.of(
                        Ui.action("Create Table…", "add", () -> NewTable.ask("")),
                        Ui.action("Meaningful Values", "customizing", Editors::openCustomizing)));
        return tree;
    }

    private static List<Node> packages() {
        Snapshot now = Desk.snapshot();
        Map<String, List<Node>> tables = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (Snapshot.Entry table : now.all(ObjectKind.TABLE)) {
            tables.computeIfAbsent(table.packageName(), name -> new ArrayList<>())
                    .add(Node.of(table, "", List.of()));
        }
        Map<String, Long> extractors = now.all(ObjectKind.EXTRACTOR).stream()
                .collect(Collectors.groupingBy(entry -> Names.upper(entry.packageName()), Collectors.counting()));
        List<Node> packages = new ArrayList<>();
        for (Snapshot.Entry entry : now.all(ObjectKind.PACKAGE)) {
            long count = extractors.getOrDefault(Names.upper(entry.key().name()), 0L);
            packages.add(Node.of(
                    entry,
                    count == 0 ? "" : Names.count(count, "extractor"),
                    Optional.ofNullable(tables.remove(entry.key().name())).orElse(List.of())));
        }
        tables.forEach((name, orphans) ->
                packages.add(Node.folder("folder " + name, name.isEmpty() ? "No package" : name, "folder", orphans)));
        return packages;
    }
}
