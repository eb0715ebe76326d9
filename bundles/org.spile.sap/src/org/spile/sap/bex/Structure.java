package org.spile.sap.bex;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.spile.api.Names;
import org.spile.api.SpileException;
import org.spile.api.data.Column;
import org.spile.api.data.Type;
import org.spile.api.delta.Delta;
import org.spile.api.source.Provider;
import org.spile.api.source.SourceObject;

/**
 * The elements of a query or view, as fields. Each characteristic and each column of figures has two: a key and its
 * text, or a value and its unit. The variables follow, and hold what the variant has given them.
 *
 * @param request what names it to the web service
 * @param rows the characteristics, and any structure, in the rows
 * @param figures identified by their members' UIDs, joined by blanks
 */
record Structure(
        String name,
        String description,
        Map<String, String> request,
        List<Element> rows,
        List<Element> figures,
        List<Element> variables) {
    /** The identity of a structure in the rows, and of the one column of a query without any in the columns. */
    static final String MEMBERS = "";

    private static final Type FIGURE = Type.decimal(38, 20);

    record Element(String id, String name, String description) {}

    SourceObject object() {
        List<Column> columns = new ArrayList<>();
        for (Element row : rows) {
            add(columns, row.name(), Type.STRING, row.description());
            add(columns, row.name() + "_TEXT", Type.STRING, row.description() + " (text)");
        }
        for (Element figure : figures) {
            add(columns, figure.name(), FIGURE, figure.description());
            add(columns, figure.name() + "_UNIT", Type.text(5), figure.description() + " (unit)");
        }
        variables.forEach(variable -> add(columns, variable.name(), Type.STRING, variable.description()));
        return new SourceObject(Provider.QUERY.prefix() + name, description, columns, "", List.of(), Delta.FULL);
    }

    /** Throws, naming the first kind of obstacle that there is. */
    static void requireFlat(
            String name, List<String> inColumns, List<String> withHierarchy, List<String> structuresInRows) {
        if (!inColumns.isEmpty()) {
            throw refusal(name, "characteristics in the columns (", inColumns);
        } else if (!withHierarchy.isEmpty()) {
            throw refusal(name, "an active hierarchy (on ", withHierarchy);
        } else if (structuresInRows.size() > 1) {
            throw refusal(name, "several structures in the rows (", structuresInRows);
        }
    }

    private static SpileException refusal(String name, String obstacle, List<String> offenders) {
        return SpileException.invalid(
                name + " has " + obstacle + String.join(", ", offenders)
                        + "), which a flat table cannot hold. Adjust the query in BEx Analyzer, save that as a view, and read the view.");
    }

    static String nameFor(String caption) {
        return StringUtils.defaultIfEmpty(
                StringUtils.strip(Names.upper(StringUtils.stripAccents(caption)).replaceAll("\\W+", "_"), "_"),
                "VALUE");
    }

    private static void add(List<Column> columns, String name, Type type, String description) {
        List<String> taken = Column.names(columns);
        String free = Stream.concat(
                        Stream.of(name),
                        Stream.iterate(2, number -> number + 1)
                                .limit(taken.size() + 1L)
                                .map(number -> name + "_" + number))
                .filter(each -> !taken.contains(each))
                .findFirst()
                .orElseThrow();
        columns.add(new Column(free, type, false, description.strip(), "", ""));
    }
}
