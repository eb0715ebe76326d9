package org.spile.storage.files;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import org.spile.api.Context;
import org.spile.api.Endpoint;
import org.spile.api.Option;
import org.spile.api.Registry;
import org.spile.api.SpileException;
import org.spile.api.storage.Storage;
import org.spile.api.storage.TableSpec;
import org.spile.api.storage.Target;
import org.spile.files.FileOptions;
import org.spile.files.FileStore;
import org.spile.files.FileTarget;
import org.spile.files.LocalStore;
import org.spile.hadoop.HadoopOptions;
import org.spile.hadoop.HadoopStore;

public final class FilesStorage implements Storage {
    private static final String LOCAL = "file:";

    @Override
    public String id() {
        return "files";
    }

    @Override
    public String label() {
        return "Files";
    }

    @Override
    public List<Option> options() {
        return HadoopOptions.ALL;
    }

    @Override
    public List<String> exampleUrls() {
        return List.of("file:/data/lake", "hdfs://namenode:8020/lake", "webhdfs://namenode:9870/lake");
    }

    @Override
    public boolean accepts(Endpoint endpoint) {
        return endpoint.url().startsWith(LOCAL) || HadoopOptions.isHadoop(endpoint.url());
    }

    @Override
    public boolean isBinary() {
        return true;
    }

    @Override
    public List<Option> tableOptions(Registry registry) {
        return FileOptions.all(registry);
    }

    @Override
    public Map<String, String> problems(TableSpec table, Registry registry) {
        return FileOptions.problems(table);
    }

    @Override
    public TableSpec scratch(TableSpec table, String uniqueName) {
        return new TableSpec(
                table.name(),
                table.columns(),
                table.partitioning(),
                table.options().with(FileOptions.CONTAINER, "_" + uniqueName));
    }

    @Override
    public Target open(Endpoint endpoint, TableSpec table, Context context) {
        return new FileTarget(store(endpoint, context), table, FileOptions.format(table.options(), context.registry()));
    }

    @Override
    public void test(Endpoint endpoint, Context context, Consumer<String> step) {
        step.accept("Reach the storage");
        String folder = "_spile_test_" + UUID.randomUUID();
        try (FileStore store = store(endpoint, context)) {
            step.accept("Write a file");
            try (OutputStream out = store.create(folder + "/written")) {
                out.write(1);
            }
            step.accept("Rename it and read it back");
            store.move(folder + "/written", folder + "/renamed");
            try (InputStream in = store.content(folder + "/renamed").openAt(0)) {
                in.readAllBytes();
            }
            step.accept("Delete it");
            store.deleteTree(folder);
        } catch (IOException e) {
            throw SpileException.noConnection(
                    "Cannot write to " + endpoint.label(), e, "Check the folder and its permissions.");
        }
    }

    private static FileStore store(Endpoint endpoint, Context context) {
        return endpoint.url().startsWith(LOCAL)
                ? new LocalStore(endpoint.folder())
                : HadoopStore.open(endpoint, context.cancellation());
    }
}
