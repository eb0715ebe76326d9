package org.spile.engine.edit;

import java.util.Optional;
import java.util.stream.Stream;
import org.spile.api.Endpoint;
import org.spile.api.source.Provider;
import org.spile.api.storage.Storage;
import org.spile.engine.Engine;
import org.spile.model.ExtractorDef;
import org.spile.model.TableDef;

/** The folders of the Extractor Workbench. An extractor's type follows from its source and its table. */
public enum ExtractorType {
    TABLE("SAP Table to Storage"),
    DSO("Standard DSO to Storage"),
    CUBE("InfoCube to Storage"),
    QUERY("BEx Query to Storage"),
    FILE("File to Storage"),
    BINARY("SAP to Binary Storage");

    private final String label;

    ExtractorType(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }

    public static ExtractorType of(Engine engine, ExtractorDef extractor) {
        if (isFolder(engine, extractor.getSource())) {
            return FILE;
        }
        TableDef own = extractor.getOwnTable();
        return own != null && isBinary(engine, own.getStorage())
                ? BINARY
                : Provider.of(extractor.getObject())
                        .map(kind -> valueOf(kind.name()))
                        .orElse(TABLE);
    }

    /** The kind of BW object that it reads, if it reads only one. */
    public Optional<Provider> provider() {
        return Stream.of(Provider.values())
                .filter(kind -> kind.name().equals(name()))
                .findFirst();
    }

    public static boolean isFolder(Engine engine, String source) {
        return Engine.attempt(() -> engine.endpoint(engine.source(source)))
                .filter(Endpoint::isFolder)
                .isPresent();
    }

    /** Also while the storage is unknown. */
    public static boolean isBinary(Engine engine, String storage) {
        return Engine.attempt(() -> engine.storageKind(storage))
                .map(Storage::isBinary)
                .orElse(true);
    }
}
