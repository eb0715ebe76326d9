package org.spile.api.data;

import java.io.Serializable;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import org.eclipse.jdt.annotation.Nullable;
import org.spile.api.SpileException;

/** A table's rows in one array, which a plan can carry. */
public record PackedRows(List<Type> types, int size, byte[] encoded) implements Serializable {
    /** Throws for a value that could not be read. */
    public static PackedRows read(BatchReader reader, List<Type> types, String table) {
        var bytes = new ByteBuilder();
        int size = 0;
        for (Batch batch = reader.next(); batch != null; batch = reader.next()) {
            for (ColumnVector vector : batch.columns()) {
                for (Misfit misfit : vector.misfits()) {
                    throw SpileException.failed("A value of " + table + ", " + Values.quote(misfit.value()) + ", "
                            + misfit.reason() + ". Correct it in the source.");
                }
            }
            for (int row = 0; row < batch.size(); row++) {
                RowCodec.write(batch.columns(), row, bytes);
            }
            size += batch.size();
        }
        return new PackedRows(types, size, Arrays.copyOf(bytes.data(), bytes.size()));
    }

    public Batch unpack() {
        Batch rows = Batch.of(types);
        for (ByteBuffer in = ByteBuffer.wrap(encoded).order(ByteOrder.LITTLE_ENDIAN); in.hasRemaining(); ) {
            RowCodec.read(in, rows);
        }
        return rows;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PackedRows rows && types.equals(rows.types) && Arrays.equals(encoded, rows.encoded);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(encoded);
    }
}
