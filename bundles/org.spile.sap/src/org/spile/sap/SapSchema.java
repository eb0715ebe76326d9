package org.spile.sap;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.spile.api.Names;
import org.spile.api.SpileException;
import org.spile.api.data.Column;
import org.spile.api.data.Kind;
import org.spile.api.data.Shape;
import org.spile.api.data.Type;
import org.spile.api.source.Catalog;
import org.spile.api.source.Condition;
import org.spile.api.source.Provider;
import org.spile.api.source.SourceObject;
import org.spile.jdbc.Database;
import org.spile.jdbc.JdbcOptions;
import org.spile.jdbc.PlainSchema;
import org.spile.jdbc.Relation;
import org.spile.jdbc.Schema;
import org.spile.sap.bw.Metadata;
import org.spile.sap.bw.Warehouse;

/** The tables of one client of an SAP system: the dictionary's description, laid over the database's tables. */
final class SapSchema implements Schema {
    private static final String CLIENTS = "T000";

    private final PlainSchema plain;
    private final Dictionary dictionary;
    private final String label;
    private final String client;

    private final Metadata metadata;
    private final Warehouse warehouse;
    private final Map<String, String> resolved = new HashMap<>();

    SapSchema(Database database, PlainSchema plain, Consumer<String> step) {
        this.plain = plain;
        label = database.endpoint().label();
        client = database.endpoint().options().text(JdbcOptions.CLIENT);
        var tables = new SystemTables(database, plain);
        dictionary = new Dictionary(tables, database.endpoint().options().text(JdbcOptions.LANGUAGE));

        metadata = new Metadata(database, tables, plain, this::table, dictionary.languages());
        warehouse = new Warehouse(metadata);
        step.accept("Find SAP's dictionary");
        for (String required : List.of("DD03L", "DD02L")) {
            if (!tables.has(required)) {
                throw SpileException.invalid("There is no dictionary table " + required + " in " + label
                        + ". Name SAP's schema with --schema, or remove the client to read plain tables.");
            }
        }
        step.accept("Find the client");
        List<String> clients = tables.read(CLIENTS, Condition.ALWAYS, "MANDT").stream()
                .map(row -> row.text("MANDT"))
                .sorted()
                .toList();
        if (!client.equals(JdbcOptions.ALL_CLIENTS) && !clients.isEmpty() && !clients.contains(client)) {
            throw SpileException.invalid("There is no client " + client + " in " + label + ". Choose one of: "
                    + String.join(", ", clients) + ".");
        }
    }

    Dictionary dictionary() {
        return dictionary;
    }

    Metadata metadata() {
        return metadata;
    }

    Warehouse warehouse() {
        return warehouse;
    }

    String label() {
        return label;
    }

    Optional<String> client() {
        return Optional.of(client).filter(one -> !one.equals(JdbcOptions.ALL_CLIENTS));
    }

    /** Gives a BW object's name its prefix. A table or view wins a tie. What has a blank is one of Spile's own relations. */
    String resolve(String typed) {
        return resolved.computeIfAbsent(
                typed,
                name -> name.contains(" ")
                                || Provider.of(name).isEmpty()
                                        && dictionary.table(Names.upper(name)).isPresent()
                        ? name
                        : warehouse.find(name).orElse(name));
    }

    @Override
    public String identity() {
        return plain.identity() + " client " + client;
    }

    @Override
    public List<Catalog.Entry> search(String pattern, int limit) {
        List<Catalog.Entry> tables =
                Provider.of(pattern).isPresent() ? List.of() : dictionary.search(pattern.strip(), limit);
        return Stream.concat(
                        warehouse.search(pattern.strip(), pattern.isBlank() ? limit / 2 : limit).stream(),
                        tables.stream())
                .limit(limit)
                .toList();
    }

    @Override
    public Relation relation(String name) {
        if (Provider.isQuery(name)) {
            throw SpileException.invalid(name + " is not read by SQL, so its values cannot be listed or counted.");
        }
        return Provider.of(name).isPresent() ? warehouse.relation(name) : table(name);
    }

