package org.spile.tests.support;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A project whose storage OUT is a local folder. */
public abstract class OnDisk {
    protected static final List<String> FORMATS = List.of("--format parquet", "--header", "--header --gzip");

    @TempDir
    protected Path folder;

    protected Project project;

    @BeforeEach
    void addStorage() {
        project = new Project(folder.resolve("workspace"));
        project.ok("storage add OUT --url file:%s", folder.resolve("lake"));
    }

    protected Db source(String kind, String options) {
        Db source = Db.of(kind, folder);
        source.addTo(project, "source add SRC", options);
        return source;
    }

    protected Path table(String name) {
        return folder.resolve("lake/src").resolve(name);
    }

    protected List<String> select(String columns, String name) {
        return Duck.select(columns, table(name));
    }

    protected String csv(String name) throws IOException {
        return Files.readString(Duck.dataFiles(table(name)).get(0));
    }
}
