package org.example.spile;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.spile.api.Context;
import org.spile.api.Endpoint;
import org.spile.api.Option;
import org.spile.api.Registry;
import org.spile.api.UserFolders;
import org.spile.api.storage.Storage;
import org.spile.api.storage.TableSpec;
import org.spile.api.storage.Target;
import org.spile.files.FileOptions;
import org.spile.files.FileStore;
import org.spile.files.FileStores;
import org.spile.files.FileTarget;
import org.spile.files.LocalStore;

/** Files below each user's own home folder. Any {@link FileStore} gets the commit, the formats and the deltas from {@link FileTarget}. */
public final class HomeStorage implements Storage {
    private static final String SCHEME = "home:";

    @Override
    public String id() {
        return "home";
    }

    @Override
    public String label() {
        return "Home folder";
    }

    @Override
    public boolean accepts(Endpoint endpoint) {
        return endpoint.url().startsWith(SCHEME);
    }

    @Override
    public List<String> exampleUrls() {
        return List.of(SCHEME + "lake");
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
    public Target open(Endpoint endpoint, TableSpec table, Context context) {
        return new FileTarget(
                store(endpoint),
                table,
                FileOptions.format(table.options(), context.registry()),
                FileTarget.Metastore.NONE,
                context.cancellation());
    }

    @Override
    public void test(Endpoint endpoint, Context context, Consumer<String> step) {
        FileStores.test(endpoint.label(), () -> store(endpoint), step);
    }

    private static FileStore store(Endpoint endpoint) {
        return new LocalStore(UserFolders.home().resolve(endpoint.url().substring(SCHEME.length())));
    }
}
