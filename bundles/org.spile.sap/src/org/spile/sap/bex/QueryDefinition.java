package org.spile.sap.bex;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.spile.api.source.Condition;
import org.spile.sap.SystemTables;
import org.spile.sap.bw.Metadata;

/** Reads a query's structure from the RSZ tables. */
final class QueryDefinition {
    /** An element below another. */
    private record Child(String uid, String place, String kind, String mapName) {}

    private final Metadata metadata;
    private final String name;

    private QueryDefinition(Metadata metadata, String name) {
        this.metadata = metadata;
        this.name = name;
    }

    /** Empty if the name is not a query's. */
    static Optional<Structure> read(Metadata metadata, String name) {
        return metadata.optional("RSRREPDIR", Condition.is("COMPID", name), "COMPUID", "INFOCUBE", "COMPTYPE?").stream()
                .filter(row -> !row.text("COMPTYPE").equals("QVW"))
                .findFirst()
                .map(row -> new QueryDefinition(metadata, name).structure(row.text("COMPUID"), row.text("INFOCUBE")));
    }

    private Structure structure(String root, String provider) {
        List<Child> top = children(root);
        // The filter lists the structures again, and only older queries place elements at the top.
        List<Child> placed = Stream.concat(
                        top.stream(),
                        top.stream()
                                .filter(child -> child.kind().equals("SHT"))
                                .flatMap(sheet -> children(sheet.uid()).stream()))
                .distinct()
                .toList();
        List<Child> rows =
                placed.stream().filter(child -> child.place().equals("ROW")).toList();
        List<Child> columns =
                placed.stream().filter(child -> child.place().equals("COL")).toList();
        requireFlat(rows, columns);
        List<Structure.Element> figures = columns.stream()
                .map(this::members)
                .reduce((outer, inner) -> outer.stream()
                        .flatMap(one -> inner.stream()
                                .map(other -> new Structure.Element(
                                        one.id() + " " + other.id(),
                                        one.name() + "_" + other.name(),
                                        one.description() + ", " + other.description())))
                        .toList())
                .orElse(List.of(new Structure.Element(Structure.MEMBERS, "VALUE", "Value")));
        return new Structure(
                name,
                text(root),
                Map.of("Infoprovider", provider, "Query", name),
                rows.stream().map(this::inRows).toList(),
                figures,
                top.stream()
                        .filter(child -> child.kind().equals("VAR"))
                        .map(this::variable)
                        .distinct()
                        .toList());
    }

    private void requireFlat(List<Child> rows, List<Child> columns) {
        if (rows.isEmpty() && columns.isEmpty()) {
            throw metadata.unexpected("RSZELTXREF places nothing in the rows or columns of " + name + ".");
        }
        List<String> inColumns = columns.stream()
                .filter(child -> !isStructure(child))
                .map(this::characteristic)
                .toList();
        List<String> withHierarchy = rows.stream()
                .filter(child ->
                        !isStructure(child) && property(child, "HRY_ACTIVE").equals("X"))
                .map(this::characteristic)
                .toList();
        List<String> structures = rows.stream()
                .filter(QueryDefinition::isStructure)
                .map(child -> StringUtils.firstNonEmpty(text(child.uid()), child.mapName(), child.uid()))
                .toList();
        Structure.requireFlat(name, inColumns, withHierarchy, structures);
    }

    private Structure.Element inRows(Child child) {
        if (isStructure(child)) {
            return new Structure.Element(Structure.MEMBERS, "MEMBER", text(child.uid()));
        }
        String characteristic = characteristic(child);
        return new Structure.Element(
                characteristic,
                characteristic,
                StringUtils.defaultIfEmpty(
                        text(child.uid()),
                        metadata.texts("RSDIOBJT", "IOBJNM", Condition.is("IOBJNM", characteristic))
                                .getOrDefault(characteristic, "")));
    }

    private List<Structure.Element> members(Child structure) {
        return children(structure.uid()).stream()
                .filter(member -> member.kind().matches("SEL|FML|CKF")
                        && !property(member, "HIDDEN").matches("[XY]"))
                .map(member -> {
                    String text = text(member.uid());
                    String keyFigure = metadata
                            .optional(
                                    "RSZRANGE",
                                    Condition.all(
                                            Condition.is("ELTUID", member.uid()), Condition.is("IOBJNM", "1KYFNM")),
                                    "LOW",
                                    "LOWFLAG?")
                            .stream()
                            .filter(row -> row.text("LOWFLAG").matches("1?"))
                            .map(row -> row.text("LOW"))
                            .findFirst()
                            .orElse("");
                    return new Structure.Element(
                            member.uid(),
                            StringUtils.firstNonEmpty(member.mapName(), keyFigure, Structure.nameFor(text)),
                            text);
                })
                .toList();
    }

    private Structure.Element variable(Child child) {
        String technical = child.mapName().isEmpty()
                ? metadata.required("RSZGLOBV", Condition.is("VARUNIID", child.uid()), "VNAM").stream()
                        .map(row -> row.text("VNAM"))
                        .findFirst()
                        .orElseThrow(() -> metadata.unexpected("RSZGLOBV has no variable " + child.uid() + "."))
                : child.mapName();
        return new Structure.Element(technical, technical, text(child.uid()));
    }

    private String characteristic(Child child) {
        return metadata.required("RSZSELECT", Condition.is("ELTUID", child.uid()), "IOBJNM").stream()
                .map(row -> row.text("IOBJNM"))
                .findFirst()
                .orElseThrow(() -> metadata.unexpected(
                        "RSZSELECT names no InfoObject for element " + child.uid() + " of " + name + "."));
    }

    private List<Child> children(String parent) {
        List<SystemTables.Row> links =
                metadata.required("RSZELTXREF", Condition.is("SELTUID", parent), "TELTUID", "LAYTP", "POSN");
        List<SystemTables.Row> elements = metadata.required(
                "RSZELTDIR",
                new Condition.In("ELTUID", Metadata.column(links, "TELTUID")),
                "ELTUID",
                "DEFTP",
                "MAPNAME?");
        return links.stream()
                .filter(link -> !link.text("LAYTP").equals("NIL"))
                .sorted(Comparator.comparingInt(link -> link.number("POSN")))
                .flatMap(link -> elements.stream()
                        .filter(element -> element.text("ELTUID").equals(link.text("TELTUID")))
                        .map(element -> new Child(
                                link.text("TELTUID"),
                                link.text("LAYTP"),
                                element.text("DEFTP"),
                                element.text("MAPNAME"))))
                .toList();
    }

    private String property(Child child, String column) {
        return metadata.optional("RSZELTPROP", Condition.is("ELTUID", child.uid()), column).stream()
                .map(row -> row.text(column))
                .findFirst()
                .orElse("");
    }

    private String text(String uid) {
        return metadata.texts("RSZELTTXT", "ELTUID", Condition.is("ELTUID", uid))
                .getOrDefault(uid, "");
    }

    private static boolean isStructure(Child child) {
        return child.kind().equals("STR");
    }
}
