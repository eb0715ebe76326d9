package org.spile.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.jdt.annotation.NonNull;
import org.spile.api.Cancellation;
import org.spile.api.Connector;
import org.spile.api.Context;
import org.spile.api.Endpoint;
import org.spile.api.Option;
import org.spile.api.Registry;
import org.spile.api.Secrets;
import org.spile.api.SpileException;
import org.spile.api.source.Source;
import org.spile.api.source.SourceObject;
import org.spile.api.source.SourceSession;
import org.spile.api.storage.Storage;
import org.spile.api.storage.TableSpec;
import org.spile.api.storage.Target;
import org.spile.engine.check.Check;
import org.spile.model.ConnectionDef;
import org.spile.model.ExtractorDef;
import org.spile.model.PackagedDef;
import org.spile.model.SourceDef;
import org.spile.model.StorageDef;
import org.spile.model.TableDef;
import org.spile.model.workspace.Key;
import org.spile.model.workspace.Workspace;

/** A workspace with the contributions and secrets that its objects need. */
public record Engine(Workspace workspace, Registry registry, Secrets secrets) {
    /** @param environment empty for the default */
    public Engine in(String environment) {
        return new Engine(workspace.in(environment), registry, secrets);
    }

    public Context context(Cancellation cancellation) {
        return new Context(registry, secrets, cancellation);
    }

    public Endpoint endpoint(ConnectionDef connection) {
        return new Endpoint(
                Key.of(connection).toString(),
                connection.getUrl(),
                Definitions.options(connection.getOptions()),
                workspace.root().toString());
    }

    public Connector connector(ConnectionDef connection) {
        return connection instanceof SourceDef
                ? registry.connector(Source.class, endpoint(connection))
                : registry.connector(Storage.class, endpoint(connection));
    }

    public SourceDef source(String id) {
        return workspace.get(SourceDef.class, id);
    }

    public StorageDef storage(String id) {
        return workspace.get(StorageDef.class, id);
    }

    public ExtractorDef extractor(String name) {
        return workspace.get(ExtractorDef.class, name);
    }

    public Storage storageKind(String id) {
        return registry.connector(Storage.class, endpoint(storage(id)));
    }

    public TableDef tableOf(ExtractorDef extractor) {
        TableDef own = extractor.getOwnTable();
        return own != null ? own : workspace.get(TableDef.class, extractor.getTable());
    }

    /** The table itself, or an extractor's. */
    public TableDef tableOf(PackagedDef definition) {
        return definition instanceof ExtractorDef extractor ? tableOf(extractor) : (TableDef) definition;
    }

    public SourceSession openSource(String id, Cancellation cancellation) {
        return openSource(source(id), cancellation);
    }

    public SourceSession openSource(SourceDef source, Cancellation cancellation) {
        Endpoint endpoint = checkedEndpoint(source);
        return registry.connector(Source.class, endpoint).open(endpoint, context(cancellation));
    }

    public SourceObject describe(String source, String object, Cancellation cancellation) {
        try (SourceSession session = openSource(source, cancellation)) {
            return session.describe(object);
        }
    }

    public Target openTarget(String storage, TableSpec table, Cancellation cancellation) {
        return storageKind(storage).open(checkedEndpoint(storage(storage)), table, context(cancellation));
    }

    public Target openTarget(TableDef table, Cancellation cancellation) {
        return openTarget(table.getStorage(), spec(table), cancellation);
    }

    public TableSpec spec(TableDef table) {
        return Definitions.spec(table);
    }

    /** Its own options and those of its storage; only its own while the storage is unknown. */
    public List<Option> tableOptions(TableDef table) {
        List<Option> options = new ArrayList<>();
        attempt(() -> storageKind(table.getStorage()))
                .ifPresent(storage -> options.addAll(storage.tableOptions(registry)));
        options.addAll(TableSpec.OPTIONS);
        return options;
    }

    /** For showing what can be shown of a definition that has findings. */
    public static <T> Optional<T> attempt(Supplier<@NonNull T> lookup) {
        try {
            return Optional.of(lookup.get());
        } catch (SpileException invalid) {
            return Optional.empty();
        }
    }

    private Endpoint checkedEndpoint(ConnectionDef connection) {
        new Check(this).requireValid(connection);
        return endpoint(connection);
    }
}
