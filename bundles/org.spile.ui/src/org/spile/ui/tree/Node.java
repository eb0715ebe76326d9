package org.spile.ui.tree;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.spile.api.Finding;
import org.spile.engine.Activations;
import org.spile.engine.Definitions;
import org.spile.model.workspace.Key;
import org.spile.ui.core.Snapshot;

/**
 * One line of a tree.
 *
 * @param id stays the same while its looks change
 * @param key the object that it stands for; none for a folder
 */
record Node(
        String id, String name, String description, String note, String icon, Optional<Key> key, List<Node> children) {
    static Node folder(String id, String name, String icon, List<Node> children) {
        return new Node(
                id,
                name,
                "",
                children.isEmpty() ? "" : String.valueOf(children.size()),
                icon,
                Optional.empty(),
                children);
    }

    /** An object's state shows by shape and by word, not by colour alone. */
    static Node of(Snapshot.Entry entry, String note, List<Node> children) {
        Key key = entry.key();
        boolean broken = entry.findings().stream().anyMatch(Finding::isError);
        boolean pending = key.kind().isActivated() && entry.state() != Activations.State.ACTIVE;
        String state = entry.definition().isEmpty()
                ? "damaged"
                : broken ? "has errors" : pending ? entry.state().label() : "";
        String icon = broken
                ? "error"
                : key.kind().isActivated() ? entry.state().label() : key.kind().noun();
        String description = entry.description().isEmpty()
                ? entry.definition().map(Definitions::summary).orElse("")
                : entry.description();
        return new Node(
                key.toString(),
                key.simpleName(),
                description,
                state.isEmpty() ? note : state,
                icon,
                Optional.of(key),
                children);
    }

    /** Itself if it matches; else with those of its children that do. */
    Optional<Node> filtered(Pattern pattern) {
        if (key.isPresent()
                && (pattern.matcher(name).find() || pattern.matcher(description).find())) {
            return Optional.of(this);
        }
        List<Node> matching = children.stream()
                .flatMap(child -> child.filtered(pattern).stream())
                .toList();
        return matching.isEmpty()
                ? Optional.empty()
                : Optional.of(new Node(id, name, description, note, icon, key, matching));
    }

    boolean looksLike(Node other) {
        return name.equals(other.name)
                && description.equals(other.description)
                && note.equals(other.note)
                && icon.equals(other.icon);
    }

    List<String> childIds() {
        return children.stream().map(Node::id).toList();
    }
}
