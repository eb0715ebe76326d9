package org.spile.cli;

import java.util.List;
import java.util.stream.Collectors;
import org.spile.api.Names;
import org.spile.api.SpileException;
import org.spile.engine.Engine;
import org.spile.engine.edit.Meanings;
import org.spile.engine.edit.Usage;
import org.spile.model.Definition;
import org.spile.model.workspace.Key;
import org.spile.model.workspace.ObjectKind;
import org.spile.model.workspace.Workspace;

/** Finds the objects that a user means by NAME, KIND:NAME or EXTRACTOR/VARIANT. */
final class ObjectNames {
    static final List<ObjectKind> ANY = List.of(ObjectKind.values());
    static final List<ObjectKind> ACTIVATED = List.of(ObjectKind.TABLE, ObjectKind.EXTRACTOR);

    private ObjectNames() {}

    /** At least one. */
    static List<Key> all(Workspace workspace, String name, List<ObjectKind> kinds) {
        String[] parts = name.split(":", 2);
        List<Key> candidates = kinds.stream()
                .filter(kind -> parts.length == 1 || kind.noun().equalsIgnoreCase(parts[0]))
                .flatMap(kind -> workspace.keys(kind).stream())
                .toList();
        String wanted = parts[parts.length - 1];
        List<Key> found = candidates.stream()
                .filter(key -> key.name().equalsIgnoreCase(wanted))
                .toList();
        if (found.isEmpty()) {
            String what = kinds.equals(ANY)
                    ? "object"
                    : kinds.stream().map(ObjectKind::noun).collect(Collectors.joining(" or "));
            throw SpileException.invalid("There is no " + what + " " + name + " in " + workspace.root()
                    + ". 'spile list' shows what there is."
                    + Names.suggestion(
                            wanted, candidates.stream().map(Key::name).toList()));
        }
        return found;
    }

    /** The customizing is there before it has a file. */
    static Definition load(Workspace workspace, String name) {
        boolean customizing = name.equalsIgnoreCase(Meanings.KEY.name())
                && workspace.allKeys().stream().noneMatch(key -> key.name().equalsIgnoreCase(name));
        return customizing ? Meanings.load(workspace) : workspace.load(one(workspace, name, ANY));
    }

    /** Its tables, and then its extractors. */
    static List<Key> inPackage(Engine engine, String name) {
        return new Usage(engine).dependants(one(engine.workspace(), name, List.of(ObjectKind.PACKAGE)));
    }

    /** A table, or an extractor standing for its table. */
    static Key table(Workspace workspace, String name) {
        return all(workspace, name, ACTIVATED).get(0);
    }

    static Key one(Workspace workspace, String name, List<ObjectKind> kinds) {
        List<Key> found = all(workspace, name, kinds);
        if (found.size() > 1) {
            throw SpileException.usage("Several objects are named " + name + ". Write "
                    + found.stream()
                            .map(key -> key.kind().noun() + ":" + key.name())
                            .collect(Collectors.joining(" or "))
                    + ".");
        }
        return found.get(0);
    }
}
