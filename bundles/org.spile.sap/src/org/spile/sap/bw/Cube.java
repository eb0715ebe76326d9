package org.spile.sap.bw;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.spile.api.SpileException;
import org.spile.api.data.BatchReader;
import org.spile.api.data.CachedLookup;
import org.spile.api.data.Column;
import org.spile.api.data.Kind;
import org.spile.api.data.Type;
import org.spile.api.source.Condition;
import org.spile.api.source.Input;
import org.spile.api.source.LoadRequests;
import org.spile.api.source.Provider;
import org.spile.api.source.Query;
import org.spile.api.source.SourceObject;
import org.spile.api.source.Split;
import org.spile.jdbc.Derivation;
import org.spile.jdbc.Relation;
import org.spile.jdbc.SqlSession;
import org.spile.sap.SystemTables;

/** An InfoCube, classic or flat: its facts, with a field for each InfoObject. */
final class Cube implements InfoProvider {
    private static final String GOOD = "@08@";
    private static final String REQUEST_SID = "SID_0REQUID";
    private static final Column REQUEST = Column.of(Requests.FIELD, Type.of(Kind.INT8));

    private record Dimension(String name, String table, boolean lineItem, List<String> characteristics) {}

    private final Metadata metadata;
    private final String name;
    private final boolean flat;
    private final Dimension packages;
    private final List<Dimension> dimensions = new ArrayList<>();
    private final Map<String, SidTable> values = new LinkedHashMap<>();
    private final List<Metadata.InfoObject> figures;
    private final KeyFigures keyFigures;
    private final List<Relation> facts;
    private final Requests requests;

    Cube(Metadata metadata, String name, SystemTables.Row header) {
        this.metadata = metadata;
        this.name = name;
        if (!header.text("CUBETYPE").equals("B")) {
            throw SpileException.invalid(
                    name
                            + " is a MultiProvider, a virtual cube or an aggregate, and has no facts of its own. Read the providers below it, or a BEx query.");
        }
        flat = header.text("CUBESUBTYPE").equals("F");
        Condition own = Condition.is("INFOCUBE", name);
        packages = readDimensions(own);
        List<String> listed =
                Metadata.column(byPosition(metadata.required("RSDCUBEIOBJ", own, "IOBJNM", "POSIT?")), "IOBJNM");
        Map<String, Metadata.InfoObject> known = metadata.infoObjects(new Condition.In("IOBJNM", listed));
        figures = listed.stream()
                .filter(known::containsKey)
                .map(each -> Objects.requireNonNull(known.get(each)))
                .filter(each -> each.kind().equals("KYF"))
                .toList();
        if (figures.isEmpty()) {
            throw metadata.unexpected("RSDCUBEIOBJ and RSDIOBJ list no key figure of " + name + ".");
        }
        keyFigures = new KeyFigures(
                metadata, figures.stream().map(Metadata.InfoObject::name).toList());
        keyFigures.requireCumulative(name);
        readValues();
        dimensions.stream().filter(this::hasTable).forEach(this::resolve);
        facts = Stream.concat(
                        Stream.of(metadata.table('F', name, "")),
                        flat ? Stream.empty() : Stream.of(metadata.table('E', name, "")))
                .map(metadata::facts)
                .toList();
        requests = new Requests(metadata, allRows(Set.of()), packagesWithRows(facts.get(0)), this::admin);
    }

    @Override
    public Relation relation() {
        List<Column> columns = requests.all().object().columns();
        return requests.finishedRows(
                new SourceObject(
                        Provider.CUBE.prefix() + name,
                        metadata.texts("RSDCUBET", "INFOCUBE", Condition.is("INFOCUBE", name))
                                .getOrDefault(name, ""),
                        columns.subList(1, columns.size()),
                        "",
                        List.of(),
                        LoadRequests.DELTA),
                Condition.is(Requests.FIELD, Requests.COMPRESSED));
    }

    @Override
    public Optional<Requests> requests() {
        return Optional.of(requests);
    }

