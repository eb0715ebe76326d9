package org.spile.engine.edit;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.spile.api.Cancellation;
import org.spile.api.Names;
import org.spile.api.Registry;
import org.spile.api.data.Column;
import org.spile.api.source.ActivationLog;
import org.spile.api.source.SourceObject;
import org.spile.api.source.SourceSession;
import org.spile.engine.Definitions;
import org.spile.engine.Engine;
import org.spile.model.FieldDef;
import org.spile.model.ModelFactory;
import org.spile.model.SourceDef;
import org.spile.model.TableDef;

/** Takes a source object's or a file's fields into a table. */
public final class ImportFields {
    private ImportFields() {}

    /** A file that belongs to no source. */
    public static SourceObject describeFile(Engine engine, Path file, Cancellation cancellation) {
        Path absolute = file.toAbsolutePath().normalize();
        SourceDef folder = ModelFactory.eINSTANCE.createSourceDef();
        folder.setName("import");
        folder.setUrl("file:" + Objects.requireNonNullElse(absolute.getParent(), absolute));
        try (SourceSession session = engine.openSource(folder, cancellation)) {
            return session.describe(String.valueOf(absolute.getFileName()));
        }
    }

    /**
     * Adds the fields that the table does not have yet, by origin or name. One of bytes arrives without its data
     * element, for the user to define or remove.
     *
     * @param meaningful whether to name them by their labels
     */
    public static List<FieldDef> into(Registry registry, TableDef table, SourceObject object, boolean meaningful) {
        Set<String> present = new HashSet<>();
        table.getFields().stream()
                .filter(field -> !Definitions.isRequest(field))
                .forEach(field -> present.add(Names.upper(FieldNames.original(field))));
        List<Column> columns = object.columns().stream()
                .filter(column -> !present.contains(Names.upper(column.name())))
                .toList();
        List<FieldDef> added = Tables.addFields(registry, table, columns);
        for (int i = 0; i < added.size(); i++) {
            FieldDef field = added.get(i);
            Column column = columns.get(i);
            field.setOrigin(column.name());
            if (!column.type().kind().isStorable()) {
                Definitions.setType(field, column.type());
                field.setDataElement("");
            }
            int reference = Column.names(columns).indexOf(column.reference());
            field.setReference(reference < 0 ? "" : added.get(reference).getName());
        }
        if (object.delta().equals(ActivationLog.DELTA)) {
            FieldList.addDeletionFlag(table);
        }
        if (meaningful) {
            Tables.nameByLabels(table, added, (field, name) -> {});
        }
        if (table.getDescription().isEmpty()) {
            table.setDescription(Definitions.oneLine(object.description()));
        }
        return added;
    }
}
