package org.spile.tests.storage;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.spile.tests.support.Db;
import org.spile.tests.support.Project;

/** A source table ITEMS, and a storage OUT that a reader other than Spile can look into. */
abstract class StorageFixture {
    static final List<String> FOUR_ROWS = List.of("1|A|one", "2|A|two", "3|B|three", "4|C|four");

    @TempDir
    Path folder;

    Project project;
    Db source;

    abstract void addStorage();

    /** What every table of this storage is created with. */
    abstract String tableOptions();

    /** By the outside reader. */
    abstract List<String> select(String columns, String table);

    @BeforeEach
    void setUp() {
        project = new Project(folder.resolve("workspace"));
        source = Db.h2(folder);
        source.execute(
                "CREATE TABLE ITEMS (ID INT PRIMARY KEY, GRP VARCHAR(20), TXT VARCHAR(40))",
                "INSERT INTO ITEMS VALUES (1, 'A', 'one'), (2, 'A', 'two'), (3, 'B', 'three'), (4, 'C', 'four')");
        source.addTo(project, "source add SRC", "");
        addStorage();
    }

    void create(String options) {
        project.create("Z", "ITEMS", "--select GRP " + tableOptions() + " " + options);
    }

    void load(String options) {
        create(options);
        project.ok("run Z");
    }

    List<String> rows() {
        return select("ID, GRP, TXT", "Z");
    }

    List<String> requestsInTarget() {
        return select("GLREQUEST", "Z").stream().distinct().toList();
    }

    List<String> sourceRows() {
        return source.rows("SELECT ID, GRP, TXT FROM ITEMS");
    }
}