    /**
     * Looks SIDs up in memory, unless the database needs their values. The tables are read anew for each query: its
     * requests are finished by then, and BW draws a SID before it stores a fact.
     */
    @Override
    public Optional<BatchReader> readRequests(Query query, Split split) {
        if (query.limit() > 0
                || !query.order().isEmpty()
                || !query.columns().stream().allMatch(Input.Field.class::isInstance)) {
            return Optional.empty();
        }
        Set<String> asSids = new HashSet<>();
        Map<Integer, CachedLookup> tables = new HashMap<>();
        values.forEach((each, table) -> {
            int column = query.columns().indexOf(new Input.Field(each));
            if (column >= 0 && !query.where().dependsOn(each)) {
                table.read(metadata.database()).ifPresent(lookup -> {
                    asSids.add(each);
                    tables.put(column, lookup);
                });
            }
        });
        return Optional.of(new SidReader(
                SqlSession.over(metadata.database(), allRows(asSids)).read(query, split), tables));
    }

    /** @param asSids the characteristics whose SID tables are not to be joined */
    private Relation allRows(Set<String> asSids) {
        return Derivation.union(
                metadata.database(),
                facts.stream().map(table -> star(table, asSids)).toList());
    }

    /** Gives the package dimension. A navigation attribute, CHAR__ATTR, has no column. */
    private Dimension readDimensions(Condition own) {
        List<SystemTables.Row> members =
                byPosition(metadata.required("RSDDIMEIOBJ", own, "DIMENSION", "IOBJNM", "POSIT"));
        Optional<Dimension> ofPackages = Optional.empty();
        for (SystemTables.Row row :
                byPosition(metadata.required("RSDDIME", own, "DIMENSION", "IOBJTP", "LINITFL", "TABLNM", "POSIT"))) {
            var dimension = new Dimension(
                    row.text("DIMENSION"),
                    row.text("TABLNM"),
                    row.text("LINITFL").equals("X"),
                    members.stream()
                            .filter(member -> member.text("DIMENSION").equals(row.text("DIMENSION")))
                            .map(member -> member.text("IOBJNM"))
                            .filter(member -> !member.contains("__"))
                            .toList());
            if (row.text("IOBJTP").equals("DPA")) {
                ofPackages = Optional.of(dimension);
            } else if (!dimension.characteristics().isEmpty()) {
                dimensions.add(dimension);
            }
        }
        return ofPackages.orElseThrow(() -> metadata.unexpected("RSDDIME lists no package dimension of " + name + "."));
    }

    /** One that refers to another uses that one's SID table. */
    private void readValues() {
        List<String> characteristics = dimensions.stream()
                .flatMap(dimension -> dimension.characteristics().stream())
                .toList();
        Map<String, String> bases = new HashMap<>();
        for (List<String> kind :
                List.of(List.of("RSDCHA", "CHANM"), List.of("RSDUNI", "UNINM"), List.of("RSDTIM", "TIMNM"))) {
            metadata
                    .optional(kind.get(0), new Condition.In(kind.get(1), characteristics), kind.get(1), "CHABASNM")
                    .stream()
                    .filter(row -> !row.text("CHABASNM").isEmpty())
                    .forEach(row -> bases.put(row.text(kind.get(1)), row.text("CHABASNM")));
        }
        Map<String, Metadata.InfoObject> known = metadata.infoObjects(new Condition.In(
                "IOBJNM",
                Stream.concat(characteristics.stream(), bases.values().stream()).toList()));
        UnaryOperator<String> fieldOf = each -> Optional.ofNullable(known.get(each))
                .orElseThrow(() -> metadata.unexpected("RSDIOBJ has no active InfoObject " + each + "."))
                .field();
        for (String each : characteristics) {
            String base = bases.getOrDefault(each, each);
            String table = metadata.table('S', base, "");
            String field = fieldOf.apply(base);
            Relation sids = metadata.keys(table, "SID", field);
            Column stored = sids.object().column(field);
            values.put(
                    each,
                    new SidTable(
                            new Column(
                                    each,
                                    stored.type(),
                                    false,
                                    Optional.ofNullable(known.get(each))
                                            .map(Metadata.InfoObject::description)
                                            .orElse(""),
                                    stored.dataElement(),
                                    table + Column.BY_SID,
                                    stored.conversion()),
                            sids,
                            "SID",
                            field));
        }
    }

    private Relation packagesWithRows(Relation facts) {
        var rows = new Derivation(metadata.database(), metadata.keys(packages.table()));
        rows.add(REQUEST, rows.base(), REQUEST_SID);
        return rows.referredToBy(facts, "KEY_" + packages.name(), "DIMID").build(name);
    }

