package org.spile.sap.bw;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.spile.api.data.Column;
import org.spile.api.delta.Delta;
import org.spile.api.source.ActivationLog;
import org.spile.api.source.Condition;
import org.spile.api.source.LoadRequests;
import org.spile.api.source.Provider;
import org.spile.api.source.SourceObject;
import org.spile.jdbc.Derivation;
import org.spile.jdbc.Relation;
import org.spile.sap.SystemTables;

/**
 * A DSO, standard or advanced.
 *
 * @param log its change log, if it has one
 */
record Dso(Relation relation, Optional<Function<Consumer<Relation>, ActivationLog>> log, Optional<Requests> requests)
        implements InfoProvider {
    private static final String TSN = "REQTSN";

    static Dso standard(Metadata metadata, String name, SystemTables.Row header) {
        Relation active = metadata.facts(metadata.table('A', name, "00"));
        String text = metadata.texts("RSDODSOT", "ODSOBJECT", Condition.is("ODSOBJECT", name))
                .getOrDefault(name, "");
        Condition own = Condition.all(Condition.is("ODSOBJECT", name), Condition.is("OPERATION", "A"));
        if (header.text("ODSOTYPE").equals("W")) {
            return appending(
                    metadata,
                    describe(metadata, name, text, active, LoadRequests.DELTA),
                    active,
                    "REQUEST",
                    () -> loadsOf(metadata, name));
        }
        Optional<String> table = header.text("ODSOTYPE").isEmpty() ? changeLogOf(metadata, name) : Optional.empty();
        return activating(
                metadata,
                name,
                text,
                active,
                table,
                "REQUEST",
                () -> metadata.required("RSODSACTREQ", own, "ACTREQUEST", "STATUS", "TIMESTAMP").stream()
                        .map(row -> new ChangeLogTable.Step(
                                row.text("ACTREQUEST"),
                                row.text("TIMESTAMP"),
                                row.text("STATUS").equals("0"),
                                false))
                        .toList());
    }

    static Dso advanced(Metadata metadata, String name, SystemTables.Row header) {
        String text = metadata.texts("RSOADSOT", "ADSONM", Condition.is("ADSONM", name))
                .getOrDefault(name, "");
        Supplier<List<String>> inbound = () -> Metadata.column(
                requestsOf(metadata, name, "AQ").stream()
                        .filter(row -> row.text("REQUEST_STATUS").matches("GG|GR") && !isInProcess(row))
                        .toList(),
                "REQUEST_TSN");
        if (header.text("ACTIVATE_DATA").isEmpty()
                && header.text("DIRECT_UPDATE").isEmpty()) {
            Relation table = metadata.facts(metadata.table('A', name, "1"));
            return appending(metadata, describe(metadata, name, text, table, LoadRequests.DELTA), table, TSN, inbound);
        }
        Relation active = metadata.facts(metadata.table('A', name, "2"));
        if (!header.text("CUBEDELTAONLY").isEmpty()) {
            return likeACube(
                    metadata,
                    describe(metadata, name, text, active, Delta.FULL),
                    active,
                    metadata.facts(metadata.table('A', name, "1")),
                    inbound.get());
        }
        boolean logs = header.text("DIRECT_UPDATE").isEmpty()
                && !header.values().getOrDefault("WRITE_CHANGELOG", "X").isEmpty();
        return activating(
                metadata,
                name,
                text,
                active,
                metadata.findTable('A', name, "3").filter(any -> logs),
                TSN,
                () -> requestsOf(metadata, name, "AT").stream()
                        .filter(row -> !row.text("REQUEST_STATUS").equals("D")
                                && !row.text("LAST_OPERATION_TYPE").equals("D"))
                        .map(row -> new ChangeLogTable.Step(
                                row.text("REQUEST_TSN"),
                                row.text("REQUEST_TSN"),
                                row.text("REQUEST_STATUS").equals("GG") && !isInProcess(row),
                                row.text("RECORDS").matches("0+")))
                        .toList());
    }

    @Override
    public Optional<ActivationLog> activationLog(Consumer<Relation> registry) {
        return log.map(opener -> opener.apply(registry));
    }

    private static Dso activating(
            Metadata metadata,
            String name,
            String text,
            Relation active,
            Optional<String> logTable,
            String requestField,
            Supplier<List<ChangeLogTable.Step>> steps) {
        SourceObject object =
                describe(metadata, name, text, active, logTable.isPresent() ? ActivationLog.DELTA : Delta.FULL);
        return new Dso(
                active.describedAs(object),
                logTable.map(table -> registry -> new ChangeLogTable(
                        metadata,
                        object,
                        metadata.keys(table, requestField, "DATAPAKID", "RECORD"),
                        requestField,
                        steps,
                        registry)),
                Optional.empty());
    }

    private static Dso appending(
            Metadata metadata,
            SourceObject object,
            Relation table,
            String requestField,
            Supplier<List<String>> finished) {
        var rows = new Derivation(metadata.database(), metadata.having(table, List.of(requestField)))
                .keep(object.columns());
        rows.add(Column.of(Requests.FIELD, table.object().column(requestField).type()), rows.base(), requestField);
        Relation all = rows.build(object.name() + Requests.SUFFIX);
        var requests = new Requests(
                metadata,
                all,
                all,
                () -> new Requests.Admin(new Condition.In(Requests.FIELD, finished.get()), 0, 0, Set.of()));
        return new Dso(requests.finishedRows(object, Condition.NEVER), Optional.empty(), Optional.of(requests));
    }

    /** Its data is what has been activated and what still waits for that, so a key may have several rows. */
    private static Dso likeACube(
            Metadata metadata, SourceObject keyed, Relation active, Relation inbound, List<String> finished) {
        List<Column> columns = keyed.columns().stream()
                .filter(column -> inbound.object().find(column.name()).isPresent())
                .map(column -> new Column(
                        column.name(),
                        column.type(),
                        false,
                        column.description(),
                        column.dataElement(),
                        column.reference(),
                        column.conversion()))
                .toList();
        Relation both = Derivation.union(
                metadata.database(),
                List.of(
                        new Derivation(metadata.database(), active)
                                .keep(columns)
                                .build(keyed.name()),
                        new Derivation(metadata.database(), metadata.having(inbound, List.of(TSN)))
                                .keep(columns)
                                .where(new Condition.In(TSN, finished))
                                .build(keyed.name())));
        return new Dso(
                both.describedAs(
                        new SourceObject(keyed.name(), keyed.description(), columns, "", List.of(), Delta.FULL)),
                Optional.empty(),
                Optional.empty());
    }

    private static SourceObject describe(Metadata metadata, String name, String text, Relation table, String delta) {
        return new SourceObject(
                Provider.DSO.prefix() + name,
                text,
                KeyFigures.withFixedCurrencies(metadata, table.object().columns()),
                "",
                table.object().warnings(),
                delta);
    }

    /** By its whole name, since a pattern would match other DSOs' logs too. */
    private static Optional<String> changeLogOf(Metadata metadata, String name) {
        List<String> names = metadata.required("RSBASIDOC", Condition.ALWAYS, "SLOGSYS", "RLOGSYS", "TSPREFIX").stream()
                .filter(row -> row.text("SLOGSYS").equals(row.text("RLOGSYS")))
                .map(row -> "8" + name + "_" + row.text("TSPREFIX"))
                .toList();
        List<String> tables = Metadata.column(
                metadata.required(
                        "RSTSODS",
                        Condition.all(
                                new Condition.In("ODSNAME", names),
                                Condition.is("USERAPP", "CHANGELOG"),
                                Condition.is("VERSION", "000")),
                        "ODSNAME_TECH"),
                "ODSNAME_TECH");
        if (tables.size() > 1) {
            throw metadata.unexpected(
                    "RSTSODS names several change logs of " + name + ": " + String.join(", ", tables) + ".");
        }
        return tables.stream().findFirst();
    }

    private static List<String> loadsOf(Metadata metadata, String name) {
        return Metadata.column(
                metadata.required(
                        "RSODSACTREQ",
                        Condition.all(
                                Condition.is("ODSOBJECT", name),
                                Condition.is("OPERATION", "A"),
                                Condition.is("STATUS", "0")),
                        "REQUEST"),
                "REQUEST");
    }

    private static List<SystemTables.Row> requestsOf(Metadata metadata, String name, String storage) {
        return metadata.required(
                "RSPMREQUEST",
                Condition.all(Condition.is("DATATARGET", name), Condition.is("STORAGE", storage)),
                "REQUEST_TSN",
                "REQUEST_STATUS",
                "REQUEST_IS_IN_PROCESS",
                "LAST_OPERATION_TYPE?",
                "RECORDS?");
    }

    private static boolean isInProcess(SystemTables.Row request) {
        return request.text("REQUEST_IS_IN_PROCESS").matches("[^N]");
    }
}
