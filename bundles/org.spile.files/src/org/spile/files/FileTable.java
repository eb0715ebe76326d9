package org.spile.files;

import java.util.List;
import org.spile.api.Cancellation;
import org.spile.api.data.BatchReader;
import org.spile.api.storage.Format;
import org.spile.api.storage.Fragment;
import org.spile.api.storage.TableSpec;

/** What the parts of a file target share. */
record FileTable(
        TableFolder folder, TableSpec spec, Format format, FileTarget.Metastore metastore, Cancellation cancellation) {
    StagedFiles stage(long request, long mostRows, long mostBytes) {
        return new StagedFiles(folder, request, spec, format, mostRows, mostBytes);
    }

    BatchReader read(List<Fragment.Part> files) {
        return new TableReader(folder, spec, format, files);
    }
}
