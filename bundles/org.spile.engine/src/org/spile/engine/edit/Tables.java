package org.spile.engine.edit;

import java.util.ArrayList;
import java.util.List;
import org.spile.api.Registry;
import org.spile.api.data.Column;
import org.spile.api.data.Kind;
import org.spile.api.data.Type;
import org.spile.api.storage.TableSpec;
import org.spile.engine.Definitions;
import org.spile.model.FieldDef;
import org.spile.model.ModelFactory;
import org.spile.model.TableDef;

/** Builds tables' definitions. */
public final class Tables {
    public static final Type REQUEST_TYPE = Type.of(Kind.NUMC, 10, 0);

    private Tables() {}

    /** With the one field that every table has. */
    public static TableDef create(String name, String storage) {
        TableDef table = ModelFactory.eINSTANCE.createTableDef();
        table.setName(name);
        table.setStorage(storage);
        FieldDef request = Definitions.field(new Column(
                TableSpec.REQUEST, REQUEST_TYPE, false, "Number of the request that delivered the row", "", ""));
        request.setPartition(true);
        table.getFields().add(request);
        return table;
    }

    /** Adds a field for each column, of a type that holds what its default rule gives. */
    public static List<FieldDef> addFields(Registry registry, TableDef table, List<Column> columns) {
        List<String> names = FieldNames.assign(Column.names(columns), Definitions.names(table.getFields()));
        List<FieldDef> added = new ArrayList<>();
        for (Column column : columns) {
            FieldDef field = Definitions.field(column);
            field.setName(names.get(added.size()));
            field.setReference("");
            Definitions.setType(
                    field,
                    Mappings.resultType(registry, column, Mappings.create(registry, column, field.getName()))
                            .inTarget(column.key()));
            added.add(field);
        }
        append(table, added);
        return added;
    }

    /** At the end, but before a GLREQUEST that is last and not in the files. */
    public static void append(TableDef table, List<FieldDef> added) {
        List<FieldDef> fields = table.getFields();
        int last = fields.size() - 1;
        boolean beforeRequest = last >= 0
                && Definitions.isRequest(fields.get(last))
                && fields.get(last).isPartition();
        fields.addAll(beforeRequest ? last : fields.size(), added);
    }
}
