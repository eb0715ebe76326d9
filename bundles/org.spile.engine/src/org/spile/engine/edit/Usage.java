package org.spile.engine.edit;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.spile.api.SpileException;
import org.spile.engine.Engine;
import org.spile.model.Definition;
import org.spile.model.ExtractorDef;
import org.spile.model.PackagedDef;
import org.spile.model.TableDef;
import org.spile.model.VariantDef;
import org.spile.model.workspace.Key;
import org.spile.model.workspace.ObjectKind;
import org.spile.model.workspace.Workspace;

/** Which objects refer to which. */
public final class Usage {
    private final Workspace workspace;

    public Usage(Engine engine) {
        workspace = engine.workspace();
    }

    /** The objects that cannot do without this one. */
    public List<Key> dependants(Key key) {
        return packaged()
                .filter(user -> referenceTo(key.kind(), user).equalsIgnoreCase(key.name())
                        || key.equals(Meanings.KEY)
                                && user instanceof ExtractorDef extractor
                                && extractor.getMappings().stream().anyMatch(Meanings::isCustomized))
                .map(Key::of)
                .toList();
    }

    /** Its dependants and theirs, each before what it depends on. */
    public List<Key> allDependants(Key key) {
        Stream<Key> direct = dependants(key).stream();
        return direct.flatMap(user -> Stream.concat(
                        user.kind() == ObjectKind.TABLE ? dependants(user).stream() : Stream.empty(), Stream.of(user)))
                .distinct()
                .sorted(Comparator.comparing(Key::kind).reversed())
                .toList();
    }

    /** Where-used: also an extractor's variants, and the tables that take data elements from a source. */
    public List<Key> users(Key key) {
        if (key.kind() == ObjectKind.EXTRACTOR) {
            return workspace.variantKeys(key.name());
        }
        Stream<Key> tables = workspace.readable(TableDef.class).stream()
                .filter(table ->
                        key.kind() == ObjectKind.SOURCE && table.getDictionary().equalsIgnoreCase(key.name()))
                .map(Key::of);
        return Stream.concat(tables, dependants(key).stream()).toList();
    }

    /** Throws if an object that may use this one is damaged. */
    void requireKnown(Key key) {
        if (key.kind() == ObjectKind.EXTRACTOR || key.kind() == ObjectKind.VARIANT) {
            return;
        }
        Stream.of(ObjectKind.TABLE, ObjectKind.EXTRACTOR)
                .flatMap(kind -> workspace.keys(kind).stream())
                .forEach(user -> {
                    try {
                        workspace.load(user);
                    } catch (SpileException damaged) {
                        throw SpileException.invalid(
                                "Cannot tell whether " + user + " uses " + key + ". " + damaged.getMessage());
                    }
                });
    }

    /** Makes a user of the object refer to another name. */
    static void redirect(Definition user, ObjectKind kind, String name) {
        if (user instanceof VariantDef variant) {
            variant.setExtractor(name);
        } else if (kind == ObjectKind.PACKAGE) {
            ((PackagedDef) user).setPackageName(name);
        } else if (kind == ObjectKind.STORAGE) {
            Features.editableTable((PackagedDef) user).orElseThrow().setStorage(name);
        } else if (user instanceof TableDef table) {
            table.setDictionary(name);
        } else if (kind == ObjectKind.SOURCE) {
            ((ExtractorDef) user).setSource(name);
        } else {
            ((ExtractorDef) user).setTable(name);
        }
    }

    private Stream<PackagedDef> packaged() {
        return Stream.concat(
                workspace.readable(TableDef.class).stream(), workspace.readable(ExtractorDef.class).stream());
    }

    private static String referenceTo(ObjectKind kind, PackagedDef user) {
        return switch (kind) {
            case PACKAGE -> user.getPackageName();
            case STORAGE ->
                Features.editableTable(user).map(TableDef::getStorage).orElse("");
            case SOURCE -> user instanceof ExtractorDef extractor ? extractor.getSource() : "";
            case TABLE -> user instanceof ExtractorDef extractor ? extractor.getTable() : "";
            default -> "";
        };
    }
}
