package org.spile.demo;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.spile.api.Cancellation;
import org.spile.api.SpileException;
import org.spile.api.UserFolders;
import org.spile.api.source.SourceSession;
import org.spile.engine.Activate;
import org.spile.engine.Engine;
import org.spile.engine.Monitor;
import org.spile.engine.cluster.DevCluster;
import org.spile.engine.edit.CreateExtractor;
import org.spile.engine.edit.Features;
import org.spile.engine.edit.Store;
import org.spile.model.ConnectionDef;
import org.spile.model.Definition;
import org.spile.model.ExtractorDef;
import org.spile.model.ModelFactory;
import org.spile.model.workspace.Key;
import org.spile.model.workspace.ObjectKind;
import org.spile.model.workspace.Workspace;

/** Sets up the demo in a workspace. What is there already stays as the user left it. */
public final class DemoWorkspace {
    public static final String SOURCE = "ERP";
    public static final String FIRST_EXTRACTOR = "ZFI_ITEMS";

    private static final String STORAGE = "LAKE";

    /** Read-only, so that any number of processes can have it open. */
    private static final String JDBC_URL = "jdbc:h2:${workspace}/.spile/demo/erp;ACCESS_MODE_DATA=r;TRACE_LEVEL_FILE=0";

    private record Sample(String name, String table, String description, String inPackage, String features) {}

    private static final List<Sample> SAMPLES = List.of(
            new Sample(
                    FIRST_EXTRACTOR,
                    "BSEG",
                    "FI line items",
                    "FINANCE",
                    "container=fi format=parquet BUKRS.selection=true GJAHR.selection=true"),
            new Sample(
                    "ZFI_HEADERS",
                    "BKPF",
                    "FI document headers",
                    "FINANCE",
                    "container=fi format=parquet BUKRS.selection=true BUDAT.selection=true"),
            new Sample("ZSD_ORDERS", "VBAK", "Sales orders", "SALES", "container=sd header=true gzip=true"),
            new Sample("ZSD_ITEMS", "VBAP", "Sales order items", "SALES", "container=sd format=parquet"),
            new Sample("ZMD_CUSTOMERS", "KNA1", "Customers", "MASTER_DATA", "container=master header=true"),
            new Sample("ZMD_MATERIALS", "MARA", "Materials", "MASTER_DATA", "container=master header=true"));

    private final Engine engine;
    private final Store store;

    public DemoWorkspace(Engine engine) {
        this.engine = engine;
        store = new Store(engine);
    }

    public static Path defaultFolder() {
        return UserFolders.home().resolve("spile-demo");
    }

    /** Gives the names of the demo's extractors, all of them active. */
    public List<String> create(Monitor monitor, Cancellation cancellation) {
        Workspace workspace = engine.workspace();
        boolean isDemo = workspace.find(ObjectKind.SOURCE, SOURCE).isPresent()
                && engine.source(SOURCE).getUrl().equals(JDBC_URL);
        if (!isDemo
                && workspace.allKeys().stream().anyMatch(key -> !key.name().startsWith(DevCluster.STORAGE_PREFIX))) {
            throw SpileException.usage(workspace.root()
                    + " is a workspace of its own, which the demo would mix with. Name an empty folder with -w.");
        }
        monitor.phase("Generating the demo system");
        DemoSystem.createIfMissing(workspace.prepareLocal("demo").resolve("erp"));
        addConnection(ModelFactory.eINSTANCE.createSourceDef(), SOURCE, "Demo ERP system", JDBC_URL, "client=100");
        addConnection(
                ModelFactory.eINSTANCE.createStorageDef(), STORAGE, "A folder in this workspace", "file:lake", "");
        if (!Files.exists(workspace.root().resolve(".gitignore"))) {
            Workspace.write(workspace.root().resolve(".gitignore"), "/lake/\n".getBytes(UTF_8));
        }
        monitor.phase("Creating extractors");
        // Keeps the database open between the steps.
        try (SourceSession open = engine.openSource(SOURCE, cancellation)) {
            SAMPLES.forEach(sample -> add(sample, cancellation));
        }
        return SAMPLES.stream().map(Sample::name).toList();
    }

    private void addConnection(ConnectionDef connection, String name, String description, String url, String features) {
        connection.setName(name);
        connection.setUrl(url);
        if (store.problemWithNew(Key.of(connection)).isEmpty()) {
            save(connection, description, features);
        }
    }

    private void add(Sample sample, Cancellation cancellation) {
        var key = new Key(ObjectKind.EXTRACTOR, sample.name());
        if (store.problemWithNew(key).isEmpty()) {
            ExtractorDef extractor =
                    new CreateExtractor(engine).toStorage(sample.name(), SOURCE, sample.table(), STORAGE, cancellation);
            extractor.setPackageName(sample.inPackage());
            save(extractor, sample.description(), sample.features());
        }
        new Activate(engine, cancellation).activate(key, false);
    }

    private void save(Definition definition, String description, String features) {
        definition.setDescription(description);
        Stream.of(features.split(" "))
                .filter(feature -> !feature.isEmpty())
                .forEach(new Features(engine, definition)::assign);
        store.add(definition);
    }
}
