package org.spile.jdbc;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.spile.api.Context;
import org.spile.api.Endpoint;
import org.spile.api.Names;
import org.spile.api.SpileException;
import org.spile.api.data.BatchReader;
import org.spile.api.data.Column;
import org.spile.api.data.Type;
import org.spile.api.data.Values;

/** Keeps Hive's or Impala's table in step with its definition and its files. It connects on first use: splits never need it. */
public final class HiveCatalog implements AutoCloseable {
    /** What HiveServer2 allows by default. */
    private static final int LARGEST_FETCH_ROWS = 10_000;

    private static final Duration FETCH_OVERHEAD = Duration.ofMillis(5);

    private final Endpoint endpoint;
    private final Context context;
    private final HiveDdl ddl;
    private Optional<Database> connected = Optional.empty();

    public HiveCatalog(Endpoint endpoint, Context context, HiveDdl ddl) {
        this.endpoint = endpoint;
        this.context = context;
        this.ddl = ddl;
    }

    public static boolean isHive(String url) {
        return Dialect.of(url) instanceof HiveDialect;
    }

    public static void test(Endpoint endpoint, String database, Context context, Consumer<String> step) {
        try (Database hive = Database.open(endpoint, context, Database.Use.WRITE, step)) {
            step.accept("Find the database");
            hive.attempt(
                    "find the database " + database,
                    () -> hive.rows(
                            hive.sql().add("SHOW TABLES IN ").name(database).add(" LIKE 'spile'")));
        }
    }

    public String tableName() {
        return ddl.database() + "." + ddl.name();
    }

    /** What would bring the catalog to the definition. An external table is dropped without its files. */
    public List<String> plan() {
        Map<String, String> own = own();
        List<String> steps = new ArrayList<>();
        Optional<List<String>> alterations =
                own.getOrDefault(ddl.filesTable(), "").contains(ddl.shapeMark()) ? alterations() : Optional.empty();
        if (alterations.isPresent()) {
            steps.addAll(alterations.get());
        } else {
            steps.addAll(drops(own));
            steps.add(ddl.create());
        }
        if (ddl.table().isUpdating()) {
            steps.addAll(ddl.createView());
        }
        return steps;
    }

    public void activate() {
        run(plan());
        refresh();
    }

    public boolean isThere() {
        return own().containsKey(ddl.filesTable());
    }

    /** A recovery may come before the table has been made. */
    public void refresh() {
        if (!ddl.refresh().isEmpty() && exists(ddl.filesTable())) {
            run(ddl.refresh());
        }
    }

    public void drop() {
        run(drops(own()));
    }

    public BatchReader read() {
        Database hive = database();
        String what = "read " + tableName();
        Getters.Getter asText = (rows, column, out) -> Values.addText(out, rows.getString(column));
        List<Type> types = Column.types(ddl.table().columns());
        // Hive 4 would first gather all rows in the server's heap. Earlier versions and Impala do not, and refuse the
        // setting.
        Database.quietly(() -> hive.execute(hive.sql().add("SET hive.fetch.task.caching=false")));
        return hive.attempt(
                what,
                () -> new ResultReader(
                        hive.prepare(hive.sql().add(ddl.selectAll())),
                        types,
                        Collections.nCopies(types.size(), asText),
                        failure -> hive.failure(what, failure),
                        LARGEST_FETCH_ROWS,
                        FETCH_OVERHEAD));
    }

    @Override
    public void close() {
        connected.ifPresent(Database::close);
    }

    /** Empty if the columns have changed in another way than by growing at the end. */
    private Optional<List<String>> alterations() {
        List<String> partitions =
                ddl.table().partitioning().stream().map(Names::lower).toList();
        List<List<String>> present = query("DESCRIBE " + ddl.qualified(ddl.filesTable())).stream()
                .map(row -> row.stream().map(String::strip).toList())
                .takeWhile(row -> row.get(0).matches("\\w+") && !partitions.contains(row.get(0)))
                .toList();
        List<Column> wanted = ddl.fileColumns();
        List<String> steps = new ArrayList<>();
        for (int i = 0; i < Math.max(present.size(), wanted.size()); i++) {
            if (i >= present.size()) {
                steps.add(ddl.addColumn(wanted.get(i)));
            } else if (i >= wanted.size()
                    || !present.get(i).get(0).equalsIgnoreCase(wanted.get(i).name())) {
                return Optional.empty();
            } else if (!present.get(i)
                    .get(1)
                    .equals(HiveDdl.sqlType(wanted.get(i).type()))) {
                if (!present.get(i).get(1).matches("int|bigint|decimal.*")
                        || !wanted.get(i).type().shape().isExactNumber()) {
                    return Optional.empty();
                }
                steps.add(ddl.widenColumn(wanted.get(i)));
            }
        }
        return Optional.of(steps);
    }

    private List<String> drops(Map<String, String> own) {
        return own.entrySet().stream()
                .map(object -> (object.getValue().startsWith("CREATE VIEW") ? "DROP VIEW " : "DROP TABLE ")
                        + ddl.qualified(object.getKey()))
                .toList();
    }

    /** The DDL of this table's objects, by name. Throws if a name that it needs is somebody else's. */
    private Map<String, String> own() {
        Map<String, String> own = new LinkedHashMap<>();
        for (String name : ddl.names().stream().filter(this::exists).toList()) {
            String definition = query("SHOW CREATE TABLE " + ddl.qualified(name)).stream()
                    .map(row -> row.get(0))
                    .collect(Collectors.joining("\n"));
            if (definition.contains(ddl.ownerMark())) {
                own.put(name, definition);
            } else if (name.equals(ddl.name()) || name.equals(ddl.filesTable())) {
                throw SpileException.invalid(
                        "The name " + ddl.database() + "." + name + " in " + endpoint.label()
                                + " is taken by a table that is not this one's, and Spile leaves that alone. Choose another name or database.");
            }
        }
        return own;
    }

    private boolean exists(String name) {
        return query("SHOW TABLES IN " + database().sql().name(ddl.database()) + " LIKE '" + name + "'").stream()
                .anyMatch(row -> row.get(0).equals(name));
    }

    private List<List<String>> query(String sql) {
        Database hive = database();
        return hive.attempt("look up " + tableName(), () -> hive.rows(hive.sql().add(sql)));
    }

    private void run(List<String> statements) {
        Database hive = database();
        statements.forEach(sql -> hive.attempt(
                "change " + tableName(), () -> hive.execute(hive.sql().add(sql))));
    }

    private Database database() {
        if (connected.isEmpty()) {
            connected = Optional.of(Database.open(endpoint, context, Database.Use.WRITE, step -> {}));
        }
        return connected.get();
    }
}
