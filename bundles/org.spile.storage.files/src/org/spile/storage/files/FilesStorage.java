package org.spile.storage.files;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.spile.api.Context;
import org.spile.api.Endpoint;
import org.spile.api.Option;
import org.spile.api.Registry;
import org.spile.api.storage.Format;
import org.spile.api.storage.Storage;
import org.spile.api.storage.TableSpec;
import org.spile.api.storage.Target;
import org.spile.files.FileOptions;
import org.spile.files.FileStores;
import org.spile.files.FileTarget;
import org.spile.hadoop.HadoopOptions;

/** Files on a disk or on HDFS. */
public class FilesStorage implements Storage {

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
        return endpoint.isFolder() || HadoopOptions.isHadoop(endpoint.url());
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
    public Map<String, String> problems(Endpoint endpoint, TableSpec table) {
        return FileOptions.problems(table);
    }

    @Override
    public TableSpec scratch(TableSpec table) {
        return table.with(FileOptions.CONTAINER, "_" + Storage.scratchName());
    }

    @Override
    public Target open(Endpoint endpoint, TableSpec table, Context context) {
        Format format = FileOptions.format(table.options(), context.registry());
        return new FileTarget(
                HadoopOptions.store(endpoint, context),
                table,
                format,
                FileTarget.Metastore.NONE,
                context.cancellation());
    }

    @Override
    public void test(Endpoint endpoint, Context context, Consumer<String> step) {
        FileStores.test(endpoint.label(), () -> HadoopOptions.store(endpoint, context), step);
    }
}
