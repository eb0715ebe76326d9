package org.spile.ui.core;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.spile.api.Finding;
import org.spile.engine.Activations;
import org.spile.engine.edit.ExtractorType;
import org.spile.engine.journal.Request;
import org.spile.model.Definition;
import org.spile.model.PackagedDef;
import org.spile.model.workspace.Key;
import org.spile.model.workspace.ObjectKind;

/**
 * The workspace at one moment, read in the background so that views need touch no file.
 *
 * @param requests newest first
 * @param latest the newest request of each variant, by EXTRACTOR/VARIANT
 */
public record Snapshot(
        boolean loaded,
        Map<Key, Entry> entries,
        List<Request> requests,
        Map<String, Request> latest,
        List<String> environments) {
    static final Snapshot LOADING = new Snapshot(false, Map.of(), List.of(), Map.of(), List.of());

    /**
     * @param definition empty if its file is damaged
     * @param type for extractors
     */
    public record Entry(
            Key key,
            Optional<Definition> definition,
            Activations.State state,
            ExtractorType type,
            List<Finding> findings,
            boolean overridden) {
        public String packageName() {
            return definition
                    .map(found -> found instanceof PackagedDef packaged ? packaged.getPackageName() : "")
                    .orElse("");
        }

        public String description() {
            return definition.map(Definition::getDescription).orElse("");
        }
    }

    public Optional<Entry> find(Key key) {
        return Optional.ofNullable(entries.get(key));
    }

    public List<Entry> all(ObjectKind kind) {
        return entries.values().stream()
                .filter(entry -> entry.key().kind() == kind)
                .toList();
    }
}
