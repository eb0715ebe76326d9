package org.spile.engine.edit;

import org.spile.api.Cancellation;
import org.spile.api.delta.Delta;
import org.spile.api.source.SourceObject;
import org.spile.api.storage.TableSpec;
import org.spile.engine.Definitions;
import org.spile.engine.Engine;
import org.spile.model.ExtractorDef;
import org.spile.model.ModelFactory;
import org.spile.model.TableDef;
import org.spile.model.workspace.Workspace;

/** Makes an extractor, with a mapping for every field of its source object. It is not saved yet. */
public final class CreateExtractor {

    private final Engine engine;

    public CreateExtractor(Engine engine) {
        this.engine = engine;
    }

    /** With a table of its own. */
    public ExtractorDef toStorage(
            String name, String source, String object, String storage, Cancellation cancellation) {
        begin(name, source);
        engine.storage(storage);
        return toStorage(name, source, engine.describe(source, object, cancellation), storage);
    }

    ExtractorDef toStorage(String name, String source, SourceObject object, String storage) {
        ExtractorDef extractor = begin(name, source);
        extractor.setOwnTable(Tables.create("", engine.storage(storage).getName()));
        Tables.giveContainer(engine, extractor.getOwnTable(), extractor.getSource());
        return read(extractor, object);
    }

    /** For a table of the Data Dictionary, whose fields are mapped by origin and name. */
    public ExtractorDef toTable(String name, String source, String object, String table, Cancellation cancellation) {
        ExtractorDef extractor = begin(name, source);
        extractor.setTable(engine.workspace().get(TableDef.class, table).getName());
        new Store(engine).requireOnlyExtractor(extractor);
        read(extractor, engine.describe(source, object, cancellation));
        Meanings.complete(engine, extractor.getSource(), Meanings.usedBy(extractor), cancellation);
        return extractor;
    }

    /** For a new extractor of a dictionary table: gives that Enable update if the delta calls for it, and says whether it did. */
    public boolean enableUpdate(ExtractorDef extractor) {
        TableDef table = Workspace.copy(engine.tableOf(extractor));
        if (extractor.getOwnTable() != null
                || !DeltaChoice.of(engine, extractor).wouldUpdate(engine, table)) {
            return false;
        }
        new Features(engine, table).set(TableSpec.ENABLE_UPDATE.key(), "true");
        new Store(engine).save(table);
        return true;
    }

    private ExtractorDef begin(String name, String source) {
        ExtractorDef extractor = ModelFactory.eINSTANCE.createExtractorDef();
        extractor.setName(name);
        new Store(engine).requireNew(extractor);
        extractor.setSource(engine.source(source).getName());
        extractor.setDelta(Delta.FULL);
        return extractor;
    }

    private ExtractorDef read(ExtractorDef extractor, SourceObject object) {
        extractor.setDescription(Definitions.oneLine(object.description()));
        Mappings.readSource(engine, extractor, object);
        return extractor;
    }
}
