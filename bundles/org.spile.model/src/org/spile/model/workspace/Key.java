package org.spile.model.workspace;

import java.util.Optional;
import org.spile.api.data.Values;
import org.spile.model.Definition;
import org.spile.model.VariantDef;

/**
 * Names an object in a workspace.
 *
 * @param name for a variant, EXTRACTOR/VARIANT
 */
public record Key(ObjectKind kind, String name) {
    /** Safe as a file's name everywhere; names that differ only in letter case count as the same. */
    public static final String NAME_PATTERN = "[A-Za-z0-9][A-Za-z0-9_-]{0,59}";

    public static Key of(Definition definition) {
        String name = definition instanceof VariantDef variant
                ? variant.getExtractor() + "/" + variant.getName()
                : definition.getName();
        return new Key(ObjectKind.of(definition.getClass()), name);
    }

    public static Optional<String> problemWith(String name) {
        if (name.matches(NAME_PATTERN)) {
            return Optional.empty();
        }
        return Optional.of((name.isEmpty() ? "A name is required" : Values.quote(name) + " cannot be a name")
                + ". Use up to 60 letters, digits, '_' and '-', and start with a letter or digit.");
    }

    /** Of a variant. */
    public Key extractor() {
        return new Key(ObjectKind.EXTRACTOR, name.substring(0, name.indexOf('/')));
    }

    /** A variant's name without its extractor's. */
    public String simpleName() {
        return name.substring(name.indexOf('/') + 1);
    }

    @Override
    public String toString() {
        return kind.noun() + " " + name;
    }
}
