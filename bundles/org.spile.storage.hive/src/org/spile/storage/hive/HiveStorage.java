package org.spile.storage.hive;

import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.spile.api.Context;
import org.spile.api.Endpoint;
import org.spile.api.Names;
import org.spile.api.Option;
import org.spile.api.Registry;
import org.spile.api.data.Column;
import org.spile.api.data.Shape;
import org.spile.api.storage.Format;
import org.spile.api.storage.Storage;
import org.spile.api.storage.TableSpec;
import org.spile.api.storage.Target;
import org.spile.files.FileOptions;
import org.spile.files.FileStore;
import org.spile.files.FileStores;
import org.spile.files.FileTarget;
import org.spile.hadoop.HadoopOptions;
import org.spile.jdbc.HiveCatalog;
import org.spile.jdbc.HiveDdl;
import org.spile.jdbc.JdbcOptions;

public final class HiveStorage implements Storage {
    private static final Option FILES = Option.text("files", "Files")
            .matching("(hdfs|s?webhdfs|file):.+")
            .help(
                    "The folder for the tables' files, by the URL that Hive knows it by, such as hdfs://namenode:8020/lake");
    private static final Option DATABASE = Option.text(JdbcOptions.SCHEMA.key(), "Database")
            .matching("\\w{1,128}")
            .help("Empty for the one in the URL");
    private static final Option ENGINE =
            Option.choice("engine", "Engine", List.of("hive", "impala")).help("A jdbc:impala: URL is always Impala");
    private static final Option FORMAT = Option.choice("format", "Format", List.of("parquet", HiveText.ID));

    /** Beyond this, planning a query gets slow and the files get small. */
    private static final int COMFORTABLE_PARTITIONS = 1000;

    @Override
    public String id() {
        return "hive";
    }

    @Override
    public String label() {
        return "Hive or Impala";
    }

    @Override
    public List<Option> options() {
        return Stream.concat(
                        Stream.of(
                                FILES,
                                DATABASE,
                                ENGINE,
                                Endpoint.USER,
                                Endpoint.PASSWORD_ENV,
                                Endpoint.PASSWORD_FILE,
                                JdbcOptions.DRIVER),
                        HadoopOptions.CLUSTER.stream())
                .toList();
    }

    @Override
    public List<Option> requiredOptions() {
        return List.of(FILES);
    }

    @Override
    public List<String> exampleUrls() {
        return List.of("jdbc:hive2://host:10000/default", "jdbc:impala://host:21050/default");
    }

    @Override
    public boolean accepts(Endpoint endpoint) {
        return HiveCatalog.isHive(endpoint.url());
    }

    @Override
    public List<Option> tableOptions(Registry registry) {
        return List.of(FORMAT);
    }

    @Override
    public OptionalInt comfortablePartitions() {
        return OptionalInt.of(COMFORTABLE_PARTITIONS);
    }

    @Override
    public Map<String, String> problems(Endpoint endpoint, TableSpec table) {
        Map<String, String> problems = FileOptions.problems(inDatabase(endpoint, table));
        for (Column column : table.columns()) {
            Shape shape = column.type().shape();
            if (shape == Shape.INSTANT) {
                problems.put(
                        column.name() + ".type",
                        "Hive would shift field " + column.name()
                                + " to its own zone. Make it a TIMESTAMP, which then holds UTC.");
            } else if (table.partitioning().contains(column.name())
                    && Set.of(Shape.TIMESTAMP, Shape.DOUBLE, Shape.DECIMAL, Shape.BOOLEAN)
                            .contains(shape)) {
                problems.put(
                        column.name() + ".partition",
                        "Field " + column.name() + " is " + column.type()
                                + ". Partition by a text, an integer or a date.");
            }
        }
        if (isImpala(endpoint) && isText(table)) {
            problems.put(FORMAT.key(), "Impala cannot read line breaks back from text files. Choose Parquet.");
        }
        return problems;
    }

    @Override
    public Target open(Endpoint endpoint, TableSpec table, Context context) {
        Format format = isText(table)
                ? new HiveText()
                : context.registry().get(Format.class, table.options().text(FORMAT));
        TableSpec placed = inDatabase(endpoint, table);
        FileStore store = store(endpoint, context);
        String folder = store.locate(placed.options().text(FileOptions.CONTAINER) + "/" + table.name());
        var ddl = new HiveDdl(
                database(endpoint),
                table,
                folder.contains("://") ? folder : "file:" + folder,
                isText(table),
                isImpala(endpoint));
        var catalog = new HiveCatalog(endpoint, context, ddl);
        return new HiveTarget(
                new FileTarget(store, placed, format, catalog::refresh, context.cancellation()),
                catalog,
                table,
                isImpala(endpoint));
    }

    @Override
    public void test(Endpoint endpoint, Context context, Consumer<String> step) {
        HiveCatalog.test(endpoint, database(endpoint), context, step);
        FileStores.test(endpoint.label(), () -> store(endpoint, context), step);
    }

    private static FileStore store(Endpoint endpoint, Context context) {

        return HadoopOptions.store(
                new Endpoint(
                        endpoint.label(), endpoint.options().text(FILES), endpoint.options(), endpoint.workspace()),
                context);
    }

    /** As in Hive's own warehouse. */
    private static TableSpec inDatabase(Endpoint endpoint, TableSpec table) {
        return table.with(FileOptions.CONTAINER, database(endpoint) + ".db");
    }

    private static String database(Endpoint endpoint) {
        Matcher inUrl = Pattern.compile("//[^/;]*/(\\w+)").matcher(endpoint.url());
        String named = endpoint.options().text(DATABASE);
        return Names.lower(!named.isEmpty() ? named : inUrl.find() ? inUrl.group(1) : "default");
    }

    private static boolean isImpala(Endpoint endpoint) {
        return endpoint.url().startsWith("jdbc:impala:")
                || endpoint.options().text(ENGINE).equals("impala");
    }

    private static boolean isText(TableSpec table) {
        return table.options().text(FORMAT).equals(HiveText.ID);
    }
}