    private Relation table(String typedName) {
        String name = Names.upper(typedName);
        Dictionary.Table table = dictionary.table(name).orElseThrow(() -> unknown(name));
        requireInDatabase(table);
        Relation stored = plain.relation(name);
        List<Column> described = dictionary.fields(name);
        List<Relation.Field> fields = new ArrayList<>();
        List<String> missing = new ArrayList<>();
        for (Column column : described) {
            stored.object()
                    .find(column.name())
                    .or(() -> stored.object().find(column.name().replace('/', '_')))
                    .map(found -> stored.field(found.name()))
                    .ifPresentOrElse(
                            field -> fields.add(field.describedAs(asStored(column, field.stored()))),
                            () -> missing.add(column.name()));
        }
        if (fields.isEmpty()
                || described.stream().anyMatch(column -> column.key() && missing.contains(column.name()))) {
            throw SpileException.invalid(
                    "The dictionary (DD03L) and the database of " + label + " disagree about the fields of " + name
                            + (missing.isEmpty() ? "" : ": the database lacks " + String.join(", ", missing))
                            + ". Have the table checked in SE14.");
        }
        List<String> warnings = missing.isEmpty()
                ? List.of()
                : List.of("The dictionary lists fields of " + name + " that the database lacks, so they are left out: "
                        + String.join(", ", missing) + ".");
        String replacement = table.replacement().isEmpty() ? "" : dictionary.sqlViewOf(table.replacement());
        var object = new SourceObject(
                name,
                dictionary.description(name),
                fields.stream().map(Relation.Field::column).toList(),
                replacement,
                warnings);
        Column first = described.get(0);
        boolean perClient = first.type().kind() == Kind.CLNT && (first.key() || stored.view()) && !name.equals(CLIENTS);
        return new Relation(
                object,
                stored.schema(),
                stored.sqlName(),
                stored.view(),
                fields,
                perClient ? first.name() : "",
                perClient && !client.equals(JdbcOptions.ALL_CLIENTS) ? client : "");
    }

    /** A copy of an SAP system may hold a DATS as a real date, or a RAW as text. */
    private static Column asStored(Column column, Type stored) {
        Shape shape = column.type().shape();
        boolean storedWins = shape == Shape.BINARY != (stored.shape() == Shape.BINARY)
                || column.type().kind() == Kind.DATS
                        && (stored.shape() == Shape.DATE || stored.shape() == Shape.TIMESTAMP);
        return storedWins ? column.as(stored) : column;
    }

    private static void requireInDatabase(Dictionary.Table table) {
        String name = table.name();
        switch (table.tableClass()) {
            case "POOL", "CLUSTER" ->
                throw SpileException.invalid(
                        name + " is a " + Names.lower(table.tableClass()) + " table: its rows are packed into "
                                + (table.container().isEmpty() ? "another table" : table.container())
                                + " in a form that only ABAP can read. "
                                + "Read a transparent table with the same data (for BSEG: BSIS, BSAS, BSID, BSAD, BSIK, BSAK), have ABAP copy it "
                                + "to a transparent table, or read a system on HANA, where most such tables are transparent.");
            case "INTTAB", "APPEND" ->
                throw SpileException.invalid(name + " is a structure and holds no rows. Choose a table or view.");
            default -> {
                if (table.viewClass().matches("[PCH]")) {
                    throw SpileException.invalid(
                            name
                                    + " is a projection, maintenance or help view, which exists only in ABAP. Read its base table.");
                }
            }
        }
    }

    private SpileException unknown(String name) {
        if (plain.has(name)) {
            return SpileException.invalid(name + " is in the database of " + label
                    + " but not in SAP's dictionary, so its client and amounts "
                    + "cannot be interpreted. To copy it as it is, use a source with --client none.");
        }
        List<String> similar = dictionary.search(name.substring(0, Math.min(2, name.length())), 2000).stream()
                .map(Catalog.Entry::name)
                .toList();
        return SpileException.invalid("There is no table or view " + name + " in " + label + ". Check the name."
                + Names.suggestion(name, similar));
    }
}
