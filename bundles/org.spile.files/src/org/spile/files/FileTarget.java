package org.spile.files;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.spile.api.Names;
import org.spile.api.SpileException;
import org.spile.api.data.BatchReader;
import org.spile.api.storage.Activation;
import org.spile.api.storage.Format;
import org.spile.api.storage.Load;
import org.spile.api.storage.SplitWriter;
import org.spile.api.storage.TableSpec;
import org.spile.api.storage.Target;

/** A table as files in a {@link FileStore}. */
public final class FileTarget implements Target {
    private final TableFolder folder;
    private final TableSpec table;
    private final Format format;

    /** Takes over the store, and closes it. */
    public FileTarget(FileStore store, TableSpec table, Format format) {
        folder = new TableFolder(store, FileOptions.container(table.options()), table.name());
        this.table = table;
        this.format = format;
    }

    @Override
    public String location() {
        return folder.store().locate(folder.data());
    }

    @Override
    public Activation plan() {
        try {
            List<Ledger.Entry> delivered = new Ledger(folder).live();
            List<String> losses = Layout.read(folder)
                    .filter(earlier -> !delivered.isEmpty())
                    .map(earlier -> layout().lossesSince(earlier, format.isPositional()))
                    .orElse(List.of());
            String partitions = table.partitioning().stream()
                    .map(field -> Names.lower(field) + "=…/")
                    .collect(Collectors.joining());
            List<String> steps =
                    new ArrayList<>(List.of(location() + "/" + partitions + "part-…" + format.suffix(table.options())));
            new Partitioning(table)
                    .fileColumns()
                    .forEach(column -> steps.add("  " + column.name() + " " + column.type()));
            return new Activation(
                    steps,
                    losses,
                    delivered.stream()
                            .mapToLong(entry -> entry.receipt().rowsWritten())
                            .sum());
        } catch (IOException e) {
            throw folder.failure("read", e);
        }
    }

    @Override
    public void activate() {
        try {
            folder.store().makeFolder(folder.data());
            if (!isActivated()) {
                try (FileLoad load = FileLoad.begin(folder)) {
                    plan().requireLossless(table.name());
                    layout().write(folder);
                }
            }
        } catch (IOException e) {
            throw folder.failure("create", e);
        }
    }

    @Override
    public void drop() {
        try (FileLoad load = FileLoad.begin(folder)) {
            load.retireAll();
            folder.store().delete(folder.data());
        } catch (IOException e) {
            throw folder.failure("empty", e);
        }
    }

    @Override
    public void erase() {
        drop();
        try {
            folder.store().deleteTree(folder.books());
            folder.store().delete(folder.container() + "/_spile");
            folder.store().delete(folder.container());
        } catch (IOException e) {
            throw folder.failure("remove", e);
        }
    }

    @Override
    public Load lock() {
        try {
            FileLoad load = FileLoad.begin(folder);
            try {
                if (!isActivated()) {
                    throw SpileException.invalid(
                            "Table " + table.name() + " is not in " + location()
                                    + " as it was activated: it was removed, or activated from another workspace. Activate it again.");
                }
                return load;
            } catch (IOException | RuntimeException e) {
                load.close();
                throw e;
            }
        } catch (IOException e) {
            throw folder.failure("lock", e);
        }
    }

    @Override
    public List<String> unlock() {
        try {
            return TableLock.breakAll(folder);
        } catch (IOException e) {
            throw folder.failure("unlock", e);
        }
    }

    @Override
    public SplitWriter write(long request, int packageSize) {
        boolean limited = format.filesArePackages() && packageSize > 0;
        var files = table.options().flag(FileOptions.ONE_FILE)
                ? new StagedFiles(folder, request, table, format, Long.MAX_VALUE, Long.MAX_VALUE)
                : new StagedFiles(
                        folder,
                        request,
                        table,
                        format,
                        limited ? packageSize : Long.MAX_VALUE,
                        StagedFiles.USUAL_BYTES);
        return new PartitionedWriter(folder, new Partitioning(table), files);
    }

    @Override
    public boolean takesOneSplit() {
        return table.options().flag(FileOptions.ONE_FILE);
    }

    @Override
    public BatchReader read() {
        try {
            return new TableReader(folder, table, format, new Ledger(folder).live());
        } catch (IOException e) {
            throw folder.failure("read", e);
        }
    }

    @Override
    public void close() {
        try {
            folder.store().close();
        } catch (IOException e) {
            throw folder.failure("close", e);
        }
    }

    private Layout layout() {
        return Layout.of(table, format);
    }

    private boolean isActivated() throws IOException {
        return Layout.read(folder).equals(Optional.of(layout()));
    }
}
