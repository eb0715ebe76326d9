package org.spile.demo;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.spile.api.Cancellation;
import org.spile.api.Names;
import org.spile.api.SpileException;
import org.spile.api.UserFolders;
import org.spile.api.source.SourceSession;
import org.spile.engine.Activate;
import org.spile.engine.Engine;
import org.spile.engine.Monitor;
import org.spile.engine.cluster.DevCluster;
import org.spile.engine.edit.CreateExtractor;
import org.spile.engine.edit.Features;
import org.spile.engine.edit.ImportFields;
import org.spile.engine.edit.Meanings;
import org.spile.engine.edit.Store;
import org.spile.engine.edit.Tables;
import org.spile.model.ConnectionDef;
import org.spile.model.Definition;
import org.spile.model.ExtractorDef;
import org.spile.model.ModelFactory;
import org.spile.model.SourceDef;
import org.spile.model.TableDef;
import org.spile.model.workspace.Key;
import org.spile.model.workspace.ObjectKind;
import org.spile.model.workspace.Workspace;

/** Sets up the demo in a workspace. What is there already stays as the user left it. */
public final class DemoWorkspace {
    public static final String SOURCE = "ERP";
    public static final String FIRST_EXTRACTOR = "ZFI_ITEMS";

    private static final String STORAGE = "LAKE";

    /** Read-only, so that any number of processes can have it open, and none depends on another. */
    private static final String JDBC_URL = "jdbc:h2:${workspace}/.spile/demo/erp;ACCESS_MODE_DATA=r;TRACE_LEVEL_FILE=0";

    private static final String SANDBOX_URL = "jdbc:h2:${workspace}/.spile/demo/" + DemoSystem.SANDBOX
            + ";AUTO_SERVER=TRUE;MAX_COMPACT_TIME=0;TRACE_LEVEL_FILE=0";

