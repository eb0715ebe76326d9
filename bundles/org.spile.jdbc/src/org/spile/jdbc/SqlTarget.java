package org.spile.jdbc;

import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.spile.api.Cancellation;
import org.spile.api.Context;
import org.spile.api.Endpoint;
import org.spile.api.Names;
import org.spile.api.SpileException;
import org.spile.api.data.BatchReader;
import org.spile.api.data.Column;
import org.spile.api.source.Input;
import org.spile.api.source.Query;
import org.spile.api.source.SourceObject;
import org.spile.api.source.Split;
import org.spile.api.storage.Activation;
import org.spile.api.storage.Holders;
import org.spile.api.storage.Layout;
import org.spile.api.storage.Load;
import org.spile.api.storage.Receipt;
import org.spile.api.storage.SplitWriter;
import org.spile.api.storage.TableSpec;
import org.spile.api.storage.Target;

/** A table in a database. */
public final class SqlTarget implements Target {
    private final SqlTable table;
    private final Database database;
    private final String name;
    private final Supplier<SqlTable> reconnect;

    public SqlTarget(Endpoint endpoint, TableSpec spec, Context context, Consumer<String> step) {
        table = SqlTable.open(endpoint, spec, context, step);
        database = table.database();
        name = spec.name();
        reconnect = () -> SqlTable.open(endpoint, spec, context.with(new Cancellation()), any -> {});
    }

    public static boolean canWriteTo(String url) {
        return Dialect.of(url) instanceof TargetDialect;
    }

    /** By feature. */
    public static Map<String, String> problems(String url, TableSpec spec) {
        Map<String, String> problems = new LinkedHashMap<>();
        for (Column column : spec.columns()) {
            ((TargetDialect) Dialect.of(url))
                    .problemWith(column, column.key() && spec.isUpdating())
                    .ifPresent(problem -> problems.put(column.name() + ".type", problem));
        }
        return problems;
    }

    @Override
    public String location() {
        return database.endpoint().publicUrl() + " " + table.names().schema().name() + "."
                + table.names().tableName();
    }

    @Override
    public Activation plan() {
        return database.attempt("read " + name, () -> {
            Optional<Layout> earlier = earlierLayout();
            List<Receipt> delivered =
                    earlier.isPresent() && table.exists() ? table.books().receipts() : List.of();
            List<String> losses = earlier.filter(any -> table.exists())
                    .map(old -> table.layout().lossesSince(old, false))
                    .orElse(List.of());
            // Rows that somebody else has put there count too.
            long rows = losses.isEmpty()
                    ? delivered.stream().mapToLong(Receipt::rowsWritten).sum()
                    : Long.parseLong(database.firstRow(database.sql()
                                    .add("SELECT COUNT(*) FROM ")
                                    .add(table.names().table()))
                            .get(0));
            return new Activation(
                    steps(earlier).stream().map(step -> step + ";").toList(), rows == 0 ? List.of() : losses, rows);
        });
    }

    @Override
    public void activate() {
        database.attempt("create or alter " + name, () -> {
            if (earlierLayout().isEmpty()) {
                table.books().register(table.layout());
            }
            if (isActivated()) {
                return true;
            }
            try (var load = new SqlLoad(table, reconnect)) {
                plan().requireLossless(name);
                Optional<Layout> earlier = table.books().layout();
                if (startsAfresh(earlier)) {
                    table.books().removeReceipts();
                }
                for (Sql step : steps(earlier)) {
                    database.execute(step);
                }
                table.books().setLayout(table.layout());
                table.commit();
                return true;
            }
        });
    }

    @Override
    public void drop() {
        database.attempt("drop " + name, () -> {
            if (earlierLayout().isPresent()) {
                try (var load = new SqlLoad(table, reconnect)) {
                    // Where this commits by itself and a crash follows, activation finds no table and clears the
                    // receipts.
                    database.execute(table.drop(name));
                    table.books().removeReceipts();
                    table.commit();
                }
            }
            return true;
        });
    }

    @Override
    public void erase() {
        drop();
        database.attempt("drop " + name, () -> {
            table.books().unregister();
            table.commit();
            return true;
        });
    }

    @Override
    public Load lock() {
        return database.attempt("lock " + name, () -> {
            if (!isActivated()) {
                throw Holders.notAsActivated(name, location());
            }
            return new SqlLoad(table, reconnect);
        });
    }

    @Override
    public List<String> unlock() {
        return database.attempt("unlock " + name, () -> {
            String holder = table.books().layout().isPresent() ? table.books().holder() : "";
            if (holder.isEmpty() || !table.books().changeHolder(holder, "")) {
                return List.of();
            }
            table.commit();
            return List.of(Holders.describe(holder));
        });
    }

    @Override
    public SplitWriter write(long request, int packageSize) {
        return new StagingWriter(table, request);
    }

    /** By key where there is an index on it, so that pages follow each other. */
    @Override
    public BatchReader read() {
        TableSpec spec = table.spec();
        Relation stored = table.names().schema().relation(table.names().tableName());
        List<Relation.Field> fields = spec.columns().stream()
                .map(column -> stored.field(column.name()).readAs(column))
                .toList();
        var relation = new Relation(
                new SourceObject(name, "", spec.columns(), "", List.of()),
                stored.schema(),
                stored.sqlName(),
                false,
                fields,
                "",
                "");
        Query all = Query.of(name, Input.fields(spec.columns()))
                .orderedBy(spec.isUpdating() ? Column.names(spec.key()) : List.of());
        return Selects.read(database, any -> relation, all, Split.WHOLE);
    }

    @Override
    public void close() {
        table.close();
    }

    private boolean isActivated() throws SQLException {
        return table.books().layout().equals(Optional.of(table.layout())) && table.exists();
    }

    private Optional<Layout> earlierLayout() throws SQLException {
        Optional<Layout> earlier = table.books().layout();
        if (earlier.isEmpty() && table.exists()
                || Names.lower(name).startsWith("spile_") && !Names.lower(name).startsWith("spile_test_")) {
            throw SpileException.invalid(
                    "The name of " + location()
                            + " is taken by a table that is not this one's, and Spile leaves that alone. Choose another name or schema.");
        }
        return earlier;
    }

    private boolean startsAfresh(Optional<Layout> earlier) {
        return !table.exists()
                || earlier.filter(old -> table.layout().lossesSince(old, false).isEmpty())
                        .isEmpty();
    }

    private List<Sql> steps(Optional<Layout> earlier) {
        if (!startsAfresh(earlier)) {
            return table.alterations(earlier.orElseThrow());
        }
        return table.exists() ? List.of(table.drop(name), table.create()) : List.of(table.create());
    }
}
