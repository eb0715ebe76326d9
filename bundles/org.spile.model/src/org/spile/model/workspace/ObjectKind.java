package org.spile.model.workspace;

import java.util.Arrays;
import org.spile.api.Names;
import org.spile.model.CustomizingDef;
import org.spile.model.Definition;
import org.spile.model.ExtractorDef;
import org.spile.model.PackageDef;
import org.spile.model.SourceDef;
import org.spile.model.StorageDef;
import org.spile.model.TableDef;
import org.spile.model.VariantDef;

/** The kinds of object that have files of their own. */
public enum ObjectKind {
    SOURCE(SourceDef.class),
    STORAGE(StorageDef.class),
    PACKAGE(PackageDef.class),
    TABLE(TableDef.class),
    EXTRACTOR(ExtractorDef.class),
    VARIANT(VariantDef.class),
    CUSTOMIZING(CustomizingDef.class);

    private final Class<? extends Definition> type;

    ObjectKind(Class<? extends Definition> type) {
        this.type = type;
    }

    public static ObjectKind of(Class<?> type) {
        return Arrays.stream(values())
                .filter(kind -> kind.type.isAssignableFrom(type))
                .findFirst()
                .orElseThrow();
    }

    public Class<? extends Definition> type() {
        return type;
    }

    public String noun() {
        return Names.lower(name());
    }

    public boolean isActivated() {
        return this == TABLE || this == EXTRACTOR;
    }

    String folder() {
        return this == CUSTOMIZING ? noun() : noun() + "s";
    }
}
