package org.spile.files;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.spile.api.Cancellation;
import org.spile.api.Names;
import org.spile.api.data.BatchReader;
import org.spile.api.storage.Activation;
import org.spile.api.storage.Format;
import org.spile.api.storage.Fragment;
import org.spile.api.storage.Holders;
import org.spile.api.storage.Layout;
import org.spile.api.storage.Load;
import org.spile.api.storage.Receipt;
import org.spile.api.storage.SplitWriter;
import org.spile.api.storage.TableSpec;
import org.spile.api.storage.Target;

/** A table as files in a {@link FileStore}. */
public final class FileTarget implements Target {
    /** A query engine's catalog that lists the table's partitions. */
    public interface Metastore {
        /** For plain files, which no view stands in front of. */
        Metastore NONE = () -> {};

        /** Called after files have come or gone, and again if a crash leaves that in doubt. */
        void refresh();
    }

    private final FileTable table;
    private final TableFolder folder;
    private final TableSpec spec;

    /** Takes over the store, and closes it. */
    public FileTarget(FileStore store, TableSpec spec, Format format, Metastore metastore, Cancellation cancellation) {
        this.spec = spec;
        folder = new TableFolder(store, FileOptions.container(spec.options()), spec.name());
        table = new FileTable(folder, spec, format, metastore, cancellation);
    }

    @Override
    public String location() {
        return folder.store().locate(folder.data());
    }

    @Override
    public Activation plan() {
        try {
            List<Ledger.Entry> delivered = new Ledger(folder).live();
            boolean positional = table.format().isPositional() || table.metastore() != Metastore.NONE;
            List<String> losses = LayoutFile.read(folder)
                    .filter(earlier -> !delivered.isEmpty())
                    .map(earlier -> layout().lossesSince(earlier, positional))
                    .orElse(List.of());
            String partitions = spec.partitioning().stream()
                    .map(field -> Names.lower(field) + "=…/")
                    .collect(Collectors.joining());
            List<String> steps = new ArrayList<>(List.of(
                    location() + "/" + partitions + "part-…" + table.format().suffix(spec.options())));
            new Partitioning(spec)
                    .fileColumns()
                    .forEach(column -> steps.add("  " + column.name() + " " + column.type()));
            return new Activation(
                    steps,
                    losses,
                    files(delivered).stream().mapToLong(Fragment.Part::rows).sum());
        } catch (IOException e) {
            throw folder.failure("read", e);
        }
    }

    @Override
    public void activate() {
        try {
            folder.store().makeFolder(folder.data());
            if (!isActivated()) {
                try (FileLoad load = FileLoad.begin(table)) {
                    plan().requireLossless(spec.name());
                    LayoutFile.write(folder, layout());
                }
            }
        } catch (IOException e) {
            throw folder.failure("create", e);
        }
    }

    @Override
    public void drop() {
        try (FileLoad load = FileLoad.begin(table)) {
            load.remove(load.receipts().stream().map(Receipt::request).toList());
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
            FileLoad load = FileLoad.begin(table);
            try {
                if (!isActivated()) {
                    throw Holders.notAsActivated(spec.name(), location());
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
        boolean limited = table.format().filesArePackages() && packageSize > 0;
        StagedFiles files = takesOneSplit()
                ? table.stage(request, Long.MAX_VALUE, Long.MAX_VALUE)
                : table.stage(request, limited ? packageSize : Long.MAX_VALUE, StagedFiles.USUAL_BYTES);
        return new PartitionedWriter(folder, new Partitioning(spec), files);
    }

    @Override
    public boolean takesOneSplit() {
        return spec.options().flag(FileOptions.ONE_FILE);
    }

    @Override
    public boolean needsCompacting() {
        return spec.isUpdating() && table.metastore() == Metastore.NONE;
    }

    @Override
    public String blankedCharacters() {
        return table.format().blankedCharacters(spec.options());
    }

    @Override
    public BatchReader read() {
        try {
            return table.read(files(new Ledger(folder).live()));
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

    private static List<Fragment.Part> files(List<Ledger.Entry> entries) {
        return entries.stream().flatMap(entry -> entry.files().stream()).toList();
    }

    private Layout layout() {
        Map<String, String> options =
                new HashMap<>(Map.of("format", table.format().id()));
        table.format()
                .layoutOptions()
                .forEach(option -> options.put(option.key(), spec.options().text(option)));
        return Layout.of(spec, spec.partitioning(), options);
    }

    private boolean isActivated() throws IOException {
        return LayoutFile.read(folder).equals(Optional.of(layout()));
    }
}
