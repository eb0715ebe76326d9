package org.spile.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.spile.api.Names;
import org.spile.api.data.Batch;
import org.spile.api.data.Column;
import org.spile.api.data.ColumnVector;
import org.spile.api.data.MisfitException;
import org.spile.api.data.Values;
import org.spile.api.storage.TableSpec;

/** Hive's way: a partition field is a folder named {@code field=value}, and is not in the files. */
final class Partitioning {
    private static final String NULL = "__HIVE_DEFAULT_PARTITION__";
    private static final int LONGEST_FOLDER_NAME = 255;
    private static final Pattern ESCAPED = Pattern.compile("[\\p{Cntrl}\"#%'*/:=?\\\\{\\[\\]^]");

    private final TableSpec table;
    private final List<Integer> inFolders;
    private final List<Integer> inFiles;

    Partitioning(TableSpec table) {
        this.table = table;
        inFolders = table.partitioning().stream().map(table::indexOf).toList();
        inFiles = IntStream.range(0, table.columns().size())
                .boxed()
                .filter(index -> !inFolders.contains(index))
                .toList();
    }

    List<Column> fileColumns() {
        return inFiles.stream().map(table.columns()::get).toList();
    }

    Batch fileValues(Batch batch) {
        return new Batch(inFiles.stream().map(batch::column).toList());
    }

    List<ColumnVector> folderValues(Batch batch) {
        return inFolders.stream().map(batch::column).toList();
    }

    boolean isOneFolderPerRequest() {
        return table.partitioning().stream().allMatch(TableSpec.REQUEST::equals);
    }

    /** With a slash after each folder. */
    String folderOf(Batch batch, int row) {
        var path = new StringBuilder();
        for (int index : inFolders) {
            String field = table.columns().get(index).name();
            String value = Values.text(batch.column(index), row);
            String name = Names.lower(field) + "=" + (value == null ? NULL : encode(value));
            if (value != null
                    && (value.isEmpty() || value.equals(NULL) || name.getBytes(UTF_8).length > LONGEST_FOLDER_NAME)) {
                throw new MisfitException(
                        row,
                        field,
                        value,
                        "cannot name a partition's folder, because "
                                + (value.length() > NULL.length() ? "it is too long" : "readers would take it for NULL")
                                + ". Partition by another field");
            }
            path.append(name).append('/');
        }
        return path.toString();
    }

    /** Fills a batch's partition fields, up to the size of its others, from a file's path. */
    void fill(Batch batch, String file) {
        String[] folders = file.split("/");
        for (int i = 0; i < inFolders.size(); i++) {
            String encoded = folders[i].substring(folders[i].indexOf('=') + 1);
            ColumnVector vector = batch.column(inFolders.get(i));
            Values.addText(vector, encoded.equals(NULL) ? null : URLDecoder.decode(encoded.replace("+", "%2B"), UTF_8));
            for (int row = 1; row < batch.column(inFiles.get(0)).size(); row++) {
                vector.addFrom(vector, 0);
            }
        }
    }

    /** Exactly what Hive escapes, so that it arrives at the same folder for the value. */
    private static String encode(String value) {
        return ESCAPED.matcher(value)
                .replaceAll(special -> "%"
                        + HexFormat.of().withUpperCase().toHexDigits((byte)
                                special.group().charAt(0)));
    }
}