    private static final String DATABASE = "WAREHOUSE";
    private static final String DATABASE_URL =
            "jdbc:h2:${workspace}/lake/warehouse;AUTO_SERVER=TRUE;TRACE_LEVEL_FILE=0";
    private static final String FOLDER = "INBOX";
    private static final String TABLE_EXTRACTOR = "ZMD_COMPANIES";
    private static final String FILE_EXTRACTOR = "ZCO_BUDGET";
    private static final String BUDGET_FILE = "budget.csv";
    private static final String BUDGET = """
        Budget 2025;;;
        ;;;
        Cost center;Owner;Approved on;Amount
        0000004100;Müller;28.11.2024;1.250.000,00
        0000004110;Weiß;02.12.2024;480.500,50
        0000004120;Krüger;02.12.2024;73.900,00
        0000004130;Hartmann;09.12.2024;12.000,00-
        """;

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
            new Sample(
                    "ZFI_READABLE",
                    "BSEG",
                    "FI line items, with rules",
                    "FINANCE",
                    "container=fi format=parquet KOART.rule=meaningful SHKZG.rule=meaningful MEINS.rule=meaningful"
                            + " ACCOUNT.add=HKONT ACCOUNT.rule=meaningful CUSTOMER.add=KUNNR CUSTOMER.rule=meaningful AMOUNT_EUR.add=WRBTR"
                            + " AMOUNT_EUR.rule=function:currency-translation:'EUR' AMOUNT_EUR.date=BKPF-BUDAT"),
            new Sample("ZSD_ORDERS", "VBAK", "Sales orders", "SALES", "container=sd header=true gzip=true"),
            new Sample("ZSD_ITEMS", "VBAP", "Sales order items", "SALES", "container=sd format=parquet"),
            new Sample("ZMD_CUSTOMERS", "KNA1", "Customers", "MASTER_DATA", "container=master header=true"),
            new Sample("ZMD_MATERIALS", "MARA", "Materials", "MASTER_DATA", "container=master header=true"),
            new Sample(
                    "ZBW_ITEMS",
                    "ZSD_O01",
                    "Order items from a DSO",
                    "BW",
                    "container=bw format=parquet enable-update=true"),
            new Sample(
                    "ZBW_SALES",
                    "ZSD_C01",
                    "Sales from an InfoCube",
                    "BW",
                    "container=bw format=parquet F_0CALMONTH.selection=true"),
            new Sample("ZBW_MONTHS", "ZSD_Q01", "Sales by month from BEx", "BW", "container=bw header=true"));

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
                ModelFactory.eINSTANCE.createSourceDef(),
                "SANDBOX",
                "A copy of ERP that takes changes and triggers",
                SANDBOX_URL,
                "client=100");
        SourceDef system = Workspace.copy(engine.source(SOURCE));
        if (new Features(engine, system).get("bex-url").isEmpty()) {
            save(system, system.getDescription(), "bex-url=file:.spile/demo/" + DemoSystem.ANSWERS);
        }
        addConnection(
                ModelFactory.eINSTANCE.createStorageDef(), STORAGE, "A folder in this workspace", "file:lake", "");
        if (!Files.exists(workspace.root().resolve(".gitignore"))) {
            Workspace.write(workspace.root().resolve(".gitignore"), "/lake/\n".getBytes(UTF_8));
        }
        monitor.phase("Creating extractors");
        // Keeps the database open between the steps.
        try (SourceSession open = engine.openSource(SOURCE, cancellation)) {
            for (Sample sample : SAMPLES) {
                add(
                        sample,
                        () -> new CreateExtractor(engine)
                                .toStorage(sample.name(), SOURCE, sample.table(), STORAGE, cancellation),
                        sample.features(),
                        cancellation);
            }
            addTables(cancellation);
        }
        return Stream.concat(SAMPLES.stream().map(Sample::name), Stream.of(TABLE_EXTRACTOR, FILE_EXTRACTOR))
                .toList();
    }

    /** Two tables of the Data Dictionary in a database: one from SAP, and one from a file as a spreadsheet saves it. */
    private void addTables(Cancellation cancellation) {
        addConnection(
                ModelFactory.eINSTANCE.createStorageDef(),
                DATABASE,
                "An H2 database in this workspace",
                DATABASE_URL,
                "");
        addConnection(
                ModelFactory.eINSTANCE.createSourceDef(), FOLDER, "Files from the controlling team", "file:inbox", "");
        Path budget = engine.workspace().root().resolve("inbox").resolve(BUDGET_FILE);
        if (!Files.exists(budget)) {
            Workspace.write(budget, BUDGET.getBytes(UTF_8));
        }
        addTable(
                new Sample(TABLE_EXTRACTOR, "T001", "Company codes", "MASTER_DATA", "enable-update=true"),
                SOURCE,
                "COMPANY_CODES",
                cancellation);
        addTable(
                new Sample(
                        FILE_EXTRACTOR,
                        BUDGET_FILE,
                        "Cost center budget",
                        "FINANCE",
                        "enable-update=true COST_CENTER.key=true"),
                FOLDER,
                "BUDGET",
                cancellation);
    }

    private void addTable(Sample sample, String source, String name, Cancellation cancellation) {
        TableDef table = Tables.create(name, DATABASE);
        if (isMissing(Key.of(table))) {
            ImportFields.into(engine.registry(), table, engine.describe(source, sample.table(), cancellation), true);
            table.getFields().forEach(field -> field.setName(Names.upper(field.getName())));
            table.setPackageName(sample.inPackage());
            table.setDictionary(SOURCE);
            save(table, sample.description(), sample.features());
        }
        new Activate(engine, cancellation).activate(Key.of(table), false);
        add(
                sample,
                () -> new CreateExtractor(engine).toTable(sample.name(), source, sample.table(), name, cancellation),
                "",
                cancellation);
    }

    private void addConnection(ConnectionDef connection, String name, String description, String url, String features) {
        connection.setName(name);
        connection.setUrl(url);
        if (isMissing(Key.of(connection))) {
            save(connection, description, features);
        }
    }

    private void add(Sample sample, Supplier<ExtractorDef> creator, String features, Cancellation cancellation) {
        var key = new Key(ObjectKind.EXTRACTOR, sample.name());
        if (isMissing(key)) {
            ExtractorDef extractor = creator.get();
            extractor.setPackageName(sample.inPackage());
            Meanings.completeFor(engine, extractor, trial -> assign(trial, features), cancellation);
            save(extractor, sample.description(), features);
        }
        new Activate(engine, cancellation).activate(key, false);
    }

    private boolean isMissing(Key key) {
        return engine.workspace().find(key.kind(), key.name()).isEmpty();
    }

    private void save(Definition definition, String description, String features) {
        definition.setDescription(description);
        assign(definition, features);
        store.save(definition);
    }

    private void assign(Definition definition, String features) {
        Stream.of(StringUtils.split(features)).forEach(new Features(engine, definition)::assign);
    }
}
