package org.spile.ui.tree;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.preference.JFacePreferences;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.eclipse.jface.viewers.StyledCellLabelProvider;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.jface.viewers.ViewerCell;
import org.spile.ui.core.Icons;

/** Gives a viewer, whose elements are ids, the nodes behind them. */
@NonNullByDefault({})
final class NodeProvider extends StyledCellLabelProvider implements ITreeContentProvider {
    /** The platform's colour for counters is faint in the dark theme. */
    private static final StyledString.Styler NOTE =
            StyledString.createColorRegistryStyler(JFacePreferences.HYPERLINK_COLOR, null);

    private final Map<String, Node> nodes = new HashMap<>();
    private final Map<String, String> parents = new HashMap<>();

    /** Gives the nodes that it held before. */
    Map<String, Node> replace(Node root) {
        Map<String, Node> before = new HashMap<>(nodes);
        nodes.clear();
        parents.clear();
        index(root);
        return before;
    }

    Collection<Node> nodes() {
        return nodes.values();
    }

    Optional<Node> find(Object id) {
        return Optional.ofNullable(nodes.get(id));
    }

    @Override
    public Object[] getElements(Object root) {
        return getChildren(root);
    }

    @Override
    public Object[] getChildren(Object id) {
        return find(id).map(Node::childIds).orElse(List.of()).toArray();
    }

    @Override
    public Object getParent(Object id) {
        return parents.get(id);
    }

    @Override
    public boolean hasChildren(Object id) {
        return find(id).filter(node -> !node.children().isEmpty()).isPresent();
    }

    @Override
    public void update(ViewerCell cell) {
        find(cell.getElement()).ifPresent(node -> {
            var text = new StyledString(node.name());
            text.append(node.description().isEmpty() ? "" : "  " + node.description(), StyledString.QUALIFIER_STYLER);
            text.append(node.note().isEmpty() ? "" : "  " + node.note(), NOTE);
            cell.setText(text.getString());
            cell.setStyleRanges(text.getStyleRanges());
            cell.setImage(Icons.image(node.icon()));
        });
        super.update(cell);
    }

    private void index(Node node) {
        nodes.put(node.id(), node);
        for (Node child : node.children()) {
            parents.put(child.id(), node.id());
            index(child);
        }
    }
}
