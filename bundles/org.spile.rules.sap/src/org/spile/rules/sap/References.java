package org.spile.rules.sap;

import java.util.stream.Stream;
import org.spile.api.data.Shape;
import org.spile.api.data.Type;
import org.spile.api.source.Catalog;
import org.spile.api.source.Input;
import org.spile.api.source.Query;
import org.spile.api.source.SourceObject;

/** What rules refer to in an SAP system. */
final class References {
    private References() {}

    /** For a code that the rule looks up, and so finds out if it is misspelt: that may go without quotes. */
    static Input code(String reference, SourceObject object, Catalog catalog) {
        boolean bare = object.find(reference).isEmpty() && reference.matches("[^'-]+|\\d{4}-\\d\\d-\\d\\d");
        return bare ? new Input.Constant(reference) : Input.reference(reference, object, catalog);
    }

    /** The client field and then these fields of one of SAP's customizing tables. */
    static Query customizing(Catalog catalog, String table, String... fields) {
        SourceObject object = catalog.describe(table);
        Stream<String> names = Stream.concat(Stream.of("MANDT"), Stream.of(fields));
        return Query.of(table, Input.fields(names.map(object::column).toList()));
    }

    static boolean isDate(Type type) {
        return type.shape() == Shape.DATE || type.shape() == Shape.TEXT;
    }
}
