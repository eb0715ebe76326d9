package org.spile.ui.tree;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.swt.layout.GridLayout;
import org.spile.engine.Amounts;
import org.spile.engine.edit.ExtractorType;
import org.spile.engine.edit.Variants;
import org.spile.engine.journal.Request;
import org.spile.model.workspace.Key;
import org.spile.model.workspace.ObjectKind;
import org.spile.ui.actions.MassCreation;
import org.spile.ui.actions.NewExtractor;
import org.spile.ui.core.Desk;
import org.spile.ui.core.Snapshot;
import org.spile.ui.core.Ui;
import org.spile.ui.widgets.Notice;
import org.spile.ui.widgets.Placeholder;
import org.spile.ui.widgets.SpileView;

/** Extractor types, their extractors, and those extractors' variants. */
public final class ExtractorsView extends SpileView<ObjectTree> {
    public static final String ID = "org.spile.ui.extractors";

    @Override
    protected ObjectTree create(Placeholder placeholder) {
        var tree = new ObjectTree(placeholder, getViewSite(), ExtractorsView::folders, (menu, node) -> {
            if (node.flatMap(Node::key).isEmpty()) {
                ExtractorType type =
                        node.map(folder -> ExtractorType.valueOf(folder.id())).orElse(ExtractorType.BINARY);
                menu.add(Ui.action("Create Extractor…", "add", () -> NewExtractor.ask(type)));
                menu.add(Ui.action("Create Many Extractors…", "", MassCreation::ask));
            }
        });
        var hint = new Notice(placeholder.content());
        ((GridLayout) hint.control().getLayout()).marginHeight = 12;
        Desk.follow(hint.control(), () -> {
            Snapshot now = Desk.snapshot();
            boolean connected = !now.all(ObjectKind.SOURCE).isEmpty()
                    && !now.all(ObjectKind.STORAGE).isEmpty();
            hint.show(
                    "",
                    connected
                            ? "Right-click a folder to create an extractor."
                            : "Start by adding a source and a storage in the Storages view.");
            Ui.setShown(
                    hint.control(),
                    now.loaded() && now.all(ObjectKind.EXTRACTOR).isEmpty());
            hint.control().requestLayout();
        });
        return tree;
    }

    private static List<Node> folders() {
        Snapshot now = Desk.snapshot();
        Map<Key, List<Snapshot.Entry>> variants = now.all(ObjectKind.VARIANT).stream()
                .collect(Collectors.groupingBy(entry -> entry.key().extractor()));
        List<Snapshot.Entry> extractors = now.all(ObjectKind.EXTRACTOR);
        return Stream.of(ExtractorType.values())
                .map(type -> Node.folder(
                        type.name(),
                        type.label(),
                        "folder",
                        extractors.stream()
                                .filter(entry -> entry.type() == type)
                                .map(entry -> extractor(now, entry, variants.getOrDefault(entry.key(), List.of())))
                                .toList()))
                .toList();
    }

    private static Node extractor(Snapshot now, Snapshot.Entry entry, List<Snapshot.Entry> variants) {
        List<String> names = variants.isEmpty()
                ? List.of(entry.key().name() + "/" + Variants.ALL)
                : variants.stream().map(variant -> variant.key().name()).toList();
        return Node.of(
                entry,
                outcome(now, names),
                variants.stream()
                        .map(variant -> Node.of(
                                variant, outcome(now, List.of(variant.key().name())), List.of()))
                        .toList());
    }

    /** The rows of the variants' newest requests, or what keeps those from being done. */
    private static String outcome(Snapshot now, List<String> variants) {
        List<Request> latest = variants.stream()
                .filter(now.latest()::containsKey)
                .map(now.latest()::get)
                .toList();
        return latest.stream()
                .map(Request::status)
                .filter(status -> status != Request.Status.DONE)
                .min(Comparator.naturalOrder())
                .map(Request.Status::label)
                .orElse(
                        latest.isEmpty()
                                ? ""
                                : Amounts.brief(latest.stream()
                                        .mapToLong(request -> request.counts().written())
                                        .sum()));
    }
}