    /** Compression deletes a request's package rows before its facts, which then belong to no request. */
    private Derivation withRequest(Relation facts) {
        String key = "KEY_" + packages.name();
        var rows = new Derivation(metadata.database(), metadata.having(facts, List.of(key)));
        rows.addJoined(
                REQUEST,
                rows.join(metadata.keys(packages.table(), "DIMID", REQUEST_SID), "DIMID", rows.base(), key),
                REQUEST_SID,
                rows.base(),
                key);
        return rows;
    }

    private Relation star(Relation facts, Set<String> asSids) {
        Derivation star = withRequest(facts);
        for (Dimension dimension : dimensions) {
            Map<String, Derivation.Part> joined = new HashMap<>();
            for (String each : dimension.characteristics()) {
                String key = flat ? "SID_" + each : "KEY_" + dimension.name();
                if (asSids.contains(each)) {
                    star.add(Objects.requireNonNull(values.get(each)).asSid(), star.base(), key);
                } else {
                    addValue(star, each, key, joined);
                }
            }
        }
        for (Metadata.InfoObject figure : figures) {
            Column stored =
                    metadata.having(facts, List.of(figure.field())).object().column(figure.field());
            star.add(
                    new Column(
                            figure.name(),
                            stored.type(),
                            false,
                            figure.description(),
                            stored.dataElement(),
                            keyFigures
                                    .reference(
                                            figure.name(),
                                            unit -> Optional.of(unit).filter(values::containsKey))
                                    .orElse("")),
                    star.base(),
                    figure.field());
        }
        return star.build(Provider.CUBE.prefix() + name + Requests.SUFFIX);
    }

    private boolean hasTable(Dimension dimension) {
        return !flat && !dimension.lineItem();
    }

    /** A dimension's values are joined once for each of its rows, and not for each fact. */
    private void resolve(Dimension dimension) {
        var rows = new Derivation(metadata.database(), metadata.keys(dimension.table(), "DIMID"));
        rows.keep(List.of(rows.base().relation().object().column("DIMID")));
        dimension.characteristics().forEach(each -> addValue(rows, each, "SID_" + each, new HashMap<>()));
        Relation resolved = rows.build(dimension.name());
        dimension
                .characteristics()
                .forEach(each ->
                        values.put(each, new SidTable(resolved.object().column(each), resolved, "DIMID", each)));
    }

    /** @param joined by key field, the tables that are joined already */
    private void addValue(Derivation rows, String characteristic, String key, Map<String, Derivation.Part> joined) {
        SidTable found = Objects.requireNonNull(values.get(characteristic));
        metadata.having(rows.base().relation(), List.of(key));
        Derivation.Part part =
                joined.computeIfAbsent(key, any -> rows.join(found.table(), found.key(), rows.base(), key));
        rows.addJoined(found.column(), part, found.field(), rows.base(), key);
    }

    private Requests.Admin admin() {
        SystemTables.Row marks =
                metadata.required("RSMDATASTATE", Condition.is("INFOCUBE", name), "QUALOK", "COMPR").stream()
                        .findFirst()
                        .orElseThrow(() -> metadata.unexpected(
                                "RSMDATASTATE does not say which requests of " + name + " are finished."));
        List<SystemTables.Row> listed =
                metadata.optional("RSSTATMANPART", Condition.is("DTA", name), "STATUS", "PARTNR?").stream()
                        .filter(row -> row.number("PARTNR") > 0)
                        .toList();
        Function<String, Condition> upTo = mark ->
                new Condition.Compare(Requests.FIELD, Condition.Operator.LE, String.valueOf(marks.number(mark)));
        Condition bad = new Condition.In(
                Requests.FIELD,
                listed.stream()
                        .filter(row -> !row.text("STATUS").equals(GOOD))
                        .map(row -> String.valueOf(row.number("PARTNR")))
                        .toList());
        return new Requests.Admin(
                Condition.all(upTo.apply("QUALOK"), upTo.apply("COMPR").negate(), bad.negate()),
                marks.number("QUALOK"),
                marks.number("COMPR"),
                listed.stream().map(row -> (long) row.number("PARTNR")).collect(Collectors.toSet()));
    }

    private static List<SystemTables.Row> byPosition(List<SystemTables.Row> rows) {
        return rows.stream()
                .sorted(Comparator.comparingInt(row -> row.number("POSIT")))
                .toList();
    }
}
